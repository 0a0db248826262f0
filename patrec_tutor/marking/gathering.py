"""A script's statements about one problem: the reader's claims, and what only the problem reveals."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from patrec_tutor.exact import Vec
from patrec_tutor.marking.by_name import class_announced, condition_of, routes_in
from patrec_tutor.marking.features import FeatureNames
from patrec_tutor.marking.naming import resolved, with_conclusions
from patrec_tutor.marking.quantities import SCALAR, quantity
from patrec_tutor.marking.statements import Statement, statement_of
from patrec_tutor.marking.unknowns import claims_in_unknowns
from patrec_tutor.marking.vocabulary import Vocabulary, general
from patrec_tutor.notation.values import Pick, Route, Written
from patrec_tutor.reading.claims import Claim, Script
from patrec_tutor.reading.posed import Posed
from patrec_tutor.steps import Kind, Run


def gather(script: Script, posed: Posed, run: Run, vocabulary: Vocabulary) -> list[Statement]:
    """In reading order."""
    kinds = sorted({step.kind for step in run.steps}, key=lambda kind: kind.name)
    if reads := posed.algorithm.reads:
        lines = enumerate(script.plain, 1)
        found = [_told(line, text, *told) for line, text in lines for told in reads(posed.problem, text)]
    else:
        entries = [vocabulary.entry((kind.name, "")) for kind in kinds]
        named = {
            symbol
            for entry in entries
            for symbol in [entry.get("label"), *entry.get("symbols", ())]
            if isinstance(symbol, str)
        }
        found = [statement_of(claim) for claim in _claims(script, posed, run, kinds)]
        found = [s for s in found if not (_is_counter(s, named) or _is_diagonal(s) or _is_condition(s))]

    for before, statement in pairwise(found):
        if before.line == statement.line and before.claim.after == statement.claim.before != "":
            before.prose = before.prose.split("¦")[0] + "¦"  # Those words lead up to the next value.
        if _goes_with(before, statement):
            statement.prose = f"{before.prose.split('¦')[0]}{statement.prose}"
    features = FeatureNames(getattr(posed.problem, "features", ()))
    for statement in found:
        _name_features(statement, features)
    found = _with_names(found, script, posed, run, vocabulary)
    for kind in kinds:
        found += _verdicts(script, kind, vocabulary)
        announces = vocabulary.entry((kind.name, "")).get("announces", ())
        if kind.picks == "feature" and (choice := features.announced(script.plain, announces)):
            found.append(_told(choice[0], choice[1], kind.name, Pick("", choice[2])))

    found.sort(key=lambda statement: statement.claim.links[0].line)
    for statement in [s for s in found if s.picks][-1:]:
        statement.is_last_pick = True
    _tie_decisions_to_points(found, getattr(posed.problem, "points", ()))
    return found


def _claims(script: Script, posed: Posed, run: Run, kinds: list[Kind]) -> list[Claim]:
    formulas = claims_in_unknowns(script, run)
    taken = {link.line for claim in formulas for link in claim.links}
    claims = [claim for claim in script.claims if claim.line not in taken or claim.stated.value != 0]
    has_groups = any(type(step.value) in (tuple, frozenset) for step in run.steps[-2000:])
    claims = resolved(claims, script, posed.problem, run, has_groups)
    if any(kind.goal and kind.picks == "class" for kind in kinds):
        claims = with_conclusions(
            claims, script, len({s.subject for s in run.steps if s.kind.goal and s.kind.picks == "class"})
        )
    choices = [step.value for step in run.steps[:2000] if step.kind.picks and isinstance(step.value, int)]
    placed = {(c.line, c.stated.text) for c in claims if _is_no_choice(c, max(choices, default=0) + 2)}
    if classes := len(getattr(posed.problem, "class_names", ()) or getattr(posed.problem, "classes", ())):
        claims = [c for c in claims if not _is_no_class(c, classes)]
    if any(kind.picks == "state" for kind in kinds):
        claims = list(map(_as_route, claims))
    return [claim for claim in claims if (claim.line, claim.stated.text) not in placed] + formulas


def _is_no_choice(claim: Claim, most: int) -> bool:
    """It only reads as a choice or a cluster: "centre 9", "x4 is the third centre", "ω1 costs"."""
    pick = claim.stated.value
    if isinstance(pick, frozenset) and general("elsewhere").search(claim.after.strip()):
        return True
    if isinstance(pick, frozenset):
        return (
            len(pick) == 1
            and "{" not in claim.stated.text
            and bool(general("centre").search(claim.before[-12:]))
        )
    if isinstance(pick, Pick) and general("others").search(claim.before):
        return True
    if isinstance(pick, Pick) and not claim.labels and general("valued").fullmatch(claim.after.strip()):
        return True
    if not isinstance(pick, Pick) or pick.role != "cluster":
        return False
    return (pick.number or 0) > most or bool(
        general("becoming").search(f"{claim.before} {claim.stated.text}")
    )


def _is_no_class(claim: Claim, classes: int) -> bool:
    pick = claim.stated.value
    return isinstance(pick, Pick) and pick.role == "class" and (pick.number or 0) > classes


def _as_route(claim: Claim) -> Claim:
    """Small whole numbers listed after a word such as "path"."""
    stops = claim.stated.value
    if not (isinstance(stops, Vec) and general("paths").search(claim.before[-24:])):
        return claim
    if not all(stop.is_Integer and 0 < stop < 10 for stop in stops):
        return claim
    return replace(claim, links=(replace(claim.stated, value=Route(tuple(map(int, stops)))),), parts=())


def _goes_with(before: Statement, statement: Statement) -> bool:
    """The words before "(1, 2) and (7, 6)" name both."""
    is_alike = (before.line, before.quantity.shape) == (statement.line, statement.quantity.shape)
    return is_alike and not statement.keys and statement.claim.before in ("", "and", "和", "与", "及")


def _is_counter(statement: Statement, named: set[str]) -> bool:
    """`k = 3` numbers a step, unless the method has a quantity of that name."""
    key, value = statement.keys[0] if len(statement.keys) == 1 else "", statement.quantity.value
    is_list = isinstance(value, Vec) and statement.claim.loose
    is_whole = len(statement.claim.links) == 1 and (is_list or getattr(value, "is_Integer", False))
    if not (is_whole and general("counters").fullmatch(key)):
        return False
    label = statement.claim.labels[0]
    return not label.indices and label.text.strip() not in named


def _is_condition(statement: Statement) -> bool:
    """The `g = 0` of "set g = 0" and "g = 0 at x = 3"."""
    claim = statement.claim
    is_zero = statement.quantity.shape == SCALAR and statement.quantity.value == 0 and len(claim.links) == 1
    is_set = general("setting").search(claim.before) or general("solving").fullmatch(claim.after)
    return bool(is_zero and claim.labels and is_set)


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
