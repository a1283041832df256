"""The adapter behind `check --python`, which runs in the library's own process.

`library` finds XNA's names in a module, `values` makes and reads its objects, `calls` lists the
ways in which Python may spell a member, and `matching` picks the one that the library means.
"""
