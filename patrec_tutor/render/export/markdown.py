"""A document as Markdown, with its mathematics in LaTeX between dollar signs."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from patrec_tutor.render.document import (
    Block,
    Box,
    Grid,
    Heading,
    Inline,
    Listing,
    Paragraph,
    Picture,
    Room,
    Text,
)
from patrec_tutor.render.export.page import filled, mark_of, merged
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
        case Paragraph(content):
            line = _STARTS_BLOCK.sub(lambda start: start[0] + "\\", _inline(content).strip())
            lead = mark_of(block).replace("•", "-")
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
        case Room(question, count):
            return "\n\n".join([*map(_block, question), "<br>" * count]).rstrip()
        case Picture(name, _, caption):
            return f"![{_inline([Text(caption)])}]({quote(name)})"


def _inline(content: Inline) -> str:
    written = ""
    for part in merged(content):
        if isinstance(part, Text):
            written += _ACTIVE.sub(r"\\\g<0>", printable(part.text))
        elif formula := _MATH.formula(part.nodes):
            written += f"${formula}$"
    return written
