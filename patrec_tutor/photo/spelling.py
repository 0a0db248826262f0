"""Chosen symbols to a line as a student would type it."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from patrec_tutor.photo.draft import Line, Piece
from patrec_tutor.photo.glyphs import TERM_END, TERM_START, Glyph, Token
from patrec_tutor.photo.grammar import KINDS, Choice

# In digit heights: a gap that parts two numbers, and one that might.
WIDE_GAP, UNCLEAR_GAP = 0.68, 0.5
SIMPLE_TERM = re.compile(r"[\d.]+|[^\W\d]\d*|√\([^()]*\)")


def spell(tokens: Sequence[Token], choices: Mapping[Glyph, Choice]) -> Line:
    pieces: list[Piece] = []
    for raised, run in groupby(tokens, key=lambda token: _is_raised(token, choices)):
        if raised:
            power = [_piece(token, choices) for token in run]
            bare = len("".join(piece.text for piece in power).removeprefix("-")) <= 1
            star = power[0].text == "*"
            pieces += power if star else [Piece("^"), *power] if bare else [Piece("^("), *power, Piece(")")]
        else:
            for token in run:
                pieces += [*_gap_before(token, pieces, choices), _piece(token, choices)]
    return Line.of(_spaced(_with_terms_closed([piece for piece in pieces if piece.text])))


def _is_raised(token: Token, choices: Mapping[Glyph, Choice]) -> bool:
    return isinstance(token, Glyph) and choices[token].candidate.role == "superscript"


def _piece(token: Token, choices: Mapping[Glyph, Choice]) -> Piece:
    if isinstance(token, Piece):
        return token
    return Piece(choices[token].candidate.text, choices[token].doubtful)


def _gap_before(token: Token, pieces: list[Piece], choices: Mapping[Glyph, Choice]) -> list[Piece]:
    """Numbers that stand apart, as in a table or in (0 0 1), stay apart."""
    if not isinstance(token, Glyph) or not pieces or not pieces[-1].text[-1:].isalnum():
        return []
    text = choices[token].candidate.text
    if text[:1].isalnum() and token.gap > WIDE_GAP:
        return [Piece(" ")]
    if text[:1].isdigit() and token.gap > UNCLEAR_GAP:
        pieces[-1] = pieces[-1]._replace(doubtful=True)
    return []


def _with_terms_closed(pieces: list[Piece]) -> list[Piece]:
    """Bracket a fraction's part if it is compound, and the fraction if something multiplies it."""
    done: list[Piece] = []
    starts: list[int] = []
    fractions: list[int] = []
    for place, piece in enumerate(pieces):
        if piece.text == TERM_START:
            fractions.append(len(done))
        if TERM_END in piece.text:
            start = starts.pop()
            text = "".join(part.text for part in done[start:])
            if not SIMPLE_TERM.fullmatch(text if piece.text == TERM_END else text.removeprefix("-")):
                done[start:] = [Piece("("), *done[start:], Piece(")")]
        if text := piece.text.strip(TERM_START + TERM_END):
            done.append(Piece(text, piece.doubtful))
        if TERM_START in piece.text:
            starts.append(len(done))
        if piece.text == TERM_END:
            start = fractions.pop()
            before = done[start - 1].text[-1] if start else ""
            after = pieces[place + 1].text if place + 1 < len(pieces) else ""
            if re.fullmatch(r"[\d)/]", before) or re.fullmatch(rf"[\w(\[^{TERM_START}]\(?", after):
                done[start:] = [Piece("("), *done[start:], Piece(")")]
    return done


def _spaced(pieces: list[Piece]) -> list[Piece]:
    spaced: list[Piece] = []
    binary = False
    for before, piece in zip([Piece(""), *pieces], pieces, strict=False):
        after_binary = binary
        binary = piece.text in KINDS["relation"] or (
            piece.text in KINDS["sign"] and (before.text[-1:].isalnum() or before.text in (")", "]", "|"))
        )
        if _is_word(before.text) and piece.text in KINDS["sign"]:
            binary = False
        apart = (
            binary
            or after_binary
            or before.text in (",", ";", ":")
            or _is_word(before.text)
            or _is_word(piece.text)
        )
        tight = (
            " " in (before.text, piece.text)
            or before.text in ("", "(")
            or before.text[-1] in "，。：；、"
            or piece.text in (")", ",", ".", ":", ";", "。")
            or (piece.text == "(" and before.text in ("exp", "ln", "log", "det", "max", "min"))
        )
        spaced += [Piece(" "), piece] if apart and not tight else [piece]
    return spaced


def _is_word(text: str) -> bool:
    return bool(re.match(r"[A-Za-z]{2}(?!.*\()|[\u4e00-\u9fff]|a$", text))
