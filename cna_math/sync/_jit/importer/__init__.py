"""Turns a routine, and all that is inlined into it, into the JIT's trees."""
