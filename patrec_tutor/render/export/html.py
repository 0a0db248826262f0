"""A document as one HTML page that needs no network and no script: MathML, with the figure inline."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from patrec_tutor.errors import Language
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
)
from patrec_tutor.render.export.atoms import (
    Accented,
    Array,
    Atom,
    Atoms,
    Fenced,
    Fraction,
    Radical,
    Scripted,
    Symbol,
    atoms,
    is_gap,
    pieces,
    role,
)
from patrec_tutor.render.export.page import COLOURS, ROOM_LINE_MM, filled, hangs, mark_of, merged, title_of
from patrec_tutor.render.plain import printable

_STYLE = """
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #000; background: #fff;
  font: 1.05rem/1.6 Georgia, "Noto Serif CJK SC", "Songti SC", serif; overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { font-size: 1.2rem } h3 { font-size: 1.05rem }
h1, h2, h3 { margin: 1.3em 0 .4em; break-after: avoid }
p { margin: .4em 0; overflow: auto hidden }
.hangs { padding-left: 1.5em; text-indent: -1.5em }
.bullet { display: inline-block; width: 1.5em; text-indent: 0 }
math { font-family: "Latin Modern Math", "STIX Two Math", "Cambria Math", math; font-size: 1.08em;
  margin: .2em 0; text-indent: 0 }
mtd { padding: .15em .45em }
.box { border: 1.5px solid; padding: .4em 1em; margin: 1em 0; break-inside: avoid }
.table { overflow-x: auto; margin: .7em 0 }
table { border-collapse: collapse; border-block: 1.5px solid; overflow-wrap: normal }
th, td { padding: .15em .7em; text-align: left } th { border-bottom: 1px solid; font-weight: normal }
.marked { background: #fdf0d5 }
.listing { display: grid; grid-template-columns: auto 1fr; column-gap: 1em; white-space: pre-wrap;
  font: .9rem/1.4 ui-monospace, Consolas, monospace }
.listing .wrong { background: #fdeaea }
img { display: block; width: 36rem; max-width: 100%; margin: 1em auto }
""" + "".join(f".{tone} {{ color: #{colour} }}\n" for tone, colour in COLOURS.items())
_ACCENTS = {"\u0302": "ˆ", "\u0303": "˜", "\u0304": "¯"}


def html(blocks: Sequence[Block], language: Language) -> str:
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{"zh-CN" if language == "zh" else "en"}">',
        '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title_of(blocks))}</title>",
        f"<style>{_STYLE}</style></head>",
        "<body>",
        *map(_block, blocks),
        "</body></html>\n",
    ]
    return "\n".join(lines)


def _block(block: Block) -> str:
    match block:
        case Heading(content, level):
            return f"<h{level}>{_inline(content)}</h{level}>"
        case Paragraph(content, tone):
            mark = mark_of(block)
            lead = f'<span class="bullet">{escape(mark)}</span>' if mark else ""
            return f'<p class="{tone}{" hangs" * hangs(block)}">{lead}{_inline(content)}</p>'
        case Box(lines):
            return f'<div class="box">{"".join(map(_block, lines))}</div>'
        case Grid():
            header, *rows = filled(block)
            cells = [[f"<td>{_inline(cell)}</td>" for cell in row] for row in rows]
            for i, j in block.marked:
                cells[i][j] = f'<td class="marked">{_inline(rows[i][j])}*</td>'
            head = "".join(f"<th>{_inline(cell)}</th>" for cell in header)
            body = "\n".join(f"<tr>{''.join(row)}</tr>" for row in cells)
            return f'<div class="table"><table><thead><tr>{head}</tr></thead>\n{body}</table></div>'
        case Listing(listed):
            spans = (
                f'<span class="{row.tone}">{escape(printable(text.expandtabs(4)))}</span>'
                for row in listed
                for text in (row.margin, row.text)
            )
            return f'<div class="listing">{"".join(spans)}</div>'
        case Room(question, count):
            style = f"padding-bottom: {count * ROOM_LINE_MM}mm; break-inside: avoid"
            return f'<section style="{style}">{"".join(map(_block, question))}</section>'
        case Picture(_, image, caption):
            return (
                f'<img alt="{escape(caption)}" src="data:image/svg+xml;base64,{b64encode(image).decode()}">'
            )


def _inline(content: Inline) -> str:
    """Browsers do not break a formula, so each stretch of it is an element of its own."""
    return "".join(
        "<wbr>".join(f'<math displaystyle="true">{_row(piece)}</math>' for piece in pieces(atoms(part.nodes)))
        if isinstance(part, Math)
        else escape(printable(part.text))
        for part in merged(content)
    )


def _row(row: Atoms) -> str:
    parts = [
        '<mspace width="0.2em"></mspace>' * is_gap(row, place) if role(atom) == "space" else _atom(atom)
        for place, atom in enumerate(row)
    ]
    return parts[0] if len(parts) == 1 and parts[0] else f"<mrow>{''.join(parts)}</mrow>"


def _atom(atom: Atom) -> str:
    match atom:
        case Symbol():
            return _symbol(atom)
        case Accented(letter, accent):
            return (
                f'<mover accent="true">{_symbol(letter)}<mo stretchy="false">{_ACCENTS[accent]}</mo></mover>'
            )
        case Scripted(base, below, above):
            tag = "m" + "sub" * bool(below) + "sup" * bool(above)
            scripts = "".join(_row(body) for body in (below, above) if body)
            return f"<{tag}>{_atom(base)}{scripts}</{tag}>" if scripts else _atom(base)
        case Fraction(top, bottom):
            return f"<mfrac>{_row(top)}{_row(bottom)}</mfrac>"
        case Radical(body):
            return f"<msqrt>{_row(body)}</msqrt>"
        case Fenced(opener, body, closer):
            return f"<mrow><mo>{opener}</mo>{_row(body)}<mo>{closer}</mo></mrow>"
        case Array(rows):
            lines = "".join(f"<mtr>{''.join(f'<mtd>{_row(c)}</mtd>' for c in row)}</mtr>" for row in rows)
            return f"<mrow><mo>[</mo><mtable>{lines}</mtable><mo>]</mo></mrow>"


def _symbol(symbol: Symbol) -> str:
    text = escape(symbol.text)
    match symbol.role:
        case "number":
            return f"<mn>{text}</mn>"
        case "letter":
            return f'<mi mathvariant="normal">{text}</mi>' if "Α" <= text <= "Ω" else f"<mi>{text}</mi>"
        case "word" | "space":
            return f"<mtext>{text.replace(' ', '&nbsp;')}</mtext>"
        case "relation" | "operator" | "comma":
            return f'<mo form="infix" stretchy="false">{text}</mo>'
    return f'<mo stretchy="false" lspace="0" rspace="0">{text}</mo>'
