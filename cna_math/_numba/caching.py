"""Keeps `cache=True` from running code that another release compiled.

numba notices a change in the user's own file only. But cached code holds our formulas, which a
release may correct, and calls our C functions, which it may drop. So all code of ours carries the
name of its release, and cached code with another name is compiled again. So is code that makes a
compiled game whose port has changed, since a game's name is a hash of its code and its first state.
"""

import re
from typing import Any

from llvmlite import binding
from numba.core.caching import CompileResultCacheImpl

from cna_math._numba.emitter import RELEASE

_GAME = re.compile(rb"cna_math\.game\.[^\0]+")
_rebuild = CompileResultCacheImpl.rebuild


def _rebuild_unless_stale(cache: Any, context: Any, payload: Any) -> Any:
    _, _, (machine_code, _) = payload[0]
    is_stale = b"cna_math." in machine_code and RELEASE.encode() not in machine_code
    games = [name.decode() for name in _GAME.findall(machine_code)]
    is_stale = is_stale or not all(map(binding.address_of_symbol, games))
    return None if is_stale else _rebuild(cache, context, payload)


CompileResultCacheImpl.rebuild = _rebuild_unless_stale
