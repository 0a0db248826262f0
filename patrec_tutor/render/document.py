"""The document that every output is drawn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from patrec_tutor.errors import Language

Detail = Literal["answer", "corrections", "normal", "all"]


@dataclass(frozen=True)
class View:
    language: Language = "en"
    detail: Detail = "normal"
    decimals: int | None = None
    """Print numbers to this many places, in place of exactly."""


class Name(NamedTuple):
    """Upright text inside mathematics: a function's name, a word, or a user's own text."""

    text: str


@dataclass(frozen=True)
class Sub:
    body: Nodes


@dataclass(frozen=True)
class Sup:
    body: Nodes


@dataclass(frozen=True)
class Frac:
    top: Nodes
    bottom: Nodes


@dataclass(frozen=True)
class Root:
    body: Nodes


@dataclass(frozen=True)
class Matrix:
    rows: tuple[tuple[Nodes, ...], ...]


Node = str | Name | Sub | Sup | Frac | Root | Matrix
"""A `str` is a run of Unicode symbols, digits and spaces, never a user's text. A script follows its base."""
Nodes = tuple[Node, ...]


@dataclass(frozen=True)
class Math:
    nodes: Nodes


@dataclass(frozen=True)
class Text:
    """Prose or a user's own text. Every output keeps it as text."""

    text: str


Inline = Sequence[Text | Math]
Tone = Literal["plain", "stress", "quiet", "right", "wrong", "follows", "doubt"]


@dataclass(frozen=True)
class Heading:
    content: Inline
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    content: Inline
    tone: Tone = "plain"
    bullet: str = ""
    """A mark that hangs before it."""


@dataclass(frozen=True)
class Grid:
    """A table. Rows may be shorter than the header, as in a triangle."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]
    marked: frozenset[tuple[int, int]] = frozenset()
    """Cells that stand out, by row and column from 0."""


@dataclass(frozen=True)
class Box:
    lines: Sequence[Paragraph]


class Row(NamedTuple):
    margin: str
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Listing:
    """A user's own lines, with their spacing kept and a mark in the margin of each."""

    rows: Sequence[Row]


@dataclass(frozen=True)
class Room:
    """A question with blank lines to answer it on, all kept on one page."""

    question: Sequence[Block]
    lines: int


@dataclass(frozen=True)
class Picture:
    """A drawn figure. HTML and PDF hold its image; Markdown and LaTeX name the file beside them."""

    name: str
    image: bytes
    caption: str


Block = Heading | Paragraph | Grid | Box | Listing | Room | Picture
