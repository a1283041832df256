"""The rules of the x87 JIT: where a program rounds, under a setting of the switches."""
