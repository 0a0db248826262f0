"""Tables, ruled or merely lined up, square or triangular. Each cell is read with its row and its column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from patrec_tutor.notation.values import Label, Pick, Written
from patrec_tutor.reading.chains import Passage
from patrec_tutor.reading.claims import Mention, Role, Script
from patrec_tutor.reading.drawn import width
from patrec_tutor.reading.layout import Line
from patrec_tutor.reading.phrases import role_of
from patrec_tutor.reading.statements import Setting, read_passage
from patrec_tutor.reading.subjects import Subjects, about

_WIDE_CELL = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\S|(?<=\S) (?=\S))+")
_NARROW_CELL = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|\S)+")
_BLANK = re.compile(r"[-;/\\x×*·.… ]*")
_VALUE = re.compile(r"[-+(\[{√.\d]")
_COUNTS = re.compile(
    r"[kn#]|no\.?|it(?:er\w*)?\.?|step|pass|round|epoch|level|stage|序号|步骤?数?|迭代.*|轮次?数?|次数|k\b.*"
)
_DECISION = re.compile(
    r"(?:new |nearest |assigned |predicted )?(?:class|cluster|centre|center|label)|assign\w*(?: to)?|goes to|decision|nearest|(?:所属|归属|判别|最近)?(?:类别?|簇|聚类|中心)|归[属类入]"
)
_SHORT = 28


class Cell(NamedTuple):
    text: str
    left: int = 0
    right: int = 0


class _Row(NamedTuple):
    number: int
    cells: list[Cell]


@dataclass
class _Header:
    text: str = ""
    mentions: tuple[Mention, ...] = ()
    labels: tuple[Label, ...] = ()

    @property
    def names_samples(self) -> bool:
        return len(self.mentions) == 1 and self.mentions[0].role in ("sample", "group")


class Tables:
    def __init__(self, script: Script, subjects: Subjects) -> None:
        self.script, self.subjects = script, subjects

    def read(self, lines: Sequence[Line], first: int, setting: Setting) -> int:
        """Read the table that starts on this line, if one does, and give the place of the line after it."""
        ruled = _is_ruled(lines, first)
        rows = _ruled_rows(lines, first) if ruled else _aligned_rows(lines, first)
        if not rows:
            return self._bare_triangle(lines, first, setting)
        top, body = rows[0], rows[1:]
        titles = [cell.text for cell in top.cells]
        numbered = _counts_up(titles) or _counts_up(titles[1:])
        valued = [cell for cell in top.cells[1:] if _VALUE.match(cell.text) and not self._set(cell.text)]
        if valued and not (numbered and body and (ruled or _numbers_rows(top, body))):
            if not ruled:
                return self._bare_triangle(lines, first, setting)
            top, body = _Row(0, []), rows
        elif not body:
            return first
        self._read_body(top, body, ruled, setting)
        return first + len(rows)

    def _set(self, text: str) -> frozenset[int] | None:
        if not re.fullmatch(r"\{.*\}|\(.*[A-Za-z].*\)", text):
            return None
        claims = read_passage(Passage(text, [0]), Script([], []), self.subjects, Setting()).claims
        value = claims[0].stated.value if len(claims) == 1 else None
        return value if isinstance(value, frozenset) else None

    def _header(self, text: str, role: Role | None = None) -> _Header:
        if members := self._set(text):
            return _Header("", (about(members),))
        if role and re.fullmatch(r"\(?\d{1,3}(?:, ?\d{1,3})*\)?", text):
            numbers = tuple(map(int, re.findall(r"\d+", text)))
            return _Header("", (Mention(role if len(numbers) == 1 else "group", numbers),))
        found = read_passage(Passage(text, [0]), Script([], []), self.subjects, Setting(decides=False))
        if len(found.claims) == 1 and isinstance(found.claims[0].stated.value, frozenset):
            return _Header("", (about(found.claims[0].stated.value),))
        if len(found.opening) > 1 and re.fullmatch(r"(?:[xX]\d+[+-]?)+", text):
            return _Header("", (about(frozenset(m.numbers[0] for m in found.opening)),))
        header = _Header(text.lower(), found.opening)
        if found.name and not self.subjects.of_name(found.name.head):
            header.labels = tuple(found.name.labels)
        return header

    def _read_body(self, top: _Row, body: list[_Row], ruled: bool, setting: Setting) -> None:
        corner = top.cells[0].text.lower() if top.cells else ""
        pairwise = _numbers_rows(top, body) if top.cells else False
        across: Role | None = "time" if re.search(r"\bt$|时刻", corner) else "sample"
        columns = [self._header(cell.text, across) for cell in top.cells]
        cells = list(top.cells)
        widest = max(len(row.cells) for row in body)
        heads = [self._header(row.cells[0].text) for row in body]
        shifted = bool(columns) and columns[0].names_samples and (pairwise or heads[0].names_samples)
        if columns and not ruled and (widest > len(columns) or shifted):
            columns.insert(0, _Header())
            cells.insert(0, Cell("", -9, -9))
            corner = ""
        down = "sample" if pairwise else "time" if corner == "t" else role_of(corner)
        triangular = len(columns) > 2 and all(column.names_samples for column in columns[1:])
        shrinking = len(body[0].cells) > len(body[-1].cells)
        for row, head in zip(body, heads, strict=True):
            text = row.cells[0].text
            if (
                down
                and text.strip("()").replace(",", "").replace(" ", "").isdecimal()
                and (pairwise or text.isdecimal())
            ):
                head = self._header(text, down)
            counted = text.isdecimal() and (_COUNTS.fullmatch(corner) or not corner)
            is_value = (
                bool(_VALUE.match(text) or "=" in text)
                and not counted
                and not (head.mentions and "=" not in text and not head.text)
            )
            if ruled or len(row.cells) == len(columns) or (triangular and not shrinking and len(body) > 1):
                places = list(range(len(row.cells)))
            elif triangular and shrinking:
                places = [0, *range(len(columns) - len(row.cells) + 1, len(columns))]
            else:
                places = [0, *(_under(cell, cells) for cell in row.cells[1:])]
            self._read_row(
                row, _Header() if is_value or counted else head, columns, places, is_value, setting
            )

    def _read_row(
        self,
        row: _Row,
        head: _Header,
        columns: list[_Header],
        places: list[int],
        all_cells: bool,
        setting: Setting,
    ) -> None:
        subject = head.mentions
        for cell, place in list(zip(row.cells, places, strict=True))[0 if all_cells else 1 :]:
            column = columns[place] if 0 <= place < len(columns) else _Header()
            if _BLANK.fullmatch(cell.text):
                continue
            if cell.text.isdecimal() and _COUNTS.fullmatch(column.text) and place < 2:
                continue
            named = (*subject, *column.mentions)
            roles = {mention.role for mention in named} | (
                {"sample"} if named and named[0].role == "group" else set()
            )
            mentions = (*named, *(mention for mention in setting.mentions if mention.role not in roles))
            headers = " ".join(filter(None, [head.text, column.text]))
            inherited = Setting(mentions, headers or setting.before, column.labels or head.labels, place > 0)
            found = read_passage(Passage(cell.text, [row.number]), self.script, self.subjects, inherited)
            if not any(mention.role == "sample" for mention in subject):
                subject += tuple(m for m in found.opening if m.role == "sample" and m not in mentions)
            for claim in found.claims:
                if (
                    cell.text.isdecimal()
                    and len(cell.text) < 3
                    and place < 2
                    and role_of(column.text) == "sample"
                    and not column.mentions
                ):
                    subject += (Mention("sample", (int(cell.text),)),)
                    continue
                if cell.text in "123456789" and any(_DECISION.fullmatch(h.text) for h in (column, head)):
                    role = "class" if re.search("class|label|类|decision", headers) else "cluster"
                    claim.links = (Written(Pick(role, int(cell.text)), row.number, cell.text),)
                claim.pattern = (
                    f"column {place}|{column.text if not column.names_samples else ''}|{claim.pattern}"
                )
                self.script.claims.append(claim)

    def _bare_triangle(self, lines: Sequence[Line], first: int, setting: Setting) -> int:
        """Rows of numbers that grow or shrink by one, with no headers, are the distances of samples 1, 2, ..."""
        rows: list[list[str]] = []
        for line in lines[first : first + 60]:
            cells = line.text.split()
            if not cells or not all(re.fullmatch(r"[\d.√/()]+\*?", cell) for cell in cells):
                break
            rows.append(cells)
        lengths = [len(row) for row in rows]
        growing = lengths == list(range(1, len(rows) + 1))
        if len(rows) < 3 or not (growing or lengths == list(range(len(rows), 0, -1))):
            return first
        offset = 0 if all(row[-1 if growing else 0].strip("0.") == "" for row in rows) else 1
        for i, row in enumerate(rows, 1):
            for j, text in enumerate(row, 1):
                ends = (i + offset, j) if growing else (i, i + j - 1 + offset)
                inherited = Setting(tuple(Mention("sample", (end,)) for end in ends), setting.before)
                passage = Passage(text, [lines[first + i - 1].number])
                self.script.claims += read_passage(passage, self.script, self.subjects, inherited).claims
        return first + len(rows)


def _is_ruled(lines: Sequence[Line], first: int) -> bool:
    texts = [line.text.strip() for line in lines[first : first + 2]]
    if texts[0].startswith("|") and texts[0].endswith("|") and len(_ruled_cells(texts[0])) > 1:
        return len(texts) > 1 and texts[1].startswith("|") and ("=" not in texts[0] or " | " in texts[0])
    return (
        len(texts) > 1
        and all(" | " in text for text in texts)
        and "=" not in texts[0]
        and "{" not in texts[0]
    )


def _ruled_cells(text: str) -> list[Cell]:
    """A bar within brackets, as in P(x|ω1), and the double bar of a length part no cells."""
    text = text.strip()
    text = text[text.startswith("|") : len(text) - text.endswith("|")]
    spaced = " | " in text
    cells, depth = [""], 0
    for piece in re.findall(
        r"\|\|(?=[A-Za-z])[^|]+\|\||(?<= )\|(?=[A-Za-z])[^| ]+\||." if spaced else ".", text
    ):
        depth = max(0, depth + (piece in "([") - (piece in ")]"))
        if piece == "|" and not depth:
            cells.append("")
        else:
            cells[-1] += piece
    return [Cell(cell.strip()) for cell in cells]


def _ruled_rows(lines: Sequence[Line], first: int) -> list[_Row]:
    rows: list[_Row] = []
    for place in range(first, len(lines)):
        line = lines[place]
        cells = _ruled_cells(line.text) if "|" in line.text else []
        if len(cells) < 2:
            break
        rows.append(_Row(line.number, cells))
    return rows


def _cells(text: str, pattern: re.Pattern[str]) -> list[Cell]:
    return [Cell(m[0], width(text[: m.start()]), width(text[: m.end()])) for m in pattern.finditer(text)]


def _aligned_rows(lines: Sequence[Line], first: int) -> list[_Row]:
    text = lines[first].text
    if (
        first + 1 == len(lines)
        or len(text) > 400
        or re.search(r"[=:,。](?![^({]*[)}])", re.sub(r"\bt ?= ?\d", "", text))
    ):
        return []
    top = _cells(text, _WIDE_CELL)
    narrow = len(top) < 3 and all(
        re.fullmatch(r"[^\W\d]{1,2}_?\d*|[A-Z]+|\d|\{.*\}|\S*\(.*\)|[\u4e00-\u9fff]{1,4}", c.text)
        for c in _cells(text, _NARROW_CELL)
    )
    top = _cells(text, _NARROW_CELL) if narrow and (len(top) == 1 or " " in top[-1].text) else top
    if (
        not top
        or any(len(cell.text) > _SHORT for cell in top)
        or (len(top) == 1 and not (narrow and lines[first].indent > 3))
    ):
        return []
    rows = [_Row(lines[first].number, top)]
    for place in range(first + 1, len(lines)):
        line = lines[place]
        if len(line.text) > 400:
            break
        cells, pieces = _cells(line.text, _WIDE_CELL), _cells(line.text, _NARROW_CELL)
        plain = all(
            _VALUE.match(piece.text) or len(piece.text) < 4 for piece in pieces[1:]
        ) and not re.search(r"[=:。]| [-+×*<>] ", line.text)
        if plain and len(cells) < len(pieces) <= len(top) + 1 and (len(cells) == 1 or len(cells) < len(top)):
            cells = pieces
        alone = len(cells) == 1 and len(cells[0].text) < 6 and any(cells[0].text == cell.text for cell in top)
        if not alone and (
            not 1 < len(cells) <= len(top) + 1 or not any(re.search(r"\d", c.text) for c in cells[1:])
        ):
            if not (len(cells) > 1 and all(_BLANK.fullmatch(cell.text) for cell in cells[1:])):
                break
        rows.append(_Row(line.number, cells))
    return rows if len(rows) > 1 else []


def _counts_up(texts: list[str]) -> bool:
    numbers = [re.findall(r"\d{1,3}", text) for text in texts]
    flat = [int(number) for found in numbers for number in found]
    plain = all(re.fullmatch(r"\(?\d+(?:, ?\d+)*\)?", text) for text in texts)
    return (
        plain
        and len(flat) > 1
        and len(set(flat)) == len(flat)
        and 0 < min(flat) <= 2
        and max(flat) <= len(flat) + 1
    )


def _numbers_rows(top: _Row, body: list[_Row]) -> bool:
    """Whether the rows are headed by the same bare numbers as the columns."""
    names = {cell.text for cell in top.cells}
    heads = [row.cells[0].text for row in body]
    return (
        all(re.fullmatch(r"[\d(), ]+", head) for head in heads)
        and len(set(heads)) == len(heads) > 1
        and len(set(heads) - names) <= 1
    )


def _under(cell: Cell, headers: list[Cell]) -> int:
    def distance(place: int) -> int:
        return min(abs(headers[place].left - cell.left), abs(headers[place].right - cell.right))

    return min(range(1, len(headers)), key=distance, default=-1)
