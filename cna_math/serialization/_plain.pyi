from collections.abc import Sequence
from typing import Any, Self

from typing_extensions import disjoint_base

__all__ = ["PLAIN_FORMS", "PlainForm"]

@disjoint_base
class PlainForm:
    def __new__(cls, struct: type, /) -> Self: ...
    def read(self, words: Sequence[str], text: str) -> Any: ...
    def parse(self, text: str) -> Any: ...
    def words(self, value: object) -> list[str] | None: ...

PLAIN_FORMS: dict[type, PlainForm]
