"""The order of operations. Brackets reach it already evaluated, as values."""

from collections.abc import Sequence
from functools import lru_cache

from patrec_tutor.notation.values import Unreadable

_SUM, _PRODUCT, _PREFIX = 1, 2, 3
_BETWEEN = {
    "+": (_SUM, "add"),
    "-": (_SUM, "subtract"),
    "/": (_PRODUCT, "divide"),
    "^": (_PREFIX, "power"),
    **dict.fromkeys("*×·@", (_PRODUCT, "multiply")),
}
_BEFORE = {"-": "negate", "function": "call"}


@lru_cache(maxsize=512)
def in_order(pieces: tuple[str, ...]) -> Sequence[tuple[str, int]]:
    """Each operation after its operands, with its place. Sums of the same form share the result.

    A piece is `value`, `function`, `transpose` or a sign. A power, a leading minus and a function without
    brackets bind alike, from the right: `-2^-x^2` is -(2^(-(x^2))), and `ln 2 x` is (ln 2) x.
    """
    done: list[tuple[str, int]] = []
    waiting: list[tuple[int, str, int]] = []
    wants_operand = True
    for place, piece in enumerate(pieces):
        if not wants_operand:
            if piece == "transpose":
                done.append((piece, place))
                continue
            rank, operation = _BETWEEN.get(piece, _BETWEEN["*"])
            while waiting and _PREFIX > rank <= waiting[-1][0]:
                done.append(waiting.pop()[1:])
            waiting.append((rank, operation, place))
            wants_operand = True
            if piece in _BETWEEN:
                continue
        if piece == "value":
            done.append((piece, place))
            wants_operand = False
        elif piece in _BEFORE:
            waiting.append((_PREFIX, _BEFORE[piece], place))
        elif piece != "+":
            raise Unreadable
    if wants_operand:
        raise Unreadable
    return (*done, *(pending[1:] for pending in reversed(waiting)))
