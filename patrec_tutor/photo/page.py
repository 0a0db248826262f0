"""One image to its lines of text."""

from pathlib import Path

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


def read_page(path: Path) -> tuple[Line, ...]:
    marks = _writing(ink_mask(load_grey(path)))
    unit = digit_height(marks)
    if unit is None:
        raise Refusal(
            "No writing was found on this page. Check that it is the right photo, sharp and well lit.",
            "这一页上没有找到字迹。请确认照片没有选错，并且清晰、光线充足。",
        )
    rows = arrange(marks, unit) if unit >= SMALLEST_DIGIT else []
    lines = tuple(line for row in rows if (line := _read_row(row, unit)).text)
    doubted = sum(stop - start for line in lines for start, stop in line.doubts)
    if doubted >= 0.6 * sum(len(line.text.replace(" ", "")) for line in lines):
        raise Refusal(
            "The writing cannot be read. Take the photo again, upright, closer and in focus, or type the answer.",
            "无法辨认这一页的字迹。请摆正、靠近并对好焦后重拍，或直接输入答案。",
        )
    return lines


def _writing(ink: Pixels) -> list[Mark]:
    """The marks, less dust, and less what is far too large to be a symbol, such as the paper's edge."""
    marks = find_marks(ink)
    unit = digit_height(marks)
    if unit is None:
        return []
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
