"""The command line's grammar and help, gathered from the modules in `commands/`."""

import argparse
import pkgutil
from argparse import ArgumentParser, Namespace
from importlib import import_module
from typing import Any

from cna_math import __version__
from cna_math._cli import commands

_ORDER = ("verify", "check", "explain", "adapter", "sync", "replay", "recorder", "generate", "eval")
_STATUS = "0 when all match, 1 on a mismatch, 2 on bad input or a broken program"


def _names() -> list[str]:
    found = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    return sorted(found, key=lambda name: [*_ORDER, name].index(name))


def _help(description: str, examples: list[str], status: str) -> dict[str, Any]:
    lines = "".join(f"  cna-math {example}\n" for example in examples)
    return {
        "description": description,
        "epilog": f"examples:\n{lines}\nexit status: {status}",
        "formatter_class": argparse.RawDescriptionHelpFormatter,
        "allow_abbrev": False,
    }


def parse(arguments: list[str]) -> Namespace:
    """Return the options. Only the command that is named is imported, so that it starts quickly."""
    names = [name for name in _names() if [name] == arguments[:1]] or _names()
    modules = {name: import_module(f"{commands.__name__}.{name}") for name in names}
    firsts = [module.EXAMPLES[0] for module in modules.values()]
    top = ArgumentParser("cna-math", **_help("XNA 4.0's math, bit for bit.", firsts, _STATUS))
    top.add_argument("--version", action="version", version=f"cna-math {__version__}")
    parsers = top.add_subparsers(required=True, metavar="COMMAND")
    end = len(arguments)
    for name, module in modules.items():
        texts = _help(module.SUMMARY, module.EXAMPLES, getattr(module, "STATUS", _STATUS))
        parser = parsers.add_parser(name, help=module.SUMMARY, **texts)
        parser.set_defaults(run=module.run)
        module.add_arguments(parser)
        if [name] == arguments[:1] and getattr(module, "INTERMIXED", False):
            return parser.parse_intermixed_args(arguments[1:])
        if [name] == arguments[:1] and parser.get_default("command") is not None:
            end = [*arguments, "--"].index("--")
    options = top.parse_args(arguments[:end], Namespace(arguments=arguments))
    if end < len(arguments):
        options.command = arguments[end + 1 :]
    return options
