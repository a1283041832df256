"""The adapter behind `check --python`, which runs in the library's own process.

`library` finds XNA's names in a module, `reading` and `values` read and make its objects, `calls`
lists the ways in which Python may spell a member, `matching` picks the one that the library means,
and a `binding` answers cases with it.
"""
