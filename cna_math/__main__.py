"""`python -m cna_math` is the `cna-math` command."""

from cna_math._cli import main

if __name__ == "__main__":
    raise SystemExit(main())
