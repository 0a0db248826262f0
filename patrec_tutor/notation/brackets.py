"""What a bracket holds: where its rows and entries part, and the vector or matrix that they make."""

from collections.abc import Sequence
from dataclasses import replace

from patrec_tutor.exact import ZERO, Mat, Vec
from patrec_tutor.notation import arithmetic as do
from patrec_tutor.notation.arithmetic import CONSTANTS, Quantity
from patrec_tutor.notation.tokens import Token, split
from patrec_tutor.notation.values import Unreadable


def cells(tokens: Sequence[Token], spaced: bool = True) -> list[list[list[Token]]]:
    """The inside of a bracket, as rows of entries."""
    kept = [
        token
        for before, token in zip([None, *tokens], tokens, strict=False)
        if not (token.text == "." and before and before.kind == "number" and token.gap == 0)
    ]
    rows = [row for row in split(kept, ";") if row]
    if len(rows) == 1 and not any(token.kind == "bracket" and len(token.inner) > 3 for token in kept):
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
    items = [item for row in rows for item in row]
    if len(items) == 1:
        return items[0]
    worked = any(item.worked for item in items)
    if all(isinstance(item.value, Vec) for item in items):
        rows = [_scalars(item) for item in items]
        stacked = array(rows)
        return replace(
            do.transpose(stacked) if all(item.column for item in items) else stacked, worked=worked
        )
    if len({len(row) for row in rows}) > 1:
        raise Unreadable
    exact = all(item.unit is None for item in items)
    if len(rows) == 1 or len(rows[0]) == 1:
        unit = None if exact else Vec(item.unit or ZERO for item in items if item.is_scalar)
        return Quantity(Vec(do.simplest(item.scalar) for item in items), unit, worked, len(rows) > 1)
    value = Mat([do.simplest(item.scalar) for item in row] for row in rows)
    return Quantity(
        value, None if exact else Mat([item.unit or ZERO for item in row] for row in rows), worked
    )


def _scalars(vector: Quantity) -> list[Quantity]:
    values = do.entries(vector.value)
    units = [None] * len(values) if vector.unit is None else do.entries(vector.unit)
    return [Quantity(value, unit) for value, unit in zip(values, units, strict=True)]
