"""A document as a PDF, set by Typst. Every piece of text reaches Typst as a string, never as markup."""

from collections.abc import Sequence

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
    width,
)
from patrec_tutor.render.export.page import (
    COLOURS,
    LINE_WIDTH,
    ROOM_LINE_MM,
    folded,
    hangs,
    is_short,
    mark_of,
    merged,
    panels,
    title_of,
)
from patrec_tutor.render.extra import require
from patrec_tutor.render.fonts import chinese_font, has_chinese, needs_system_fonts, system_fonts
from patrec_tutor.render.plain import printable

_PREAMBLE = """
#set page(paper: "a4", margin: 22mm, numbering: "1 / 1")
#set text(font: ("Libertinus Serif", ..chinese, "DejaVu Sans Mono"), size: 11pt)
#set par(leading: .75em, spacing: .95em, linebreaks: "simple")
#show math.equation: set text(font: ("New Computer Modern Math", ..chinese))
#show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
#show heading: set block(above: 1.3em, below: .9em)
#set math.mat(delim: "[", column-gap: .9em, row-gap: .35em)
#set table(stroke: none, align: left + horizon, inset: (x: 6pt, y: 4.5pt))
#let fit(body) = context {
  let room = 150mm / measure(body).width
  if room < 1 { box(scale(room * 100%, reflow: true, box(width: 151mm / room, body))) } else { body }
}
#let listing(..cells) = {
  set text(font: ("DejaVu Sans Mono", ..chinese), size: 8.5pt)
  grid(columns: 2, column-gutter: 1em, row-gutter: .6em, ..cells)
}
"""
_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "macron"}


def pdf(blocks: Sequence[Block], language: Language) -> bytes:
    typst = require("typst")
    body = "\n\n".join(map(_block, blocks))
    chinese = _string(chinese_font().family) + "," if has_chinese(body) else ""
    settings = f'#set document(title: {_string(title_of(blocks))})\n#set text(lang: "{language}")\n'
    source = f"#let chinese = ({chinese}){_PREAMBLE}{settings}\n{body}"
    fonts = system_fonts() if needs_system_fonts(body) else typst.Fonts(include_system_fonts=False)
    document: bytes = typst.compile(source.encode(), font_paths=fonts, format="pdf")
    return document


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _coloured(tone: str, content: str) -> str:
    return content if tone == "plain" else f'#text(rgb("{COLOURS[tone]}"))[{content}]'  # type: ignore[index]


def _block(block: Block) -> str:
    match block:
        case Heading(content, level):
            return f"#heading(level: {level})[{_inline(content)}]"
        case Paragraph(content, tone):
            mark = mark_of(block)
            lead = f"#box(width: 1.5em, {_string(mark)});" if mark else ""
            return f"#par(hanging-indent: {1.5 * hangs(block)}em)[{_coloured(tone, lead + _inline(content))}]"
        case Box(lines):
            inside = "\n".join(map(_block, lines))
            breakable = "false" if is_short(block) else "true"
            return f"#block(width: 100%, stroke: .8pt, inset: 9pt, breakable: {breakable})[{inside}]"
        case Grid():
            return "\n\n".join(map(_table, panels(block)))
        case Listing():
            texts = (
                (row.tone, text.replace(" ", "\xa0") or "\xa0") for row in folded(block) for text in row[:2]
            )
            return f"#listing({', '.join(f'[{_coloured(tone, _text(text))}]' for tone, text in texts)})"
        case Room(question, count):
            inside = "\n\n".join(map(_block, question))
            return (
                f"#block(breakable: false, above: 1.8em, inset: (bottom: {count * ROOM_LINE_MM}mm))[{inside}]"
            )
        case Picture(_, image, caption):
            drawing = (
                f'image(bytes({_string(image.decode())}), format: "svg", width: 80%, alt: {_string(caption)})'
            )
            return f"#align(center, {drawing})"


def _table(grid: Grid) -> str:
    header, *rows = [[f"[{_inline(cell)}]" for cell in row] for row in [grid.header, *grid.rows]]
    for i, j in grid.marked:
        rows[i][j] = f'table.cell(fill: rgb("fdf0d5"), {rows[i][j]} + "*")'
    rule = "table.hline(stroke: .8pt)"
    head = f"table.header({rule}, {', '.join(header)}, table.hline(stroke: .4pt))"
    return f"#table(columns: {len(header)}, " + ",\n".join([head, *map(", ".join, rows), rule]) + ")"


def _text(text: str) -> str:
    return f"#{_string(printable(text))};"


def _inline(content: Inline) -> str:
    return "".join(
        " ".join(map(_piece, pieces(atoms(part.nodes)))) if isinstance(part, Math) else _text(part.text)
        for part in merged(content)
    )


def _piece(row: Atoms) -> str:
    formula = f"$display({_row(row)})$"
    return f"#fit({formula});" if width(row) > LINE_WIDTH * 0.8 else f"#box({formula});"


def _row(row: Atoms) -> str:
    parts = ("thin" * is_gap(row, place) if role(a) == "space" else _atom(a) for place, a in enumerate(row))
    written = ""
    for part in filter(None, parts):  # Typst keeps a space beside a word, and needs one between the rest
        written += part if not written or written[-2:] == ");" or part[0] == "#" else f" {part}"
    return written or '""'


def _atom(atom: Atom) -> str:
    match atom:
        case Symbol(text, "word" | "space"):
            return f"#math.upright({_string(text)});"
        case Symbol(text, "number" | "letter"):
            return text
        case Symbol(text, "operator"):
            return f'class("binary", \\{text})'
        case Symbol(text, "sign"):
            return f'class("normal", \\{text})'
        case Symbol(text):
            return f"\\{text}"
        case Accented(letter, accent):
            return f"{_ACCENTS[accent]}({letter.text})"
        case Scripted(base, below, above):
            scripts = "".join(
                f", {side}: {_row(body)}" for side, body in (("br", below), ("tr", above)) if body
            )
            return f"attach({_atom(base)}{scripts})"
        case Fraction(top, bottom):
            return f"frac({_row(top)}, {_row(bottom)})"
        case Radical(body):
            return f"sqrt({_row(body)})"
        case Fenced(opener, body, closer):
            return f"lr(\\{opener} {_row(body)} \\{closer})"
        case Array(rows):
            return f"mat({'; '.join(', '.join(map(_row, row)) for row in rows)})"
