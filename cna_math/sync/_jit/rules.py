"""The names of the rules, which `docs/game-rules.md`, `--why` and the probes share."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from cna_math.sync._program.model import Expression, Variable


class Rule(StrEnum):
    """A rule by which the JIT rounds a value, or keeps it wide."""

    FIELD_STORE = "field-store"
    CAST = "cast"
    INT_TO_FLOAT = "int-to-float"
    WIDE_ARITHMETIC = "wide-arithmetic"
    WIDE_COMPARISON = "wide-comparison"
    WIDE_CHOICE = "wide-choice"
    WIDE_TO_INT = "wide-to-int"
    TRUE_DIVISION = "true-division"
    REAL_CALL_ARGUMENT = "real-call-argument"
    WIDE_RETURN = "wide-return"
    ARITHMETIC_ARGUMENT = "arithmetic-argument"
    ARITHMETIC_ARGUMENT_OWN = "arithmetic-argument-own"
    BARE_ARGUMENT = "bare-argument"
    MIN_MAX = "min-max"
    VECTOR_SPLAT = "vector-splat"
    MATH_WIDE = "math-wide"
    WAITING_RESULT = "waiting-result"
    WAITING_ARITHMETIC = "waiting-arithmetic"
    WAITING_ACROSS_CHOICE = "waiting-across-choice"
    RECIPROCAL_CONSTANT = "reciprocal-constant"
    RECIPROCAL_VARIABLE = "reciprocal-variable"
    CONSTANT_FOLDING = "constant-folding"
    INLINED_MEMBERS = "inlined-members"
    LOOP_INLINED_MEMBERS = "loop-inlined-members"
    REAL_MEMBERS = "real-members"
    NOT_CALLS = "not-calls"
    INLINED_MEMBER_CALLS = "inlined-member-calls"
    REAL_VECTOR_RESULT = "real-vector-result"
    REFUSE_ARITHMETIC_RETURN = "refuse-arithmetic-return"
    REFUSE_LITERAL_RETURN = "refuse-literal-return"
    REFUSE_PARAMETER_ASSIGNMENT = "refuse-parameter-assignment"
    REFUSE_VIRTUAL = "refuse-virtual"
    REFUSE_STATIC_STRUCT = "refuse-static-struct"
    REFUSE_MANY_BLOCKS = "refuse-many-blocks"
    REFUSE_OVER_100_BYTES = "refuse-over-100-bytes"
    INLINE_WITH_LOOP = "inline-with-loop"
    ADDRESS_VECTOR = "address-vector"
    FILLED_BY_REAL_CALL = "filled-by-real-call"
    NOT_IN_MEMORY = "not-in-memory"
    MENTIONS = "mentions"
    ROUNDED_IN_PLACE = "rounded-in-place"
    HOLDING_ACROSS_CALL = "holding-across-call"
    FLOATS_AFTER_BUDGET = "floats-after-budget"
    STRUCT_LOCAL = "struct-local"
    STRUCT_IN_MEMORY = "struct-in-memory"
    STRUCT_COPY = "struct-copy"
    STRUCT_CONSTRUCTOR = "struct-constructor"
    STRUCT_METHOD = "struct-method"
    STRUCT_PARAMETER = "struct-parameter"
    VECTOR_PARAMETER = "vector-parameter"
    STRUCT_RESULT = "struct-result"
    STRUCT_ACROSS_CALL = "struct-across-call"
    COPY_FORWARDING = "copy-forwarding"
    ADDRESS_FLOAT = "address-float"
    MENTION_PARAMETER = "mention-parameter"
    MENTION_COMPOUND = "mention-compound"
    MENTION_WEIGHTS = "mention-weights"
    SIX_LIVE_FLOATS = "six-live-floats"
    SHARED_SUBEXPRESSION = "shared-subexpression"
    INLINED_PARAMETER = "inlined-parameter"
    COMPONENT_ACROSS_CALL = "component-across-call"
    HANDED_DOWN = "handed-down"
    ALLOCATION_IS_A_CALL = "allocation-is-a-call"
    DEBUG_BUILD = "debug-build"
    DEBUG_CALL_RESULT = "debug-call-result"
    INLINE_PROPERTY = "inline-property"
    INLINE_CONSTRUCTOR = "inline-constructor"
    INLINE_SIZE = "inline-size"
    INLINE_16_BYTES = "inline-16-bytes"
    INLINE_IN_LOOP = "inline-in-loop"
    INLINE_STRUCT_METHOD = "inline-struct-method"
    INLINE_PER_CALL = "inline-per-call"
    INLINE_PRICE = "inline-price"
    INLINE_BONUS = "inline-bonus"
    SLOT_CHOICE = "slot-choice"
    SLOT_ACROSS_CHOICE = "slot-across-choice"
    SLOT_STRUCT = "slot-struct"
    SLOT_CONSTRUCTOR = "slot-constructor"
    BUDGET_64 = "budget-64"
    SLOT_VARIABLE = "slot-variable"
    SLOT_PARAMETER = "slot-parameter"
    SLOT_WAITING_FLOAT = "slot-waiting-float"
    SLOT_WAITING_VECTOR = "slot-waiting-vector"
    SLOT_DEEP_COMPOUND = "slot-deep-compound"
    SLOT_FOREACH = "slot-foreach"
    SLOT_TIMESPAN = "slot-timespan"
    SLOT_TEMPORARY_THIS = "slot-temporary-this"
    SLOT_FLOAT_OPERAND = "slot-float-operand"
    SLOT_DIVISION = "slot-division"
    SLOT_REF = "slot-ref"
    SLOT_INLINED_BODY = "slot-inlined-body"
    SLOT_BRANCH_NOT_TAKEN = "slot-branch-not-taken"
    BUDGET_REAL_CALL = "budget-real-call"
    LIVE_FLOATS = "live-floats"
    ROSLYN_LOCALS = "roslyn-locals"


class Verdict(NamedTuple):
    """Whether a call is inlined, by which rules, and the figures that decided it."""

    is_inlined: bool
    rules: tuple[Rule, ...]
    text: str = ""


class Reason(NamedTuple):
    """Why a value is rounded or wide. `text` is a clause about the subject, with the figures."""

    rule: Rule
    subject: Expression
    text: str
    calls: tuple[Expression, ...] = ()
    """The calls that bring it about, such as the real calls that a local outlives."""


class Budget(NamedTuple):
    """A method's list of slots."""

    slots: int
    """Its length, before any vector has registers."""
    cut: Expression | Variable | None
    """What the first vector slot without registers holds."""
    rules: Counter[Rule]
    """How many of the slots each rule accounts for."""
