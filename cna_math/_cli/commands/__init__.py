"""One module for each command, which takes the module's name.

A module has a one-line `SUMMARY`, a list of `EXAMPLES`, `add_arguments(parser)` and `run(options)`.
It may have a `STATUS` too, which says what its exit statuses mean, and `INTERMIXED`, which lets
options stand among the other arguments. `run` returns the status, and raises a `ValueError` for bad
input. If the parser has a default for `command`, the words after `--` go there untouched.
"""
