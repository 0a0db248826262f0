"""One image to its lines of text."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from patrec_tutor.errors import Refusal
from patrec_tutor.photo.candidates import candidates
from patrec_tutor.photo.cleaning import Pixels, ink_mask
from patrec_tutor.photo.draft import Line
from patrec_tutor.photo.glyphs import Glyph, tokens
from patrec_tutor.photo.grammar import choose
from patrec_tutor.photo.layout import arrange
from patrec_tutor.photo.loading import load_grey
from patrec_tutor.photo.marks import Box, Mark, digit_height, find_marks
from patrec_tutor.photo.prose import with_prose
from patrec_tutor.photo.spelling import spell

SMALLEST_DIGIT = 9
TRIAL_ROWS, TRIAL_BOXES = 6, 40
# Shares of the trial's characters in doubt.
PLAINLY_UPRIGHT, UNREADABLE = 0.25, 0.45


class _Trial(NamedTuple):
    """A page laid out one way up, and judged by a few of its rows."""

    doubt: float
    rows: list[list[Box]]
    unit: float
    read: dict[int, Line]


def read_page(path: Path) -> tuple[Line, ...]:
    """A page that reads badly is also tried on its sides and its head."""
    grey = load_grey(path)
    trials = []
    for quarters in (0, 1, 3, 2):
        if trial := _trial(ink_mask(np.ascontiguousarray(np.rot90(grey, quarters)))):
            trials.append(trial)
        if not trial or trial.doubt < PLAINLY_UPRIGHT:
            break
    if not trials:
        raise Refusal(
            "No writing was found on this page. Check that it is the right photo, sharp and well lit.",
            "这一页上没有找到字迹。请确认照片没有选错，并且清晰、光线充足。",
        )
    best = min(trials, key=lambda trial: trial.doubt - 0.1 * (trial is trials[0]))
    if best.doubt > UNREADABLE:
        raise Refusal(
            "The writing cannot be read. Take the photo again, closer and in focus, or type the answer.",
            "无法辨认这一页的字迹。请靠近并对好焦后重拍，或直接输入答案。",
        )
    lines = (best.read.get(place) or _read_row(row, best.unit) for place, row in enumerate(best.rows))
    return tuple(line for line in lines if line.text)


def _trial(ink: Pixels) -> _Trial | None:
    marks = find_marks(ink)
    unit = digit_height(marks)
    if unit is None:
        return None
    rows = arrange(_writing(marks, unit), unit) if unit >= SMALLEST_DIGIT else []
    longest = sorted(range(len(rows)), key=lambda place: -len(rows[place]))[:TRIAL_ROWS]
    lines = {place: _read_row(rows[place][:TRIAL_BOXES], unit) for place in longest}
    doubted = sum(stop - start for line in lines.values() for start, stop in line.doubts)
    length = sum(len(line.text) - line.text.count(" ") - line.text.count("^") for line in lines.values())
    whole = {place: line for place, line in lines.items() if len(rows[place]) <= TRIAL_BOXES}
    return _Trial(doubted / length if length else 1, rows, unit, whole)


def _writing(marks: list[Mark], unit: float) -> list[Mark]:
    """The marks, less dust, and less what is far too large to be a symbol, such as the paper's edge."""
    pen = float(np.median([mark.pen for mark in marks if mark.height > 0.5 * unit]))
    return [
        mark
        for mark in marks
        if mark.area > 0.5 * pen**2 and mark.height < 14 * unit and mark.width < 30 * unit
    ]


def _read_row(row: list[Box], unit: float) -> Line:
    line = with_prose(tokens(row, unit))
    options = candidates([token for token in line if isinstance(token, Glyph)])
    return spell(line, choose(line, options))
