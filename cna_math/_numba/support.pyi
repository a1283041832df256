from cna_math.clr import Random

CELL_SIZE: int
GENERATOR_SIZE: int

def words_of(random: Random) -> bytes:
    """Return the bytes of a generator, as compiled code holds them."""

def random_from(words: bytes) -> Random:
    """Return a new `Random` from such bytes."""

def state_of(cls: type, value: object) -> bytes:
    """Return the bytes of an instance of one of our classes."""

def addresses() -> dict[str, int]:
    """Return the C functions that compiled code calls, by name."""
