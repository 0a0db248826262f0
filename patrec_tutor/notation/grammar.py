"""The order of operations, as one LALR grammar. Brackets reach it already evaluated, as atoms."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

_RULES = """
?sum: product
    | sum _PLUS product -> add
    | sum _MINUS product -> subtract
?product: signed
    | product _TIMES signed -> multiply
    | product _OVER signed -> divide
    | product power -> multiply
?signed: power
    | _MINUS signed -> negate
    | _PLUS signed
?power: operand
    | operand _RAISED signed -> power
    | FUNCTION signed -> call
?operand: ATOM -> atom
    | operand _TRANSPOSED -> transpose
%declare ATOM FUNCTION _PLUS _MINUS _TIMES _OVER _RAISED _TRANSPOSED
"""


@lru_cache(maxsize=512)
def parse(terminals: tuple[str, ...]) -> Any:
    """The tree, whose leaves hold their places, or None. Sums of the same form share one."""
    from lark import UnexpectedInput

    try:
        return _parser().parse(terminals)
    except UnexpectedInput:
        return None


@cache
def _parser() -> Any:
    from lark import Lark, Token
    from lark.lexer import Lexer

    class Prepared(Lexer):
        def __init__(self, configuration: object) -> None:
            pass

        def lex(self, terminals: Sequence[str]) -> Iterator[Token]:  # type: ignore[override]
            for place, terminal in enumerate(terminals):
                yield Token(terminal, "", start_pos=place)

    return Lark(_RULES, start="sum", parser="lalr", lexer=Prepared)
