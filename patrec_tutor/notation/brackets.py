"""What a bracket holds: where its rows and entries part, and the vector or matrix that they make."""

from collections.abc import Sequence
from itertools import chain
from types import NoneType

from patrec_tutor.exact import ZERO, Mat, Vec
from patrec_tutor.notation import arithmetic as do
from patrec_tutor.notation.arithmetic import CONSTANTS, Quantity
from patrec_tutor.notation.tokens import Token, split
from patrec_tutor.notation.values import Unreadable


def cells(tokens: Sequence[Token], spaced: bool = True) -> list[list[list[Token]]]:
    """The inside of a bracket, as rows of entries."""
    kept: list[Token] = []
    is_wrapped = is_nested = False
    for place, token in enumerate(tokens):
        if not (token.text == "." and place and tokens[place - 1].kind == "number" and token.gap == 0):
            kept.append(token)
            is_wrapped |= token.starts_line
            is_nested |= token.kind == "bracket" and len(token.inner) > 3
    rows = list(filter(None, split(kept, ";")))
    if len(rows) == 1 and is_wrapped and not is_nested:
        lines = [_row(line, spaced) for line in _lines(kept)]
        if len(lines) > 1 and len({len(line) for line in lines}) == 1:
            return lines
    table = [_row(row, spaced or len(rows) > 1) for row in rows]
    if not table:
        raise Unreadable
    return table


def _lines(tokens: list[Token]) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for token in tokens:
        if token.starts_line and lines[-1] and lines[-1][-1].ends_operand:
            lines.append([])
        lines[-1].append(token)
    return lines


def _row(tokens: list[Token], spaced: bool) -> list[list[Token]]:
    parts = split(tokens, ",")
    if len(parts) > 1:
        return parts if parts[-1] else parts[:-1]
    algebra = any(token.kind == "name" and token.text not in CONSTANTS for token in tokens)
    return spaced_apart(tokens, 2 if algebra else 1) if spaced else parts


def spaced_apart(tokens: Sequence[Token], least: int = 1) -> list[list[Token]]:
    """`1 -2 3` is three entries and `1 - 2` is one."""
    parts: list[list[Token]] = [[]]
    for place, token in enumerate(tokens):
        if place and token.gap >= least and tokens[place - 1].ends_operand:
            signed = token.is_sign("+-") and place + 1 < len(tokens) and tokens[place + 1].gap < token.gap
            factor = token.kind == "function" and token.text.startswith("l") and token.gap == 1
            if signed or (token.starts_operand and not factor):
                parts.append([])
        parts[-1].append(token)
    if len(parts) > 1 and any(token.is_sign("-") and token.gap for part in parts for token in part[1:2]):
        return [list(tokens)]
    return parts


def array(rows: list[list[Quantity]]) -> Quantity:
    """Numbers make a vector or a matrix. Vectors are a matrix's rows, unless they are all columns."""
    items = list(chain.from_iterable(rows))
    if len(items) == 1:
        return items[0]
    values, units, workings, columns = zip(*items, strict=True)
    worked, kinds = any(workings), set(map(type, values))
    exact = set(map(type, units)) == {NoneType}
    if kinds == {Vec} and len(set(map(len, values))) == 1:
        errors = None if exact else Mat(unit or [ZERO] * len(values[0]) for unit in units)
        stacked = Quantity(Mat(values), errors, worked)
        return do.transpose(stacked) if all(columns) else stacked
    if Vec in kinds or Mat in kinds or len(set(map(len, rows))) > 1:
        raise Unreadable
    if len(rows) == 1 or len(rows[0]) == 1:
        unit = None if exact else Vec(unit or ZERO for unit in units)
        return Quantity(Vec(map(do.simplest, values)), unit, worked, len(rows) > 1)
    return array([[array([row]) for row in rows]])
