"""Fuzzes the readers with atheris. Any error but a `ValueError` is a finding; keep it as a test.

    python scripts/platforms/fuzz.py corpus -max_total_time=60

The readers are `corpus`, `known`, `trace`, `xml`, `content`, `printed` and `binary`. Any flags are
libFuzzer's.
"""

import io
import lzma
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args
from xml.etree import ElementTree

import atheris
from commands import ROOT

with atheris.instrument_imports(include=["cna_math"]):
    from cna_math import Color, Curve, CurveKey, Ray, Vector2, conformance, serialization
    from cna_math.conformance._cases import members
    from cna_math.serialization._fields import PACKED, STRUCTS
    from cna_math.sync._trace.reader import Trace

vars(members)["_unknown"] = ValueError  # the search for the nearest member would take all the time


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


def read_trace(data: bytes) -> None:
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        list(Trace(file.name))


def trace_seeds() -> Iterator[bytes]:
    for path in ROOT.glob("examples/games/*/trace.txt.xz"):
        yield b"".join(lzma.decompress(path.read_bytes()).splitlines(keepends=True)[:3])


def sample(cls: Any) -> object:
    if items := get_args(cls):
        return [sample(items[0])] * 2
    return Curve(Keys=[CurveKey(1, 2)]) if cls is Curve else cls()


def typed(
    read: Callable[[Any, bytes], object], write: Callable[[Any], str | bytes], *types: type
) -> tuple[Callable[[bytes], object], list[bytes]]:
    """The first byte chooses the type."""
    texts = [write(sample(cls)) for cls in types]
    seeds = [
        bytes([place]) + (text.encode() if isinstance(text, str) else text)
        for place, text in enumerate(texts)
    ]
    return lambda data: read(types[sum(data[:1]) % len(types)], data[1:]), seeds


def parse(cls: type, data: bytes) -> object:
    return serialization.parse(cls, data.decode())


LISTS = (list[Color], list[Vector2], list[Ray], list[list[Vector2]])
READERS: dict[str, tuple[Callable[[bytes], object], Any]] = {
    "corpus": (replay, corpus_seeds()),
    "known": (lambda data: conformance.read_known(io.BytesIO(data)), [b"Vector3.Dot 3\nRay.*\n"]),
    "trace": (read_trace, trace_seeds()),
    "xml": typed(serialization.from_xml, serialization.to_xml, *STRUCTS, *LISTS),
    "content": typed(
        serialization.from_content_text, serialization.to_content_document, *STRUCTS, *LISTS, Curve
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
