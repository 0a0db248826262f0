"""A script's claims, prepared for matching."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby

from patrec_tutor.exact import Mat, Number, Vec
from patrec_tutor.marking.by_name import class_announced, condition_of, routes_in
from patrec_tutor.marking.features import FeatureNames
from patrec_tutor.marking.naming import resolved, with_last_word
from patrec_tutor.marking.quantities import GROUP, SCALAR, Quantity, agreement, as_written, quantity
from patrec_tutor.marking.unknowns import claims_in_unknowns
from patrec_tutor.marking.vocabulary import Vocabulary, general
from patrec_tutor.notation.evaluate import unknown
from patrec_tutor.notation.values import Equation, Pick, Route, Written
from patrec_tutor.reading.claims import Claim, Script
from patrec_tutor.reading.posed import Posed
from patrec_tutor.steps import Kind, Run

_SAME_ROLE = {"cluster": "class"}
_LINK_SLACK = 0.02
_CLAUSE_END = re.compile(r"[(,;.。]")


def role_of(role: str) -> str:
    return _SAME_ROLE.get(role, role)


@dataclass(eq=False)
class Statement:
    claim: Claim
    quantity: Quantity
    parent: Statement | None = None
    parts: list[Statement] = field(default_factory=list)
    kind: str | None = None
    """The kind of step that it is certainly about."""
    order: int = 0
    is_last_pick: bool = False
    point: int | None = None
    """The pattern that a decision is certainly about."""
    option: str | None = None
    """The value of a feature that its label names."""

    def __post_init__(self) -> None:
        claim = self.claim
        self.keys = tuple(label.key for label in claim.labels if label.key)
        self.prose = f"{claim.before} ¦ {_CLAUSE_END.split(claim.after)[0][:12]}"
        indices = claim.labels[0].indices if claim.labels else ()
        self.indices = [index.digits for index in indices if index.digits.isdigit()]
        self.subscripts = [i.digits for i in indices if i.digits.isdigit() and not i.timed]
        self.mentions: dict[str, list[tuple[int, ...]]] = defaultdict(list)
        for mention in claim.mentions:
            self.mentions[role_of(mention.role)].append(mention.numbers)
        self.is_miscalculated = self.parent is None and self.broken_link() is not None
        stated = claim.stated.value
        self.picks = role_of(stated.role) if isinstance(stated, Pick) else None

    @property
    def is_passing_mention(self) -> bool:
        """Samples named together in a sentence, which need not be a cluster."""
        is_bare = not (self.keys or self.mentions.get("class") or self.parent)
        return self.quantity.shape == GROUP and is_bare and self.claim.stated.text[:1] not in "{(["

    @property
    def line(self) -> int:
        return self.claim.line

    def broken_link(self, last_only: bool = False) -> Written | None:
        """The first link that does not equal the value stated."""
        for link in self.claim.links[-2 if last_only else 0 : -1]:
            if not links_agree(as_written(link), self.quantity):
                return link
        return None


def links_agree(earlier: Quantity, later: Quantity) -> bool:
    if (
        earlier.shape != later.shape
        or later.is_equation
        or not (earlier.entries or earlier.shape == ("formula",))
    ):
        return True
    if agreement(later, earlier) is not None:
        return True
    if not earlier.units:
        return False
    size = max(map(abs, later.floats), default=0)
    pairs = zip(earlier.floats, later.floats, strict=True)
    return agreement(earlier, later) is not None or all(abs(a - b) <= _LINK_SLACK * size for a, b in pairs)


def _statement(claim: Claim, parent: Statement | None = None) -> Statement:
    value, stated = claim.stated.value, claim.stated
    plain = Pick("", value.number) if isinstance(value, Pick) else value
    statement = Statement(claim, as_written(replace(stated, value=plain)), parent)
    if parent:
        return statement
    parts = list(claim.parts)
    if isinstance(value, Mat) and not parts:
        width = len(value[0])
        units = [stated.units[i * width : (i + 1) * width] for i in range(len(value))]
        rows = (Written(row, stated.line, stated.text, own) for row, own in zip(value, units, strict=True))
        parts = [replace(claim, links=(row,)) for row in rows]
    elif type(value) is tuple:
        parts = [replace(claim, links=(replace(stated, value=group),), loose=True) for group in value]
    elif statement.quantity.shape == SCALAR and claim.labels and (axis := _axis(claim.labels[-1].text)):
        # `x1 = 2` is also the equation of a boundary.
        parts = [
            replace(claim, links=(replace(stated, value=Equation(axis - value)),), labels=(), mentions=())
        ]
    statement.parts = [_statement(part, statement) for part in parts]
    return statement


def _axis(label: str) -> Number | None:
    variable = unknown(label.strip())
    return variable if variable is not None and variable.name.startswith("x") else None


class Statements:
    """In reading order, and indexed by value."""

    def __init__(self, script: Script, posed: Posed, run: Run, vocabulary: Vocabulary) -> None:
        self.script = script
        reads = posed.algorithm.reads
        kinds = sorted({step.kind for step in run.steps}, key=lambda kind: kind.name)
        formulas = claims_in_unknowns(script, run)
        taken = {link.line for claim in formulas for link in claim.links}
        claims = [claim for claim in script.claims if claim.line not in taken or claim.stated.value != 0]
        has_groups = any(type(step.value) in (tuple, frozenset) for step in run.steps[-2000:])
        claims = resolved(claims, posed.problem, has_groups)
        if any(kind.goal and kind.picks == "class" for kind in kinds):
            claims = with_last_word(claims, script)
        choices = [s.value for s in run.steps[:2000] if s.kind.picks and isinstance(s.value, int)]
        placed = {(c.line, c.stated.text) for c in claims if _is_no_choice(c, max(choices, default=0) + 2)}
        claims = [claim for claim in claims if (claim.line, claim.stated.text) not in placed]
        found = [] if reads else [_statement(claim) for claim in claims + formulas]
        named = {symbol for kind in kinds for symbol in vocabulary.names((kind.name, "")).symbols}
        found = [
            statement for statement in found if not (_is_counter(statement, named) or _is_diagonal(statement))
        ]
        features = FeatureNames(getattr(posed.problem, "features", ()))
        for statement in found:
            _name_features(statement, features)
        found = _with_names(found, script, posed, run, vocabulary)
        for line, text in enumerate(script.plain, 1):
            found += (
                [_told(line, text, kind, value) for kind, value in reads(posed.problem, text)]
                if reads
                else []
            )
        for kind in kinds:
            found += _verdicts(script, kind, vocabulary)
            announces = vocabulary.entry((kind.name, "")).get("announces", ())
            if choice := features.announced(script.plain, announces):
                found.append(_told(choice[0], choice[1], kind.name, Pick("", choice[2])))
        self.all = sorted(found, key=lambda statement: statement.claim.links[0].line)
        for statement in [s for s in self.all if s.picks][-1:]:
            statement.is_last_pick = True
        _tie_decisions_to_points(self.all, getattr(posed.problem, "points", ()))

        self.each = [one for statement in self.all for one in (statement, *statement.parts)]
        self._by_shape: dict[Hashable, list[Statement]] = defaultdict(list)
        for order, statement in enumerate(self.each):
            statement.order = order
            self._by_shape[statement.quantity.shape].append(statement)
        self.alike = Counter((s.claim.pattern, s.quantity.shape) for s in self.each)
        units = [unit for statement in self.each for unit in statement.quantity.units]
        self.finest: Fraction | None = min(units, default=None)

        scalars = self._by_shape[SCALAR]
        self._decimals = [s for s in scalars if s.quantity.units]
        self._exact = sorted((s for s in scalars if not s.quantity.units), key=lambda s: s.quantity.floats[0])
        self._keys = [s.quantity.floats[0] for s in self._exact]
        self._reaches = [(s.quantity.floats[0], 3.01 * float(s.quantity.units[0]), s) for s in self._decimals]

    def shaped_like(self, expected: Quantity) -> list[Statement]:
        return self._by_shape.get(expected.shape, [])

    def near(self, expected: Quantity, up_to: str | None) -> list[Statement]:
        """The statements that could agree with a value."""
        if expected.shape != SCALAR or up_to == "sign":
            return self.shaped_like(expected)
        value = expected.floats[0]
        reach = abs(value) * 1e-9 + 1e-40
        exact = self._exact[bisect_left(self._keys, value - reach) : bisect_right(self._keys, value + reach)]
        return exact + [s for written, unit, s in self._reaches if abs(written - value) <= unit + reach]


def _is_no_choice(claim: Claim, most: int) -> bool:
    """It reads as a choice of cluster, but tells where a centre is: "centre 9", "x4 is the third centre"."""
    pick = claim.stated.value
    if not isinstance(pick, Pick) or pick.role != "cluster":
        return False
    return (pick.number or 0) > most or bool(
        general("becoming").search(f"{claim.before} {claim.stated.text}")
    )


def _is_counter(statement: Statement, named: set[str]) -> bool:
    """`k = 3` numbers a step, unless the method has a quantity of that name."""
    key, value = statement.keys[0] if len(statement.keys) == 1 else "", statement.quantity.value
    is_list = isinstance(value, Vec) and statement.claim.loose
    is_whole = len(statement.claim.links) == 1 and (is_list or getattr(value, "is_Integer", False))
    if not (is_whole and general("counters").fullmatch(key)):
        return False
    label = statement.claim.labels[0]
    return not label.indices and (key not in named or label.text.strip() == "k")


def _is_diagonal(statement: Statement) -> bool:
    """The 0 where a table's row meets its own column."""
    headers = statement.claim.before.split()
    is_own = len(headers) == 2 and headers[0] == headers[1]
    return is_own and statement.quantity.shape == SCALAR and statement.quantity.value == 0


def _told(line: int, text: str, kind: str, value: object) -> Statement:
    if type(value) is tuple:
        value = Route(value)
    return Statement(Claim((Written(value, line, text.strip()),)), quantity(value), kind=kind)


def _name_features(statement: Statement, features: FeatureNames) -> None:
    for label in statement.claim.labels[:1]:
        key, named = features.in_label(label.text)
        statement.keys = (key, *statement.keys) if key else statement.keys
        statement.mentions["feature"] += [(j,) for j in named[-1:]]


def _with_names(
    found: list[Statement], script: Script, posed: Posed, run: Run, vocabulary: Vocabulary
) -> list[Statement]:
    """Add what the script says through the names of classes, feature values and states."""
    classes, states = (getattr(posed.problem, key, ()) for key in ("class_names", "states"))
    options = frozenset(own.casefold() for s in run.steps for own in s.subject if isinstance(own, str))
    kinds = {step.kind.picks: step.kind.name for step in run.steps}
    announces = vocabulary.entry((kinds["class"], "")).get("announces", ()) if "class" in kinds else ()
    for statement in found if announces else ():
        labels = statement.claim.labels
        if labels and (condition := condition_of(labels[0].text, classes, options)):
            statement.keys, statement.option = (condition.key,), condition.option
            statement.mentions["class"] = [(condition.owner,)]
            statement.indices, statement.subscripts = [], []
    decided = {statement.line for statement in found if statement.picks}
    for line, text in enumerate(script.plain, 1):
        for route in routes_in(text, states) if "state" in kinds else ():
            found.append(_told(line, text, kinds["state"], route))
        if line not in decided and (own := class_announced(text, classes, announces)):
            found = [s for s in found if s.line != line or s.keys not in (("y",), ("ŷ",))]
            found.append(_told(line, text, kinds["class"], Pick("", own)))
    return found


def _tie_decisions_to_points(statements: list[Statement], points: tuple[object, ...]) -> None:
    """A decision is about a pattern if that is the only one written out since the decision before."""
    numbers = {x: n for n, x in enumerate(points, 1) if isinstance(x, Vec) and points.count(x) == 1}
    named: set[int | None] = set()
    for _, group in groupby(statements, key=lambda statement: statement.line):
        line = list(group)
        for statement in line:
            value = statement.quantity.value
            x = Vec([value]) if statement.quantity.shape == SCALAR and statement.keys == ("x",) else value
            if isinstance(x, Vec) and x in numbers and statement.keys in ((), ("x",)):
                named.add(numbers[x] if len(statement.claim.links) == 1 else None)
        if decisions := [statement for statement in line if statement.picks]:
            if len(named) == len(decisions) == 1:
                decisions[0].point = named.pop()
            named = set()


def _verdicts(script: Script, kind: Kind, vocabulary: Vocabulary) -> Iterator[Statement]:
    """The last sentence that announces the outcome of a test, where that is an answer: "not separable"."""
    entry = vocabulary.entry((kind.name, ""))
    if not kind.goal or kind.about or "no" not in entry:
        return
    for line in range(len(script.plain), 0, -1):
        for sentence in reversed(re.split(r"[.;。；!](?!\d)", script.plain[line - 1])):
            said = vocabulary.outcome(kind.name, sentence)
            if said is not None and not general("supposing").search(sentence):
                yield _told(line, sentence, kind.name, said)
                return
