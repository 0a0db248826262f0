"""Symbols that name a value, reduced to a key that all their usual spellings share."""

import re
from collections.abc import Sequence
from functools import lru_cache

from patrec_tutor.notation.clean import clean
from patrec_tutor.notation.latex import GREEK
from patrec_tutor.notation.patterns import lazy
from patrec_tutor.notation.tokens import Token, tokenize
from patrec_tutor.notation.values import Index, Label

_SPELLED = {name.lower(): letter for name, letter in GREEK.items()}
_STEM = lazy(r"[^\W\d_①-⑳]+|[∑∏∂∇∫][^\W\d_]*")
_SCRIPT = lazy(r"\^\{\((.*?)\)\}|_\((.*?)\)|_\{(.*?)\}|_?([^_^]+)")
_COUNTER = lazy(r"(?:[ijknt]|ij|ji|new|old)(?:[-+]\d)?")
_TRANSPOSE = lazy(r"(?<=[^S])T(?![a-z]{2})")
_SUFFIXES = {"inv": "^-1", "pinv": "#"}
_DROPPED = frozenset(["hat", "bar", "star", "new", "old", "vec"])


@lru_cache(maxsize=2048)
def read_label(text: str) -> Label:
    return label_of(tokenize(clean(text)), text)


def label_of(tokens: Sequence[Token], text: str) -> Label:
    if len(tokens) == 1 and tokens[0].kind == "name":
        return _label_of_name(tokens[0].text, text)
    indices: list[Index] = []
    key = _key(tokens, indices)
    return Label(key, tuple(indices), text)


@lru_cache(maxsize=2048)
def _label_of_name(name: str, text: str) -> Label:
    return Label(*name_parts(name), text)


@lru_cache(maxsize=2048)
def name_parts(name: str) -> tuple[str, tuple[Index, ...]]:
    """The key of one name, and the numbers attached to it."""
    stem = _STEM.match(name)
    letters = stem[0] if stem else ""
    rest = name[len(letters) :]
    if len(letters) <= 4 and letters != "SST":
        letters = _TRANSPOSE.sub("", letters)
    key = _folded(letters)
    letter, indices = key, []
    mark = "#" if rest.endswith(("#", "{#}", "{+}")) else ""
    for match in _SCRIPT.finditer(re.sub(r"\^?[#*]$|\^\{[#+*]\}$", "", rest)):
        body = match[match.lastindex or 0].replace(" ", "")
        if "①" <= body[:1] <= "⑳":
            body = str(ord(body[0]) - ord("①") + 1)
        if _COUNTER.fullmatch(body) and (key, body) not in (("s", "t"), ("θ", "n")):
            continue
        indices += [Index(letter, digits, match.lastindex == 1) for digits in re.findall(r"\d{1,9}", body)]
        word = _folded(re.sub(r"[\d,(){}]", "", body))
        if word == "inv":
            mark = "^-1"
        elif word not in _DROPPED and match.lastindex != 1:
            key += word
    return key + mark, tuple(indices)


def _folded(letters: str) -> str:
    lower = letters.lower()
    return _SPELLED.get(lower, lower).lower().replace("ω", "w").replace("∑", "σ").replace("ς", "σ")


def _key(tokens: Sequence[Token], indices: list[Index]) -> str:
    key, letter, waiting = "", "", ""
    for place, token in enumerate(tokens):
        raised = place > 0 and tokens[place - 1].is_sign("^")
        if token.kind == "function" and token.text in ("inv", "pinv", "det", "norm", "abs"):
            waiting = token.text
            continue
        if token.kind == "name":
            piece, own = name_parts(token.text)
            piece = "" if token.text == "T" and key and token.gap == 0 and key[-1].isalpha() else piece
            letter = piece or letter
            indices += own
        elif token.kind == "bracket":
            numbering = _numbering(token) if letter and not waiting else None
            if numbering is not None and (not raised or token.text == "("):
                indices += [Index(letter, digits, True) for digits in numbering]
                key, piece = key.removesuffix("^"), ""
            else:
                piece = _key(token.inner, indices)
                bare = raised or waiting in ("det", "norm", "abs") or (waiting and len(token.inner) == 1)
                piece = f"|{piece}|" if token.text[0] == "|" else piece if bare else f"({piece})"
                letter = ""
        elif token.kind == "transpose" or token.is_sign("*×·@"):
            piece, letter = "", letter if token.kind == "transpose" else ""
        elif token.kind == "circled":
            piece = "x"
        else:
            piece = {"sqrt": "√", "≈": "="}.get(token.text, token.text.lower().replace(" ", ""))
            letter = letter if token.is_sign("^") else ""
        if waiting:
            piece, waiting = piece + _SUFFIXES[waiting] if waiting in _SUFFIXES else f"|{piece}|", ""
        key += piece
    return key.replace("^#", "#").replace("^+", "#").removesuffix("^")


def _numbering(bracket: Token) -> list[str] | None:
    """The numbers of `(3)`, `(3, 4)` and `[2]`; none for `(k+1)`; None for any other bracket."""
    if bracket.text not in "([" or not bracket.inner or bracket.gap > 1:
        return None
    parts = "".join(token.text if token.gap == 0 else f" {token.text}" for token in bracket.inner).split(",")
    parts = [part.strip() for part in parts]
    if len(parts) <= 2 - bracket.gap and all(part.isdecimal() and len(part) < 9 for part in parts):
        return parts
    return [] if len(parts) == 1 and _COUNTER.fullmatch(parts[0].replace(" ", "")) else None
