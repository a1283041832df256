"""Fuzzes the readers with atheris. Any error but a `ValueError` is a finding; keep it as a test.

    python scripts/fuzz.py corpus -max_total_time=60

The readers are `corpus`, `known`, `xml`, `content`, `printed` and `binary`. Flags are libFuzzer's.
"""

import io
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import atheris

with atheris.instrument_imports(include=["cna_math"]):
    from cna_math import Curve, CurveKey, conformance, serialization
    from cna_math.conformance import _members
    from cna_math.serialization._fields import PACKED, STRUCTS

vars(_members)["_unknown"] = ValueError  # the search for the nearest member would take all the time


def replay(data: bytes) -> None:
    report = conformance.verify(io.BytesIO(data))
    conformance.to_text(report, verbose=True).encode()
    conformance.to_json(report)
    ElementTree.fromstring(conformance.to_junit(report))


def corpus_seeds() -> Iterator[bytes]:
    for member in conformance.members():
        yield "".join(conformance.to_lines(conformance.generate(0, 2, only=member.name))).encode()
    for path in conformance.bundled()[-2:]:
        yield b"case " + path.read_bytes().split(b"case ")[1]


def typed(
    read: Callable[[Any, bytes], object], write: Callable[[Any], str | bytes], *types: type
) -> tuple[Callable[[bytes], object], list[bytes]]:
    """The first byte chooses the type."""
    samples = [write(Curve(Keys=[CurveKey(1, 2)]) if cls is Curve else cls()) for cls in types]
    seeds = [
        bytes([place]) + (sample.encode() if isinstance(sample, str) else sample)
        for place, sample in enumerate(samples)
    ]
    return lambda data: read(types[sum(data[:1]) % len(types)], data[1:]), seeds


def parse(cls: type, data: bytes) -> object:
    return serialization.parse(cls, data.decode())


READERS: dict[str, tuple[Callable[[bytes], object], Any]] = {
    "corpus": (replay, corpus_seeds()),
    "known": (lambda data: conformance.read_known(io.BytesIO(data)), [b"Vector3.Dot 3\nRay.*\n"]),
    "xml": typed(serialization.from_xml, serialization.to_xml, *STRUCTS),
    "content": typed(
        serialization.from_content_text, serialization.to_content_text, *STRUCTS, Curve
    ),
    "printed": typed(parse, str, *STRUCTS, *PACKED),
    "binary": typed(serialization.from_bytes, serialization.to_bytes, *STRUCTS, *PACKED, Curve),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in READERS:
        sys.exit(__doc__)
    reader, seeds = READERS[sys.argv[1]]

    def feed(data: bytes) -> None:
        with suppress(ValueError):
            reader(data)

    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds):
            Path(folder, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], folder, *sys.argv[2:]], feed)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
