"""A package of mutable classes in snake_case, which keeps most of its types in submodules."""

from snake_xna.vectors import Vector2

print("A library may print what it likes.")

__all__ = ["Vector2"]
