"""The wording's mathematical markup: Unicode symbols, with `_x`, `^(..)`, `frac(a, b)`, `sqrt(a)`, `"word"`.

Values never pass through it as text. Each stands in the markup as one private-use character.
"""

import re
from collections.abc import Iterator, Sequence

from patrec_tutor.render.document import Frac, Name, Node, Nodes, Root, Sub, Sup

FIRST_SLOT = 0xF0000
_TOKEN = re.compile(
    r'frac\(|sqrt\(|[_^]\(|"[^"]*"|\b(?:ln|log|exp|min|max|det|tr|tanh|sign|rank)(?![a-z])|.', re.S
)


def parse(markup: str, slots: Sequence[Nodes] = ()) -> Nodes:
    return _until(iter(_TOKEN.findall(markup)), "", slots)


def _until(tokens: Iterator[str], end: str, slots: Sequence[Nodes]) -> Nodes:
    nodes: list[Node] = []
    depth = 0
    for token in tokens:
        if token == end and depth == 0:
            break
        depth += (token == "(") - (token == ")")
        for node in _nodes(token, tokens, slots):
            if isinstance(node, str) and nodes and isinstance(nodes[-1], str):
                nodes[-1] += node
            elif nodes or node != " " or not end:
                nodes.append(node)
    return tuple(nodes)


def _nodes(token: str, tokens: Iterator[str], slots: Sequence[Nodes]) -> Nodes:
    if token == "frac(":
        return (Frac(_until(tokens, ",", slots), _until(tokens, ")", slots)),)
    if token == "sqrt(":
        return (Root(_until(tokens, ")", slots)),)
    if token[0] in "_^":
        body = _until(tokens, ")", slots) if len(token) == 2 else _nodes(next(tokens), tokens, slots)
        return (Sub(body) if token[0] == "_" else Sup((Name("T"),) if body == ("T",) else body),)
    if len(token) > 1:
        return (Name(token.strip('"')),)
    if ord(token) >= FIRST_SLOT:
        return slots[ord(token) - FIRST_SLOT]
    return ("−" if token == "-" else token,)
