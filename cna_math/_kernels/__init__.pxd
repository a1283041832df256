# XNA arithmetic on C structs. Every kernel is inline, needs no GIL and touches no Python object.
#
# The types show the rounding: a `float` local is one that XNA stores, and so rounds, and a
# `double` one stays in an x87 register. `cna_math/kernels.pxd` names the public ones.
