"""Plain notation cut into numbers, names, words and signs, and nested by its brackets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from patrec_tutor.notation.latex import GREEK

DEEPEST = 24
_BARE_FUNCTION = re.compile("sqrt|exp|ln|log|lg|tanh|det|sin|cos")
"""Those that may be written without brackets."""
_FUNCTION = re.compile(
    f"{_BARE_FUNCTION.pattern}|factorial|min|max|abs|norm|inv|pinv|diag|sigmoid|relu|tr|trace|sign|sgn|transpose"
)
_SHORT_WORD = re.compile("a[mnst]|b[ey]|do|eg|go|h[ei]|i[efnst]|m[ey]|no|o[fhknr]|pt|so|to|u[ps]|vs|we")
_BRACKETS = frozenset(["open", "close", "bar"])
_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩"}
# An empty group at the end of each choice names its kind. There it lets `re` skip on the first character.
_TOKEN = re.compile(
    r"""(?=\S|\ [T.])(?:
    [(\[{⟨](?P<open>)|[)\]}⟩](?P<close>)|,(?P<comma>)|\|\|?(?:_2|_\{2\})?(?P<bar>)
    |(?:\d+\.\d+|\d+(?:\.(?=[eE][-+]?\d))?|\.(?<![.\w)\]]\.)\d+)(?:[eE][-+]?\d+(?!\.\d))?(?:\ ?%)?(?P<number>)
    |[xX](?<=[\d)].)(?=\d*\.\d)(?P<times>)
    |(?:√|sqrt(?=[\d.])|exp(?=[\d.])|l[ng](?=[\d.])
        |log(?:_\{\w+\}|_(?:10|\w)|(?:2|10)(?=[(\[]|\ [\d(.])|(?=\d)))(?P<function>)
    |(?:\^\ ?(?:\{\ ?[Tt]\ ?\}|\(T\)|T|t(?![a-z])|\{'\})|'|\.'|\.(?<=\w\.)T\b
        |(?<=[)\]])(?:\.?T(?![a-z]{2}|o\b)|t(?![a-z])|\ T(?=\ ?(?:[,;。)}\]]|$))))(?P<transpose>)
    |(?:π(?![\d_])|(?:[A-Za-zΑ-ορ-ω∑∏∂∇∫]+|π)
        (?:_?[①-⑳]|_\{[^{}\n]{0,24}\}|_\(\w{1,3}\)|_\d+|_[A-Za-zΑ-ω]+\d*|(?<![\d}])\d+(?!\d*\.\d))*
        (?:\^\{\([\w+-]{1,5}\)\})?
        (?:\^?\#|\^\{[\#+*]\}|\^\*|\*(?=\ *(?:[=≈,;:。)\n]|$|\^))|'(?:s|t|ll|re|ve|m|d)\b)?)(?P<name>)
    |[\u2e80-\u3001\u3003-\u9fff]+(?P<word>)
    |(?:--?>|==?>|[→⇒∴])(?P<arrow>)
    |(?:<=|>=|!=|[≤≥≠≷]|<(?!-\ )|>)(?P<comparison>)
    |(?::=|==?|~=|<-|[≈←∝])(?P<relation>)
    |(?:\.\.+|…+)(?P<dots>)
    |[-+*×·/^@±∪](?P<operator>)
    |(?:(?<=[A-Za-z\d)])\.(?=[a-zA-Z](?![A-Za-z.])|\()|(?<=\))\.\*|(?<=\))\ \.(?=\ \())(?P<dot>)
    |[;:.。!](?P<stop>)|∈(?P<member>)|[①-⑳](?P<circled>)|\S(?P<other>))""",
    re.X,
)
_STANDS_FOR = {"times": "×", "dot": "·"}


@dataclass(slots=True, eq=False)
class Token:
    kind: str
    text: str
    """For a bracket, its opening sign."""
    start: int
    end: int
    gap: int = 0
    """The width of the space before it."""
    starts_line: bool = False
    inner: Sequence["Token"] = ()

    def is_sign(self, signs: str) -> bool:
        return self.kind == "operator" and self.text in signs

    @property
    def ends_operand(self) -> bool:
        return self.kind in ("number", "name", "bracket", "transpose")

    @property
    def starts_operand(self) -> bool:
        return self.kind in ("number", "name", "bracket", "function")


_EDGE = Token("stop", "", 0, 0, 1)


def tokenize(text: str, phrases: Sequence[Token] = ()) -> list[Token]:
    """The nested tokens of plain text. `phrases` are spans, in order, that the caller has recognised."""
    flat = [_EDGE]
    position = 0
    for phrase in phrases:
        flat += _scan(text, position, phrase.start)
        flat.append(phrase)
        position = phrase.end
    flat += _scan(text, position, len(text))
    position = 0
    for token in flat:
        if token.start > position:
            token.gap = token.start - position
            token.starts_line = "\n" in text[position : token.start]
        position = token.end
    flat.append(_EDGE)
    for place, token in enumerate(flat):
        if token.kind == "name":
            _classify(flat[place - 1], token, flat[place + 1])
    return _nest(flat[1:-1])


def walk(tokens: Sequence[Token]) -> list[Token]:
    """Each token, followed by those within it."""
    flat: list[Token] = []
    for token in tokens:
        flat.append(token)
        if token.inner:
            flat += walk(token.inner)
    return flat


def split(tokens: Sequence[Token], *signs: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in signs:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _scan(text: str, start: int, end: int) -> list[Token]:
    return [
        Token("operator", _STANDS_FOR[kind], *match.span())
        if (kind := match.lastgroup or "") in _STANDS_FOR
        else Token(kind, match[0], match.start(), match.end())
        for match in _TOKEN.finditer(text, start, end)
    ]


def _classify(before: Token, token: Token, after: Token) -> None:
    """Decide whether a run of letters is a name, a function, a times sign or a word of prose."""
    text, lower = token.text, token.text.lower()
    called = after.kind == "open" and after.gap == 0
    if text in ("x", "X") and before.kind in ("number", "close"):
        if after.kind == "number" or (after.kind == "open" and token.gap and after.gap):
            token.kind, token.text = "operator", "×"
    elif _FUNCTION.fullmatch(lower):
        applied = after.kind in ("number", "open", "function") or (
            after.kind == "name" and len(after.text) < 4
        )
        if (
            called
            or (_BARE_FUNCTION.fullmatch(lower) and applied)
            or (after.text == "{" and lower in ("min", "max"))
        ):
            token.kind, token.text = "function", lower
        elif after.kind != "relation":
            token.kind = "word"
    elif text in ("a", "A", "I"):
        before_word = (
            after.kind == "name" and after.text.isalpha() and after.text.islower() and after.gap == 1
        )
        article = text == "a" and after.kind == "number" and before.kind == "word"
        if (before_word and len(after.text) > 1 and text != "A") or article:
            token.kind = "word"
    elif "'" in text or (
        len(text) > 1 and _is_word(text) and not (called and not _SHORT_WORD.fullmatch(lower))
    ):
        token.kind = (
            "word" if after.kind != "relation" or len(text) > 3 or _SHORT_WORD.fullmatch(lower) else "name"
        )


def _is_word(text: str) -> bool:
    if not (text.isascii() and text.isalpha()) or text in GREEK or text.lower() in GREEK:
        return False
    if len(text) == 2:
        return bool(_SHORT_WORD.fullmatch(text.lower())) and (text[1].islower() or text == "OK")
    return text[1:].islower() or len(text) > 6


def _nest(flat: list[Token]) -> list[Token]:
    """A bracket that has no partner stays an `open`, a `close` or a `bar`."""
    out: list[Token] = []
    opened: list[int] = []
    for place, token in enumerate(flat):
        if token.kind not in _BRACKETS:
            out.append(token)
            continue
        if token.kind == "close":
            while opened and out[opened[-1]].kind == "bar":
                opened.pop()
            closes = bool(opened) and _CLOSERS[out[opened[-1]].text] == token.text
        else:
            closes = token.kind == "bar" and bool(opened) and token.text.split("_")[0] == out[opened[-1]].text
            closes = closes and out[-1].ends_operand
        if closes:
            first = opened.pop()
            bracket = out[first]
            bracket.kind, bracket.end, bracket.inner = "bracket", token.end, out[first + 1 :]
            del out[first + 1 :]
            continue
        if token.kind == "bar":
            tight = place + 1 < len(flat) and flat[place + 1].gap == 0
            follows = bool(out) and out[-1].ends_operand
            opens = not follows or (tight and out[-1].text != "{")
        else:
            opens = token.kind == "open"
        if opens and len(opened) >= DEEPEST:
            return [
                Token("open", "(", flat[0].start, flat[0].end),
                Token("number", "0", token.start, flat[-1].end),
            ]
        if opens:
            opened.append(len(out))
        out.append(token)
    return out
