"""What follows from the best account: errors, remarks, a verdict and a score."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from patrec_tutor.marking.account import Account
from patrec_tutor.marking.alignment import Placing
from patrec_tutor.marking.facts import Fact
from patrec_tutor.marking.hypothesis import Change
from patrec_tutor.marking.quantities import SCALAR, agreement, as_written
from patrec_tutor.marking.search import best_account
from patrec_tutor.marking.trial import Bench, Trial
from patrec_tutor.marking.vocabulary import general
from patrec_tutor.reading.posed import Posed
from patrec_tutor.reading.script import read_script
from patrec_tutor.steps import Run, Step

Verdict = Literal["correct", "incorrect", "incomplete", "unreadable"]
Mark = Literal["right", "follows", "unread", "wrong"]
_SEVERITY = ("right", "follows", "unread", "wrong")
MOST_MARKS = 10


@dataclass
class Error:
    line: int
    reason: str
    """A change's reason, or `arithmetic` for a chain that does not hold."""
    step: Step | None = None
    """With the value that it should have had."""
    slips: tuple[str, ...] = ()
    written: Any = None
    expected: Any = None
    fact: Fact | None = None
    repeats: list[int] = field(default_factory=list)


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
    script = read_script(text, posed.names)
    bench = Bench(posed, script, run or posed.solve())
    account = best_account(bench)
    errors = _errors(account)
    unread, doubtful = _unread(account, errors)

    marks: dict[int, Mark] = {}
    innocent = account.hypothesis.without(*(c for c in account.hypothesis.changes if c.is_mistake))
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


def _errors(account: Account) -> list[Error]:
    errors = [
        e for change in account.hypothesis.changes if change.is_mistake and (e := _error(account, change))
    ]
    if account.stops_early and account.declaration:
        reached = max(placing.round for placing in account.working)
        tests = [step for step in account.trial.run.steps if step.kind.stops and step.round >= reached]
        errors.append(Error(account.declaration, "stop", next(iter(tests), None)))
    for placing in account.placings:
        statement = placing.statement
        link = None if placing.fact else statement.broken_link(last_only=True)
        if link and link.worked and not statement.claim.stated.worked and not statement.claim.broken:
            errors.append(
                Error(statement.line, "arithmetic", written=statement.quantity.value, expected=link.value)
            )

    firsts: dict[Hashable, Error] = {}
    distinct = []
    for error in sorted(errors, key=lambda error: error.line):
        same: list[Hashable] = [(error.step.kind.name, slip) for slip in error.slips] if error.step else []
        same += [(error.line, error.step.key if error.step else None), (error.reason == "stop" or id(error),)]
        same += (
            [("value", error.fact.channel[1:], repr(error.written), repr(error.expected))]
            if error.fact
            else []
        )
        if first := next((firsts[key] for key in same if key in firsts), None):
            first.repeats.append(error.line)
        else:
            distinct.append(error)
        firsts |= dict.fromkeys(same, first or error)
    return distinct


def _error(account: Account, change: Change) -> Error | None:
    if change.statement and change.fact:
        written, expected = change.statement.quantity, change.fact.quantity
        line = change.statement.line
        for link in reversed(change.statement.claim.links[:-1]):
            earlier = as_written(link)
            if earlier.shape != written.shape or agreement(earlier, expected, change.fact.up_to) is not None:
                break
            line = link.line if agreement(written, earlier) is not None else line
        for statement, fact, *_ in account.working:
            same_step = fact and fact.step and change.step and fact.step.key == change.step.key
            if same_step and written.is_distinctive and agreement(statement.quantity, written) == 0:
                line = min(line, statement.line)
        return Error(
            line, change.reason, change.step, change.slips, written.value, expected.value, change.fact
        )

    assert change.step
    if change.reason == "stop":
        line = account.declaration or account.placings[-1].statement.line
        return Error(line, "stop", change.step, change.slips)
    without = account.hypothesis.without(change)
    truth = account.bench.trial(without)
    pairs = zip(truth.run.steps, account.trial.run.steps, strict=False)
    place, step = next(((i, a) for i, (a, b) in enumerate(pairs) if a.value != b.value), (0, change.step))
    if isinstance(step.value, bool) and step.subject:
        # The decision stands on the line of the value that it was taken on.
        for placing in account.working:
            before = placing.fact and placing.fact.step
            if before and (before.round, before.subject) == (step.round, step.subject):
                return Error(placing.statement.line, "hidden", step, change.slips, not step.value, step.value)
    for placing in account.working:
        fact = placing.fact
        if fact and account.trial.position[fact] >= place and _is_consequence(placing, truth):
            right = next((f for f in truth.facts if f.identity == fact.identity), None)
            is_written = right and right.step and right.step.kind is step.kind
            return Error(
                _first_wrong_link(placing),
                "wrong" if is_written else "hidden",
                right.step if right and is_written else step,
                change.slips,
                placing.statement.quantity.value,
                right.quantity.value if right else None,
                right,
            )
    return None


def _is_consequence(placing: Placing, truth: Trial) -> bool:
    """Without the slip, nothing in its round would explain the statement as well."""
    assert placing.fact and placing.fact.step
    round, cost = placing.fact.step.round, placing.match.cost if placing.match else 0.0
    is_named = bool(placing.match and placing.match.fit.by_label and placing.match.fit.by_words)
    others = [m for m in truth.matches.get(placing.statement, ()) if m.fit.by_words or not is_named]
    return not any(m.fact.step and m.fact.step.round == round and m.cost <= cost + 1 for m in others)


def _first_wrong_link(placing: Placing) -> int:
    statement = placing.statement
    alike = [
        link for link in statement.claim.links if agreement(statement.quantity, as_written(link)) is not None
    ]
    return alike[0].line if alike else statement.line


def _is_sound(placing: Placing) -> bool:
    """It is no step of the method, but its arithmetic is shown and holds."""
    links = placing.statement.claim.links
    return len(links) > 1 and not placing.statement.broken_link()


def _unread(account: Account, errors: list[Error]) -> tuple[set[int], set[int]]:
    """The lines that could not be checked, and those of them that hold a labelled value."""
    script, affinity = account.bench.statements.script, account.bench.affinity
    if account.bench.posed.algorithm.reads:
        unread, doubtful = set[int](), set[int]()
    else:
        unread = set(script.unread)
        doubtful = {line for line, label in script.unread_labels.items() if label.key in affinity.known}
    for placing in account.placings:
        statement = placing.statement
        if placing.fact and not statement.claim.broken:
            continue
        is_plain_count = statement.quantity.shape == SCALAR and not statement.quantity.is_distinctive
        is_named = placing.cost >= 6 or statement.claim.broken
        is_counter = is_plain_count and (
            not statement.keys or general("counters").fullmatch(statement.keys[0])
        )
        if is_named or not (is_counter or _is_sound(placing)):
            unread.add(statement.line)
            doubtful |= {statement.line} if is_named or statement.keys else set()
    wrong = {error.line for error in errors}
    return unread - wrong, doubtful - wrong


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
