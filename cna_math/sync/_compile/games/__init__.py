"""Compiled games as their users meet them, in Python and in numba."""
