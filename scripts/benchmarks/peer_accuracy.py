"""How many of the 444 matrix cases each peer gets right, of those that it has an operation for."""

from collections.abc import Callable
from typing import Any

import numpy as np
from pyglm import glm

from cna_math import conformance

# By the start of a member's name. GLM stores columns, so XNA's floats in order are the transpose.
Operations = dict[str, Callable[..., Any]]


def _matrix(numbers: Any) -> Any:
    return np.array(numbers, np.float32).reshape(4, 4)


def _turn(*axis: float) -> Callable[..., Any]:
    return lambda angle: glm.rotate(angle[0], glm.vec3(*axis)).to_list()


PEERS: dict[str, Operations] = {
    "PyGLM": {
        "Matrix.Multiply": lambda a, b: (glm.mat4(*b) * glm.mat4(*a)).to_list(),
        "Matrix.Invert": lambda a: glm.inverse(glm.mat4(*a)).to_list(),
        "Matrix.CreateRotationX": _turn(1, 0, 0),
        "Matrix.CreateRotationY": _turn(0, 1, 0),
        "Matrix.CreateRotationZ": _turn(0, 0, 1),
        "Vector3.Transform": lambda v, m: (glm.mat4(*m) * glm.vec4(glm.vec3(*v), 1)).xyz,
        "Vector3.TransformNormal": lambda v, m: glm.mat3(glm.mat4(*m)) * glm.vec3(*v),
        "MathHelper.ToRadians": lambda x: glm.radians(glm.vec1(*x)),
        "MathHelper.ToDegrees": lambda x: glm.degrees(glm.vec1(*x)),
    },
    "numpy, float32": {
        "Matrix.Multiply": lambda a, b: _matrix(a) @ _matrix(b),
        "Matrix.Invert": lambda a: np.linalg.inv(_matrix(a)),
        "Vector3.Transform": lambda v, m: np.float32(v) @ _matrix(m)[:3, :3] + _matrix(m)[3, :3],
        "Vector3.TransformNormal": lambda v, m: np.float32(v) @ _matrix(m)[:3, :3],
        "MathHelper.ToRadians": lambda x: np.radians(np.float32(x)),
        "MathHelper.ToDegrees": lambda x: np.degrees(np.float32(x)),
    },
    "pygame-ce": {},
}


def _is_right(operation: Callable[..., Any], case: conformance.Case) -> bool:
    try:
        return not conformance.compare(case, np.ravel(operation(*case.numbers())))
    except np.linalg.LinAlgError:
        return False


def rows() -> list[tuple[str, str]]:
    """Return each library and its score."""
    corpus = next(path for path in conformance.bundled() if path.name == "matrix-444.txt")
    ours = conformance.verify(corpus).total
    scores = [("cna_math", f"{ours.exact} of {ours.total}")]
    for peer, operations in PEERS.items():
        verdicts = [
            _is_right(operation, case)
            for case in conformance.read(corpus)
            if (operation := operations.get(case.member.name.partition("(")[0]))
        ]
        scores.append((peer, f"{sum(verdicts)} of {len(verdicts)}" if verdicts else "no matrices"))
    return scores
