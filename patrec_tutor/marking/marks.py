"""What follows from the best account: errors, remarks, a verdict and a score."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from patrec_tutor.marking import costs
from patrec_tutor.marking.account import Account
from patrec_tutor.marking.affinity import Affinity
from patrec_tutor.marking.alignment import Placing, unexplained
from patrec_tutor.marking.blame import Error, errors_of
from patrec_tutor.marking.certainty import finding
from patrec_tutor.marking.gathering.text import script_of
from patrec_tutor.marking.quantities import FORMULA, SCALAR
from patrec_tutor.marking.search import explored
from patrec_tutor.marking.trial import Bench
from patrec_tutor.marking.vocabulary import general
from patrec_tutor.reading.posed import Posed
from patrec_tutor.steps import Run

Verdict = Literal["correct", "incorrect", "incomplete", "unreadable"]
Mark = Literal["right", "follows", "unread", "wrong"]
_SEVERITY = ("right", "follows", "unread", "wrong")
MOST_MARKS = 10


@dataclass
class Remark:
    line: int | None
    reason: str
    details: dict[str, Any] = field(default_factory=dict)


@dataclass
class Marks:
    posed: Posed
    lines: list[str]
    verdict: Verdict
    score: Fraction
    errors: list[Error]
    remarks: list[Remark]
    marks: dict[int, Mark]
    placings: list[Placing]

    @property
    def unread(self) -> list[int]:
        return sorted(line for line, mark in self.marks.items() if mark == "unread")


def mark(posed: Posed, text: str, run: Run | None = None) -> Marks:
    """`run` is the problem's plain run, for a caller that marks many answers."""
    script = script_of(text, posed)
    bench = Bench(posed, script, run or posed.solve())
    account, dispute = finding(explored(bench))
    errors = errors_of(account)
    unread, doubtful = _unread(account, errors)
    if dispute and not errors:
        disputed = {error.line for error in errors_of(dispute)}
        unread, doubtful = unread | disputed, doubtful | disputed

    marks: dict[int, Mark] = {}
    innocent = account.hypothesis.without(*account.hypothesis.mistakes)
    found: list[tuple[int, Mark]] = [(line, "unread") for line in unread]
    for placing in account.placings:
        follows = errors and placing.fact and not _holds_in(bench, innocent, placing)
        is_checked = placing.fact or _is_sound(placing)
        found += [
            (link.line, "follows" if follows else "right")
            for link in placing.statement.claim.links
            if is_checked
        ]
    found += [(line, "wrong") for error in errors for line in (error.line, *error.repeats)]
    for line, given in found:
        marks[line] = max(marks.get(line, "right"), given, key=_SEVERITY.index)

    verdict: Verdict = "correct"
    if errors:
        verdict = "incorrect"
    elif doubtful or not account.working:
        verdict = "unreadable"
    elif not account.is_complete:
        last = account.working[-1].statement.line
        verdict = "unreadable" if any(line > last for line in unread) else "incomplete"
    score = _score(account, len(marks), len(errors) + len(doubtful))
    return Marks(
        posed, script.lines, verdict, score, errors, list(_remarks(account)), marks, account.placings
    )


def _score(account: Account, lines: int, lost: int) -> Fraction:
    """A mark for each line of mathematics, up to ten, less one for each error; scaled down if unfinished."""
    if not account.working:
        return Fraction(0)
    available = min(lines, MOST_MARKS)
    score = Fraction(max(available - lost, 0), available)
    if account.is_complete or account.stops_early:
        return score
    reached = max(account.trial.position[p.fact] for p in account.working if p.fact) + 1
    return score * min(Fraction(reached, len(account.trial.run.steps)), Fraction(9, 10))


def _holds_in(bench: Bench, hypothesis: Any, placing: Placing) -> bool:
    assert placing.fact
    matches = bench.trial(hypothesis).matches.get(placing.statement, ())
    step, wanted = placing.fact.step, placing.fact
    if step and step.kind.goal:
        return any((m.fact.channel, m.fact.subjects) == (wanted.channel, wanted.subjects) for m in matches)
    return any(match.fact.identity == wanted.identity for match in matches)


def _is_sound(placing: Placing) -> bool:
    """It is no step of the method, but its arithmetic is shown and holds."""
    statement = placing.statement.parent or placing.statement
    return len(statement.claim.links) > 1 and not (statement.broken_link() or statement.quantity.is_equation)


def _unread(account: Account, errors: list[Error]) -> tuple[set[int], set[int]]:
    """The lines that could not be checked, and those of them that hold a labelled value."""
    script, affinity = account.bench.statements.script, account.bench.affinity
    if account.bench.posed.algorithm.reads:
        unread, doubtful = set[int](), set[int]()
    else:
        unread = {line for line in script.unread if not general("empty").search(script.plain[line - 1])}
        doubtful = {line for line, label in script.unread_labels.items() if label.key in affinity.known}
    for placing in account.placings:
        if _is_doubtful(placing, account):
            doubtful.add(placing.statement.line)
            unread.add(placing.statement.line)
        elif _is_unchecked(placing, affinity):
            unread.add(placing.statement.line)
    doubtful &= unread
    wrong = {error.line for error in errors}
    return unread - wrong, doubtful - wrong


def _is_doubtful(placing: Placing, account: Account) -> bool:
    """It may well be a step's value, and is not known to be right."""
    statement, affinity = placing.statement, account.bench.affinity
    is_mislabelled = placing.match and placing.match.fit.conflicts and not statement.quantity.is_distinctive
    if is_mislabelled or statement.claim.broken or placing.doubt >= costs.IN_DOUBT:
        return True
    if placing.fact:
        return False
    if unexplained(statement, affinity) >= min(costs.DECIDED, costs.LABELLED_PART):
        return True
    if placing.doubt >= costs.STRAY_IN_DOUBT and account.patterns.channels(statement):
        return True
    if not _is_unchecked(placing, affinity):
        return False
    is_unusual = statement.quantity.is_distinctive and not account.trial.matches.get(statement)
    return is_unusual or (statement.is_named and statement.quantity.shape != FORMULA)


def _is_unchecked(placing: Placing, affinity: Affinity) -> bool:
    """It fits nothing, and is more than a count in prose or a sum that holds."""
    statement, written = placing.statement, placing.statement.quantity
    if placing.fact or (statement.picks and statement.picks not in affinity.picked) or _is_sound(placing):
        return False
    is_count = not statement.keys or written.value == 0 or general("counters").fullmatch(statement.keys[0])
    return not (written.shape == SCALAR and not written.is_distinctive and is_count)


def _remarks(account: Account) -> Iterator[Remark]:
    for convention in account.hypothesis.conventions:
        yield Remark(None, "convention", {"key": convention.key, "setting": convention.value})
    for change in account.hypothesis.changes:
        if change.reason in ("free", "property", "goes-on"):
            yield Remark(change.statement.line if change.statement else None, change.reason)
        elif change.reason == "choice" and change.step and change.value in change.step.tied():
            yield Remark(change.statement.line if change.statement else None, "tie")
    for placing in account.working:
        if not placing.change and (link := placing.statement.broken_link()):
            yield Remark(link.line, "pen", {"text": link.text})
