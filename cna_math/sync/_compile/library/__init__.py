"""What Python or Cython does in C, written in the Python that compiles.

These functions are translated with the port, for whatever kinds it calls them with, and are never
run. Each class stands in for the one whose name it has, and has the methods of it that compile.
"""
