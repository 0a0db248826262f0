"""Samples and classes that a script names in ways that only the problem can resolve."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import sympy

from patrec_tutor.algorithms.problem import Problem
from patrec_tutor.exact import Mat, Vec
from patrec_tutor.marking.vocabulary import general
from patrec_tutor.notation.labels import read_label
from patrec_tutor.notation.values import Pick, Written
from patrec_tutor.reading.claims import Claim, Mention, Script
from patrec_tutor.reading.cues import is_negated
from patrec_tutor.steps import Run

_CALL = re.compile(
    r"(?P<name>[^\W\d][\w{}]{0,5}) ?\((?P<at>-?\d{1,6}(?:\.\d{1,6})?(?:, ?-?\d{1,6}(?:\.\d{1,6})?)*)\)"
)
_IS_FUNCTION = re.compile(r"[Kgfp][\w{}]*|d")
_CALLED = r"(?:\b(?:class|label|predict\w*|classif\w+ (?:it )?as):?|类别[为是]?|判[定别]?为|预测为|属于|归为)"


def resolved(
    claims: Sequence[Claim], script: Script, problem: Problem, run: Run, has_groups: bool
) -> list[Claim]:
    samples, points = (_numbered(enumerate(getattr(problem, key, ()), 1)) for key in ("samples", "points"))
    claims = [_with_name_as_sample(_as_pick(claim), script.names) for claim in claims]
    if has_groups and samples:
        claims = _as_groups(claims, samples)
    if (
        has_groups
        and (count := len(getattr(problem, "samples", ()) or getattr(problem, "distances", ()))) < 10
    ):
        claims = [_with_digits_as_group(claim, count) for claim in claims]
    set_out = (step for step in run.steps[:2000] if not step.round and step.kind.about == ("sample",))
    rows = {} if has_groups else _numbered((step.subject[0], step.value) for step in set_out)
    claims = claims if has_groups else list(map(_with_z_as_sample, claims))
    claims = _with_values_as_numbers(claims, samples)
    for role, numbered in (("sample", rows | samples), ("point", points)):
        claims = _with_mentions([_with_argument(claim, role, numbered) for claim in claims], role, numbered)
    return claims


def names_given(script: Script, problem: Problem) -> list[str]:
    """The letters by which the script itself names all the samples: "call them A(0, 1), B(2, 2), ..."."""
    samples = _numbered(enumerate(getattr(problem, "samples", ()), 1))
    for x, numbers in list(samples.items()):
        samples |= {side * Vec(y): numbers for y in ([*x, 1], [1, *x]) for side in (1, -1)}
    names = {
        samples[claim.stated.value][0]: claim.labels[0].text.strip()
        for claim in reversed(script.claims)
        if isinstance(claim.stated.value, Vec) and claim.stated.value in samples
        if claim.labels and re.fullmatch("[A-Z]", claim.labels[0].text.strip())
    }
    letters = sorted(set(names.values()))
    if len(letters) < 2 or any(name != chr(ord("A") + i - 1) for i, name in names.items()):
        return []
    return [chr(ord("A") + i) for i in range(min(len(problem.samples), 26))]  # type: ignore[attr-defined]


def _numbered(vectors: Iterable[tuple[Any, Any]]) -> dict[Vec, list[int]]:
    numbered = defaultdict(list)
    for i, vector in vectors:
        if isinstance(vector, Vec):
            numbered[vector].append(i)
    return dict(numbered)


def _with_digits_as_group(claim: Claim, count: int) -> Claim:
    """Of nine samples or fewer, `(45)` and the 45 of `d(3, 45)` are samples 4 and 5 together."""

    def group(text: str) -> tuple[int, ...]:
        members = sorted(set(map(int, text))) if text.isascii() and text.isdecimal() else []
        return (
            tuple(members) if len(members) == len(text) > 1 and 0 < members[0] <= members[-1] <= count else ()
        )

    mentions = tuple(
        Mention("group", members) if own.role == "sample" and (members := group(str(own.numbers[0]))) else own
        for own in claim.mentions
    )
    text = claim.stated.text
    if not claim.labels and text[0] + text[-1] == "()" and (members := group(text[1:-1])):
        return _with_value(claim, frozenset(members))
    return replace(claim, mentions=mentions) if mentions != claim.mentions else claim


def _with_name_as_sample(claim: Claim, names: Sequence[str]) -> Claim:
    """The B of `B = (2, 3)` is x2, and not the b of a bias; that of `B: 6` is only what the 6 is about."""
    name = claim.labels[0].text.strip() if len(claim.labels) == 1 else ""
    if name not in names or not isinstance(claim.stated.value, Vec | sympy.Expr):
        return claim
    labels = (read_label(f"x{names.index(name) + 1}"),) if isinstance(claim.stated.value, Vec) else ()
    return replace(claim, labels=labels, parts=tuple(replace(part, labels=labels) for part in claim.parts))


def _with_z_as_sample(claim: Claim) -> Claim:
    """Where there are no centres, the z3 of `w·z3` is a sample."""
    named = {index.digits for label in claim.labels for index in label.indices if index.letter == "z"}
    mentions = tuple(
        Mention("sample", own.numbers) if own.role == "cluster" and str(own.numbers[0]) in named else own
        for own in claim.mentions
    )
    return replace(claim, mentions=mentions) if mentions != claim.mentions else claim


def _with_values_as_numbers(claims: list[Claim], samples: dict[Vec, list[int]]) -> list[Claim]:
    """On a line, "sample 0" may be the sample whose value is 0: so it is where no sample has that number."""
    named = {m.numbers[0] for claim in claims for m in claim.mentions if m.role == "sample"}
    count = sum(map(len, samples.values()))
    if all(0 < n <= count for n in named) or not all(Vec([n]) in samples for n in named):
        return claims

    def numbered(mention: Mention) -> Mention:
        return Mention("sample", (samples[Vec(mention.numbers)][0],)) if mention.role == "sample" else mention

    return [replace(claim, mentions=tuple(map(numbered, claim.mentions))) for claim in claims]


def _with_argument(claim: Claim, role: Any, numbered: dict[Vec, list[int]]) -> Claim:
    """`d(-3, 1)` is d(x) at the pattern with those coordinates."""
    called = _CALL.fullmatch(claim.labels[0].text.strip()) if claim.labels else None
    if not called or (role == "sample" and called["name"][0] in "dD"):
        return claim
    x = Vec(sympy.Rational(entry) for entry in called["at"].split(","))
    if len(numbered.get(x, ())) != 1 or (len(x) == 1 and not _IS_FUNCTION.fullmatch(called["name"])):
        return claim
    others = (mention for mention in claim.mentions if mention.role not in ("sample", "group", role))
    label = read_label(f"{called['name']}(x)")
    return replace(
        claim, labels=(label, *claim.labels[1:]), mentions=(Mention(role, (numbered[x][0],)), *others)
    )


def _with_value(claim: Claim, value: Any) -> Claim:
    return replace(claim, links=(replace(claim.stated, value=value, units=()),), parts=())


def _as_pick(claim: Claim) -> Claim:
    """A whole number in a column headed "class" is a class."""
    value = claim.stated.value
    is_small = getattr(value, "is_Integer", False) and 0 < value < 10 and len(claim.links) == 1  # type: ignore[operator]
    is_class = is_small and not claim.labels and general("class-column").search(claim.before.strip())
    return _with_value(claim, Pick("class", int(value))) if is_class else claim  # type: ignore[arg-type]


def _as_groups(claims: list[Claim], samples: dict[Vec, list[int]]) -> list[Claim]:
    """Sets that list the samples themselves, `{(0, 0), (1, 1)}` or `{2, 4, 9}`, and not their numbers."""

    def members(claim: Claim) -> list[Vec]:
        value, text = claim.stated.value, claim.stated.text
        if not text.startswith("{") or any(character.isalpha() and character != "T" for character in text):
            return []
        if isinstance(value, Vec | frozenset):
            return [value] if value in samples else [Vec([entry]) for entry in value]  # type: ignore[list-item]
        return (
            list(value) if isinstance(value, Mat) else [Vec([value])] if hasattr(value, "is_number") else []
        )

    listed = {claim: members(claim) for claim in claims}
    numbered = [claim for claim in claims if isinstance(claim.stated.value, frozenset) and listed[claim]]
    are_values = all(member in samples for claim in numbered for member in listed[claim])
    return [
        _with_value(claim, frozenset(i for member in own for i in samples[member]))
        if own and all(member in samples for member in own) and (are_values or claim not in numbered)
        else claim
        for claim, own in listed.items()
    ]


def _with_mentions(claims: list[Claim], role: Any, numbered: dict[Vec, list[int]]) -> list[Claim]:
    """`At (0, 2): …` says which pattern the rest of its line is about."""
    found, subject, heading, line = [], None, None, 0
    decided = {
        claim
        for claim, after in pairwise(claims)
        if role == "point" and claim.line == after.line and isinstance(after.stated.value, Pick)
    }
    decisions = Counter(claim.line for claim in claims if isinstance(claim.stated.value, Pick))
    alone = Counter(claim.line for claim in claims)
    for claim in claims:
        value = claim.stated.value
        opens = claim.line != line or claim.after.lstrip().startswith(":") or claim in decided
        heading = None if decisions[claim.line] > 1 else heading
        subject, line = subject if claim.line == line else heading, claim.line
        is_given = isinstance(value, Vec) and len(numbered.get(value, ())) == 1 and len(claim.links) == 1
        if is_given and opens and (not claim.labels or role == "point"):
            subject = Mention(role, (numbered[value][0],))  # type: ignore[index]
            heading = subject if role == "point" and alone[claim.line] == 1 and len(numbered) > 1 else None
        elif is_given or (heading and claim.line > found[-1].line + 1):
            subject = heading = None
        if subject and not any(label.indices for label in claim.labels if label.key == "x"):
            mentions = (subject, *(m for m in claim.mentions if m.role != role or claim.labels))
            claim = replace(
                claim, mentions=mentions, parts=tuple(replace(p, mentions=mentions) for p in claim.parts)
            )
        found.append(claim)
    return found


def with_classes_numbered(text: str, problem: Problem) -> str:
    """Put ω1, ω2, ... for the classes' own names, so that `P(link | spam)` and "predict B" can be read."""
    names = {name: i for i, name in enumerate(getattr(problem, "class_names", ()), 1)}
    samples = (value for row in getattr(problem, "samples", ()) for value in row if isinstance(value, str))
    taken = {*getattr(problem, "features", ()), *getattr(problem, "names", ()), *samples}
    for name in sorted(names, key=len, reverse=True):
        spelled, omega = re.escape(name), f"ω{names[name]}"
        if name.lower().lstrip("wωc_") == str(names[name]):
            continue
        if re.fullmatch(r"[-+]?\d+", name):
            if len(names) == 2 and int(name) < 2:
                signed = rf"\+?{abs(int(name))}" if int(name) > 0 else spelled.replace("\\-", "[-−]")
                text = re.sub(rf"({_CALLED} ?){signed}(?![\d.]\d|[\d/])", rf"\g<1>{omega}", text, flags=re.I)
        elif name in taken or (len(name) == 1 and not name.isascii()) or name.lower() in ("a", "no", "yes"):
            lead = rf"(\| ?(?:\w+ ?= ?)?|(?:{_CALLED}|[为是→]|->|: ) ?[“\"]?)"
            text = re.sub(
                rf"{lead}{spelled}(?=[”\"]?(?:[).。,，类]|\s*$))",
                rf"\g<1>{omega}",
                text,
                flags=re.M | re.I * (len(name) > 1),
            )
        else:
            text = re.sub(
                rf"(?<![A-Za-z0-9_\\])(?<!\d ){spelled}(?![A-Za-z0-9_])",
                omega,
                text,
                flags=re.I * (len(name) > 1),
            )
    return text


def with_conclusions(claims: list[Claim], script: Script, decisions: int) -> list[Claim]:
    """Where the answer is a class, a line that ends on one decides it, and only the last word counts."""
    last = max((n for n, text in enumerate(script.plain, 1) if text.strip()), default=0)
    decided = {claim.line for claim in claims if isinstance(claim.stated.value, Pick)}
    found = (_conclusion(text, n, n == last) for n, text in enumerate(script.plain, 1) if n not in decided)
    claims = [*claims, *filter(None, found)]
    picks = sorted((c for c in claims if isinstance(c.stated.value, Pick)), key=lambda claim: claim.line)
    if not picks or picks[-1].line != last:
        return claims
    final = picks[-1]
    if general("concluding").search(script.plain[last - 1]):
        about_a_point = replace(final, mentions=tuple(m for m in final.mentions if m.role != "sample"))
        claims = [about_a_point if claim is final else claim for claim in claims]
    if decisions > 1 and general("every").search(script.plain[last - 1]) and not final.mentions:
        each = [replace(final, mentions=(Mention("point", (n,)),)) for n in range(1, decisions + 1)]
        return [claim for claim in claims if claim is not final] + each
    other = [i for i, pick in enumerate(picks) if pick.stated.value != final.stated.value]
    mere_mentions = picks[: other[-1] + 1] if other and decisions == 1 else []
    return [claim for claim in claims if claim not in mere_mentions]


def _conclusion(text: str, line: int, is_last: bool) -> Claim | None:
    clause = re.split(r"[,;，；]", text)[-1].lower()
    if general("supposing").search(text) or not (is_last or general("concluding").search(clause)):
        return None
    if undecided := general("undecided").search(clause):
        return Claim((Written(Pick("class", None), line, undecided[0]),), before=clause)
    ending = re.search(r"(?:ω|\bw|class )_?\{?(\d)\}?(?: it is| wins)?[类\W]*$", clause)
    if not ending or is_negated(clause):
        return None
    return Claim((Written(Pick("class", int(ending[1])), line, ending[0]),), before=clause)
