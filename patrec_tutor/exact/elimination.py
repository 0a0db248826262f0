"""Row operations on vectors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from patrec_tutor.exact.numbers import ONE, Number, sign, tidy

if TYPE_CHECKING:
    from patrec_tutor.exact.arrays import Vec


class Echelon(NamedTuple):
    rows: list[Vec]
    columns: list[int]
    """Where each row that is not 0 has its leading 1."""
    scale: Number
    """The product of the pivots, negated at each exchange of rows: a regular matrix's determinant."""


def eliminate(given: Sequence[Vec]) -> Echelon:
    """The reduced row echelon form, by Gauss-Jordan elimination."""
    rows, scale = list(given), ONE
    columns: list[int] = []
    for column in range(len(rows[0])):
        place = len(columns)
        found = next((i for i in range(place, len(rows)) if sign(rows[i][column])), None)
        if found is not None:
            rows[place], rows[found] = rows[found], rows[place]
            scale = tidy(scale * rows[place][column] * (1 if found == place else -1))
            rows = pivoted(rows, place, column)
            columns.append(column)
    return Echelon(rows, columns, scale)


def pivoted(rows: Sequence[Vec], place: int, column: int) -> list[Vec]:
    """After the row operations that leave 1 at this place of the column, and 0 in the rest of it."""
    pivot = rows[place] * tidy(ONE / rows[place][column])
    return [pivot if i == place else row - row[column] * pivot for i, row in enumerate(rows)]
