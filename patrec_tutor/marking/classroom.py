"""Mark a whole class's answers to one problem."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from patrec_tutor.errors import Refusal
from patrec_tutor.marking.marks import Marks, mark
from patrec_tutor.marking.report import Reporter, percent
from patrec_tutor.reading.files import read_text
from patrec_tutor.reading.posed import Posed
from patrec_tutor.render.document import Block, Grid, Heading, Paragraph, Text, View
from patrec_tutor.render.plain import Typist
from patrec_tutor.wording.catalogue import shared

_COMMONEST = 5
_DRAFT = re.compile(r"\.draft(-\d+)?\.txt$")


@dataclass
class Paper:
    name: str
    outcome: Marks | Refusal

    @property
    def is_correct(self) -> bool:
        return isinstance(self.outcome, Marks) and self.outcome.verdict == "correct"


def mark_files(posed: Posed, paths: Iterable[Path]) -> Iterator[Paper]:
    """A file that cannot be opened is reported, and the rest are marked."""
    run = posed.solve()
    marked: dict[str, Marks] = {}
    for path in paths:
        try:
            if _DRAFT.search(path.name):
                raise Refusal(
                    "This is a draft read from a photo. Rename it once the student has confirmed it.",
                    "这是从照片识别出的草稿。请学生确认后改个文件名，再批改。",
                    file=str(path),
                )
            text = read_text(path)
            if text not in marked:
                marked[text] = mark(posed, text, run)
            yield Paper(str(path), marked[text])
        except Refusal as refusal:
            yield Paper(str(path), refusal)


def _row(paper: Paper, view: View) -> tuple[str, str, str, str, str]:
    """The file, the verdict, the score, the first error's line, and what went wrong."""
    marks = paper.outcome
    if isinstance(marks, Refusal):
        return paper.name, "refused", "", "", marks.message(view.language)
    if not marks.errors:
        return paper.name, marks.verdict, f"{percent(marks) / 100:g}", "", ""
    first = marks.errors[0]
    sentence = Typist().inline(Reporter(marks, view).mistake(first))
    return paper.name, marks.verdict, f"{percent(marks) / 100:g}", str(first.line), sentence


def class_document(papers: list[Paper], view: View) -> list[Block]:
    words, language = shared("marking"), view.language
    rows = [_row(paper, view) for paper in papers]
    short = [Path(name).name for name, *_ in rows]
    names = short if len(set(short)) == len(short) else [name for name, *_ in rows]
    cells = [
        [[Text(text)] for text in (name, words["verdicts"][verdict][language], score, line)]
        for name, (_, verdict, score, line, _) in zip(names, rows, strict=True)
    ]
    blocks: list[Block] = [
        Heading([Text(words["headings"]["class"][language])], level=1),
        Grid([[Text(column[language])] for column in words["columns"]], cells),
        *(Paragraph([Text(why)], "doubt", "?") for _, verdict, _, _, why in rows if verdict == "refused"),
    ]
    counts: Counter[str] = Counter()
    for marks in (
        paper.outcome for paper in papers if isinstance(paper.outcome, Marks) and paper.outcome.errors
    ):
        reporter = Reporter(marks, view)
        counts.update(dict.fromkeys((Typist().inline(reporter.mistake(error)) for error in marks.errors), 1))
    if counts:
        blocks.append(Heading([Text(words["headings"]["commonest"][language])]))
    for sentence, count in counts.most_common(_COMMONEST):
        blocks.append(
            Paragraph([Text(words["students"][language].format(count=count) + sentence)], bullet="•")
        )
    return blocks


def class_data(papers: list[Paper], view: View) -> list[dict[str, Any]]:
    def data(outcome: Marks | Refusal) -> dict[str, Any]:
        if isinstance(outcome, Marks):
            return Reporter(outcome, view).data()
        message = outcome.message(view.language)
        return {"verdict": "unreadable", "score": 0.0, "unread": [], "errors": [], "refusal": message}

    return [{"file": paper.name, **data(paper.outcome)} for paper in papers]


def class_csv(papers: list[Paper], view: View) -> bytes:
    """With a byte-order mark, so that Excel reads Chinese, and no cell that it would run as a formula."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["file", "verdict", "score", "first_error_line", "first_error"])
    for paper in papers:
        writer.writerow(
            f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in _row(paper, view)
        )
    return file.getvalue().encode("utf-8-sig", "replace")
