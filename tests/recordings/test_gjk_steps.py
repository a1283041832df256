"""GJK's inner steps, whose arithmetic the verdicts hide."""

import numpy as np
import pytest

from support import DATA, bits


def words(text):
    return [np.frombuffer(bytes.fromhex(field), ">f4").astype("f4") for field in text.split("|")]


@pytest.mark.slow
def test_each_step(probe):
    simplices, supports = (DATA / "gjk-steps.txt").read_text().split("sphere support\n")
    steps = 0
    for block in simplices.split("simplex\n")[1:]:
        lines = [line.split("=>") for line in block.splitlines()]
        ours = probe.grow_simplex([words(point)[0] for point, _ in lines])
        for (accepted, closest, greatest, full), (_, text) in zip(ours, lines, strict=True):
            theirs = words(text)
            assert (accepted, full) == (theirs[0].view("i4")[0], theirs[3].view("i4")[0])
            assert bits(np.float32([*closest, greatest])) == bits(np.concatenate(theirs[1:3]))
            steps += 1
    assert steps > 1000
    for line in supports.splitlines():
        sphere, direction, farthest = words(line.replace("=>", "|"))
        assert bits(np.float32(probe.sphere_support(sphere, direction))) == bits(farthest)
