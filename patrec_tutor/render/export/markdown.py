"""A document as Markdown, with its mathematics in LaTeX between dollar signs."""

import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from patrec_tutor.render.document import (
    Block,
    Box,
    Grid,
    Heading,
    Inline,
    Listing,
    Math,
    Paragraph,
    Picture,
    Room,
    Text,
)
from patrec_tutor.render.export.page import filled
from patrec_tutor.render.export.tex_math import TexMath
from patrec_tutor.render.plain import printable

_ACTIVE = re.compile(r"[\\`*_$~]|<(?! )|&(?=#?\w+;)|\](?=[(\[:])")
_STARTS_BLOCK = re.compile(r"^ *(?:\d+(?=[.)](?: |$))|(?=[#>]|[-+](?: |$)|[-=]+ *$))")
_MATH = TexMath(in_markdown=True)


def markdown(blocks: Sequence[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(content, level):
            return f"{'#' * level} " + re.sub("#$", r"\\#", _inline(content))
        case Paragraph(content, tone, bullet):
            line = _STARTS_BLOCK.sub(lambda start: start[0] + "\\", _inline(content).strip())
            lead = "-" if bullet == "•" else bullet or ("▸" if tone == "stress" else "")
            return f"{lead} {line}".lstrip()
        case Box(lines):
            return "\n>\n".join(f"> {_block(line)}" for line in lines)
        case Grid():
            header, *rows = [[_inline(cell).replace("|", r"\|") for cell in row] for row in filled(block)]
            for i, j in block.marked:
                rows[i][j] += r"\*"
            return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
        case Listing(listed):
            text = "\n".join(f"{row.margin}  {printable(row.text.expandtabs(4))}".rstrip() for row in listed)
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}text\n{text}\n{fence}"
        case Room(count):
            return "<br>" * count
        case Picture(name, _, caption):
            return f"![{_inline([Text(caption)])}]({quote(name)})"


def _inline(content: Inline) -> str:
    """Neighbouring formulas become one, since `$$` would open a display."""
    written = ""
    for is_math, parts in groupby(content, lambda part: isinstance(part, Math)):
        if is_math:
            formula = _MATH.formula(tuple(n for part in parts if isinstance(part, Math) for n in part.nodes))
            written += f"${formula}$" if formula else ""
        else:
            text = "".join(part.text for part in parts if isinstance(part, Text))
            written += _ACTIVE.sub(r"\\\g<0>", printable(text))
    return written
