"""The order of operations, as one LALR grammar. Brackets reach it already evaluated, as atoms."""

from collections.abc import Iterator, Sequence
from functools import cache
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


def parse(terminals: Sequence[tuple[str, Any]]) -> Any:
    """The tree of a sequence of (terminal, payload), or None where they are not an expression."""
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

        def lex(self, terminals: Sequence[tuple[str, Any]]) -> Iterator[Token]:  # type: ignore[override]
            for terminal, payload in terminals:
                token = Token(terminal, "")
                token.value = payload
                yield token

    return Lark(_RULES, start="sum", parser="lalr", lexer=Prepared)
