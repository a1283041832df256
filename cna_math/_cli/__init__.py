"""The `cna-math` command."""

import io
import os
import sys
from collections.abc import Sequence

from cna_math._cli.arguments import parse
from cna_math._cli.output import complain

_CLOSED_PIPE, _INTERRUPTED = 141, 130  # what a shell reports for those signals


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return 0 for a match, 1 for a mismatch or 2 for trouble."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    options = parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except ValueError as error:
        complain(str(error))
        return 2
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        complain(f"cannot write the output: {error.strerror}")
        return 2
    return status
