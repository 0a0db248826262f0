"""Where each piece of mathematics on a line begins and ends.

The line's tokens come back with every stretch of mathematics gathered into one token of the kind `run`.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from patrec_tutor.notation.evaluate import spaced_apart, unknown
from patrec_tutor.notation.tokens import Token, walk

_PROSE = frozenset(["word", "phrase", "relation", "comparison", "arrow", "member"])
_MATHS = frozenset(
    ["number", "name", "function", "operator", "relation", "comparison", "transpose", "bracket", "flaw"]
)
LINKS = ("relation", "comparison")
_CALLS = re.compile(r"[dDCKkPpNLJf]|dist|comb|binom")


def gathered(kind: str, tokens: Sequence[Token], text: str = "") -> Token:
    return Token(kind, text, tokens[0].start, tokens[-1].end, tokens[0].gap, inner=list(tokens))


def opened(tokens: Sequence[Token]) -> list[Token]:
    """With asides opened up, and with a bracket that has no partner made one flaw with what it holds."""
    out: list[Token] = []
    for place, token in enumerate(tokens):
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        if token.kind == "bracket" and _is_aside(out[-1] if out else None, token, after):
            out.append(Token("stop", "(", token.start, token.start + 1, token.gap))
            out += opened(token.inner)
            out.append(Token("stop", ")", token.end - 1, token.end))
        elif token.kind == "open":
            out.append(gathered("flaw" if after and after.kind in _MATHS else "stop", [token], token.text))
        elif token.kind == "close" and out and out[-1].kind in _MATHS:
            first = len(out)
            while first and out[first - 1].kind not in ("relation", "word", "stop", "phrase", "flaw"):
                first -= 1
            out[first:] = [gathered("flaw", [*out[first:], token], token.text)]
        elif out and out[-1].kind == "flaw" and out[-1].text in "([{" and token.kind not in _PROSE:
            out[-1].end = token.end
        else:
            out.append(token)
    return out


def _is_aside(before: Token | None, bracket: Token, after: Token | None) -> bool:
    if not any(token.kind in _PROSE or token.text in (":", "✓") for token in bracket.inner):
        return not bracket.inner and bracket.text != "{"
    linked = after is not None and after.kind in ("relation", "operator", "transpose")
    if before and before.kind in ("name", "function") and bracket.gap == 0:
        return not linked and any(character.isdigit() for character in before.text)
    if bracket.text == "{" and all(token.kind not in LINKS for token in bracket.inner):
        return all(token.kind == "word" for token in bracket.inner)
    return not (before and before.kind in ("relation", "operator")) and not (
        linked and after and not after.gap
    )


def gather_runs(tokens: list[Token]) -> list[Token]:
    out: list[Token] = []
    stretch: list[Token] = []
    for place, token in enumerate([*tokens, Token("stop", "", 0, 0)]):
        if token.kind in ("word", "other", "dots", "bar"):
            _adopt(tokens, place)
        if token.kind in _MATHS:
            stretch.append(token)
        if token.kind in _MATHS or token.kind == "ignored":
            continue
        if stretch:
            _trim(stretch, out[-1] if out else None, token)
            out += (gathered("run", run) for run in _divided(stretch))
            stretch = []
        if token.end:
            out.append(token)
    return out


def _adopt(tokens: list[Token], place: int) -> None:
    """Take into the mathematics a word that is an operand, as in `总和/4`, and a sign between operands."""
    token = tokens[place]
    before = tokens[place - 1] if place else None
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    if token.kind == "word":
        if _joins(tokens, place - 1) or _joins(tokens, place + 1):
            token.kind = "name"
    elif token.kind == "dots" and before and before.kind == "number" and "." in before.text and not token.gap:
        token.kind = "ignored"
    elif before and after and token.text not in ("|", "∉") and before.kind in _MATHS and after.kind in _MATHS:
        if token.text == "~" and before.ends_operand and not (before.text + after.text).isdecimal():
            token.kind, token.text = "relation", "≈"
        elif before.kind == "operator" or token.text in "?□" or unicodedata.category(token.text[0]) == "Sm":
            token.kind = "ignored" if token.text == "~" and before.kind == "relation" else "flaw"


def _joins(tokens: list[Token], place: int) -> bool:
    """Whether this is an operator with an operand or a word on each side."""
    if not 0 < place < len(tokens) - 1 or not tokens[place].is_sign("*×/+^·"):
        return False
    left, sign, right = tokens[place - 1 : place + 2]
    if sign.text in "+×" and left.kind == "word" and right.kind != "word" and not right.gap:
        return place > 1 and tokens[place - 2].kind in ("relation", "operator")
    if sign.text in "*×" and right.kind == "word" and left.kind != "word" and left.kind != "name":
        return any(token.kind == "relation" for token in tokens[place + 2 : place + 4])
    return (left.ends_operand or left.kind == "word") and (right.starts_operand or right.kind == "word")


def _trim(stretch: list[Token], before: Token | None, after: Token) -> None:
    """Drop dashes, ticks, crosses and stars, which only look like operators."""
    while stretch and (stretch[-1].is_sign("*×·") or stretch[-1].text == "√" or _is_dash(stretch, after)):
        stretch.pop()
    if len(stretch) > 1 and stretch[0].is_sign("-") and before and before.kind in ("word", "phrase"):
        hyphen = not stretch[0].gap and not stretch[1].gap and before.text[-1:].isascii()
        if hyphen or (
            stretch[0].gap and stretch[1].gap and (before.kind == "phrase" or stretch[1].kind != "number")
        ):
            del stretch[0]
    if stretch and (stretch[0].is_sign("*·") or stretch[0].kind == "transpose"):
        del stretch[0]


def _is_dash(stretch: list[Token], after: Token) -> bool:
    return stretch[-1].is_sign("-") and (after.kind in ("word", "phrase") or len(stretch) == 1)


def _divided(stretch: list[Token]) -> Iterator[list[Token]]:
    """Statements and list entries that only a space keeps apart."""
    next_link = [len(stretch)] * (len(stretch) + 1)
    for place in reversed(range(len(stretch))):
        next_link[place] = place if stretch[place].kind in LINKS else next_link[place + 1]
    run = link = 0
    named = summed = False
    for place, token in enumerate(stretch):
        ahead = stretch[place : min(next_link[place], place + 4)]
        if place > link and ahead and not summed and stretch[place - 1].ends_operand:
            linked = next_link[place] < len(stretch) and stretch[next_link[place]].kind == "relation"
            so_far = stretch[max(link, place - 4) : place]
            if _parts(so_far, ahead, stretch[run] if run < link else None, named, linked):
                yield stretch[run:place]
                run, link, named = place, place, False
        if token.kind in LINKS:
            link, named, summed = place + 1, False, False
        else:
            summed = summed or token.text[:1] in ("∫", "∑", "∏")
            named = named or any(t.kind == "name" and t.text not in ("e", "π") for t in walk([token]))
    if run < len(stretch):
        yield stretch[run:]


def _parts(left: list[Token], right: list[Token], label: Token | None, named: bool, linked: bool) -> bool:
    """Whether a new run starts between two operands.

    `label` began the run, if an equals sign came since; `named` says that the left holds a name; `linked`
    that an equals sign follows the right.
    """
    last, token = left[-1], right[0]
    lone_name = len(left) == 1 and last.kind == "name" and label is None
    array = (
        next((t for t in reversed(left[-2:]) if t.kind == "bracket"), None) if last.kind != "number" else None
    )
    after_array = array is not None and last.kind != "name" and _is_array(array) and not named
    if token.kind == "bracket":
        if lone_name:
            return (
                not linked
                and len(right) <= 2
                and _is_array(token)
                and not _is_named(token)
                and (token.gap > 0 or not _CALLS.fullmatch(last.text))
            )
        if token.text == "{" and last.kind != "function" and (token.gap or last.text == "{"):
            return last.kind == "bracket" or _is_array(token)
        if linked or (right[1:] and right[1].kind == "operator"):
            return False
        if after_array and _is_array(token):
            alike = (last.kind == "transpose") == (len(right) > 1 and right[1].kind == "transpose")
            return token.gap > 0 and alike and _is_flat(token) and array is not None and _is_flat(array)
        remark = token.text == "(" and len(right) == 1 and not any(t.is_sign("+-") for t in token.inner)
        if remark and last.kind != "name" and (not _is_array(token) or _is_named(token)):
            return token.gap > 0 or (
                last.kind == "number"
                and len(token.inner) == 1
                and not named
                and not token.inner[0].text.replace(".", "").isdecimal()
            )
        return token.gap > 1 and last.kind == "number" and len(left) == 1
    if not token.gap:
        return False
    if token.kind == "operator":
        signed = (
            token.text in "+-"
            and len(right) > 1
            and right[1].gap == 0
            and right[1].kind in ("number", "function")
        )
        numeric = not any(t.kind == "name" for t in right)
        return (
            signed
            and numeric
            and ((lone_name and not linked) or (not named and not linked and not after_array))
        )
    if token.kind == "number":
        return True
    if token.kind == "function":
        return (
            (token.gap > 1 and not linked)
            or (lone_name and token.text == "√" and not linked)
            or (linked and token.text == "det")
        )
    if token.kind != "name":
        return False
    alone = len(right) == 1 or (right[1].kind == "bracket" and not right[1].gap) or right[1].is_sign("^")
    if label is not None and linked and (after_array or token.gap > 1):
        return True
    if label is not None and linked and alone:
        fraction = last.kind == "bracket" or any(t.is_sign("/") for t in left)
        if token.text[0] == label.text[0]:
            return not named or len(left) == 1 or unknown(last.text) is not None
        return not named and not fraction and unknown(token.text) is None and token.text != "e"
    if named:
        return token.gap > 1 or (
            lone_name and linked and unknown(last.text) is not None and token.text[0] in "dwK"
        )
    if token.text in ("e", "π"):
        return False
    valued = len(right) > 1 and right[1].kind == "number"
    return (
        token.gap > 1
        or valued
        or (not linked and (after_array or unknown(token.text) is None) and len(right) == 1 and label is None)
    )


def _is_array(bracket: Token) -> bool:
    return bracket.text[0] != "|" and (
        any(token.text in (",", ";") for token in bracket.inner) or len(spaced_apart(bracket.inner)) > 1
    )


def _is_flat(bracket: Token) -> bool:
    return not any(
        token.text == ";" or (token.kind == "bracket" and _is_array(token)) for token in bracket.inner
    )


def _is_named(bracket: Token) -> bool:
    return any(token.kind == "name" and token.text not in ("e", "π") for token in walk(bracket.inner))
