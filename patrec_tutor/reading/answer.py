"""The one value that a line states, read as the kind of value that was asked for."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

import sympy

from patrec_tutor.errors import Refusal
from patrec_tutor.exact import Mat, Vec, compare, sign
from patrec_tutor.notation.arithmetic import entries, shape
from patrec_tutor.notation.evaluate import unknown
from patrec_tutor.notation.patterns import lazy
from patrec_tutor.notation.values import Equation, Group, Pick, Written
from patrec_tutor.reading.chains import Passage
from patrec_tutor.reading.claims import Claim, Mention, Script
from patrec_tutor.reading.lists import is_number, joined
from patrec_tutor.reading.phrases import named_by
from patrec_tutor.reading.replies import is_open_ended, loose_operation, respelled
from patrec_tutor.reading.script import read_script
from patrec_tutor.reading.statements import Setting, read_passage
from patrec_tutor.reading.subjects import Subjects, about

_NAMES = {
    "scalar": ("number", "数值"),
    "expression": ("expression", "表达式"),
    "vector": ("vector", "向量"),
    "matrix": ("matrix", "矩阵"),
    "equation": ("equation", "方程"),
    "set": ("set of samples", "样本集合"),
    "partition": ("partition of the samples", "样本的划分"),
    "class": ("class", "类别"),
}
_LONGEST_WORDED = 1000
_MOST_PARTS = 200
_DOUBT = lazy(r"\b(?:not|if|except|neither)\b|n't|[不没非除若∉]")
_DENIES = lazy(r"(?:\bnot|n't|\bthan|不是|不为|不等于|而非|[大小]于|超过)$")
_YIELDS = lazy(r"(?:\b(?:gives|get|becomes|yields|normali[sz]ed)|得到?|(?:变|更新|修正)[为成]|化[为后]):?$")
_CONSTANT = re.compile(r" *[-−]?(?:e|π|pi) *")
"""In working this would be a label. As a whole reply it is the number."""
_EITHER = lazy(r"\bor\b|或|还是|也可能|也许|要么")
_ASIDE = lazy(r"\((?:the other|另一|其[他余]|其中|where|since|because|因为|after|共)[^()]*\)\W*$")
_CLUSTER_NAME = lazy(r"(?:[SCGω]_?|cluster |class )\d+|第.[类簇组]")
_SEVERAL = lazy(r"(?<!第)[两二三四五2-9]个?[类簇组]|\b(?:two|three|four|[2-9]) (?:clusters|classes|groups)")
_BETWEEN_GROUPS = lazy(r"[;|/]|一[类组簇]|\btogether\b")


def read_value(text: str, kind: str) -> Any:
    """The value that one answer line states. Raises ValueError on text that it cannot read.

    A `scalar` or an `expression` is a sympy expression, a `vector` or a `matrix` a sympy matrix, an
    `equation` an `Eq`, a `set` a set of sample numbers, a `partition` a list of those, and a `class` its
    number (None for "rejected" or "undecided").
    """
    value = read_reply(text, kind).value
    if isinstance(value, Mat):
        return sympy.Matrix([list(row) for row in value])
    if isinstance(value, Vec):
        return sympy.Matrix(list(value))
    if isinstance(value, Equation):
        return sympy.Eq(value.zero, 0, evaluate=False)
    if isinstance(value, Pick):
        return value.number
    return (
        [set(group) for group in value]
        if isinstance(value, tuple)
        else set(value)
        if kind == "set"
        else value
    )


def read_reply(text: str, kind: str, names: Sequence[str] = ()) -> Written:
    """The same value as it was written, with its units. A class is a Pick."""
    if kind not in _NAMES:
        kinds = ", ".join(_NAMES)
        raise Refusal(
            f"There is no kind of value '{kind}'. Use one of: {kinds}.",
            f"没有“{kind}”这种值。可用：{kinds}。",
        )
    if is_open_ended(text[:_LONGEST_WORDED]):
        raise Refusal(
            "These words can be read in two ways. Write them with signs and brackets.",
            "这种说法有两种读法。请用符号和括号写出。",
        )
    text = f"{text}^1" if _CONSTANT.fullmatch(text) else text
    script = read_script(respelled(text, kind) if len(text) <= _LONGEST_WORDED else text, names)
    if part := next(iter(script.unread.values()), None) or loose_operation(" ".join(script.plain), kind):
        raise Refusal(
            f"'{part}' could not be read. Check its brackets and signs.",
            f"无法读懂“{part}”。请检查括号和符号。",
        )
    if not all(_agrees(claim) for claim in script.claims):
        raise Refusal(
            "The sides of an equals sign differ. Give the one value that you mean.",
            "等号两边不相等。请只写出你认定的那个值。",
        )
    found = _READERS[kind](script, names)
    en, zh = _NAMES[kind]
    if not found:
        raise Refusal(f"No {en} was found. Write the {en} itself.", f"没有找到{zh}。请直接写出{zh}。")
    if any(not _same(found[-1], other) for other in found[:-1]):
        raise Refusal(
            f"There is more than one {en}. Give only the one that you mean.",
            f"出现了不止一个{zh}。请只写一个。",
        )
    return next((value for value in reversed(found) if not value.units), found[-1])


def _most_exact(claim: Claim) -> Written:
    """`√10 ≈ 3.16` states √10."""
    stated = claim.stated
    if (
        stated.units
        and len(claim.links) > 1
        and not claim.links[-2].units
        and not isinstance(stated.value, Equation)
    ):
        return claim.links[-2]
    return stated


def _agrees(claim: Claim) -> bool:
    links = [link for link in claim.links if not isinstance(link.value, Equation)]
    return all(_same(a, b) for a, b in pairwise(links))


def _same(a: Written, b: Written) -> bool:
    """Equal, to within the last place of any decimals."""
    if isinstance(a.value, Equation) and isinstance(b.value, Equation):
        return bool(sympy.cancel(a.value.zero / b.value.zero).is_number)
    if not (isinstance(a.value, sympy.Expr | Vec | Mat) and isinstance(b.value, sympy.Expr | Vec | Mat)):
        return a.value == b.value
    if shape(a.value) != shape(b.value):
        return False
    rounded = b if b.units and not b.worked else a if a.units and not a.worked else b if b.units else a
    for place, (ours, theirs) in enumerate(zip(entries(a.value), entries(b.value), strict=True)):
        unit = rounded.units[place] if rounded.units else Fraction(0)
        difference = ours - theirs
        gaps = (
            sympy.expand(difference).as_coefficients_dict().values()
            if difference.free_symbols
            else [difference]
        )
        allowed = sympy.Rational(unit.numerator, unit.denominator)
        if any(sign(gap) and compare(gap * sign(gap), allowed) >= 0 for gap in gaps):
            return False
    return True


def _candidates(script: Script, fits: Callable[[Written], bool]) -> list[Written]:
    """The values that fit. Of several, a value that has a label or an equals sign outranks one in prose."""
    claims = [claim for claim in script.claims if fits(claim.stated) and not _DENIES.search(claim.before)]
    firm = [claim for claim in claims if claim.labels or len(claim.links) > 1]
    counters = [
        claim for claim in firm if claim.labels and claim.labels[0].key == "k" and not claim.labels[0].indices
    ]
    others = [claim for claim in claims if claim not in counters]
    chosen = [claim for claim in firm if claim not in counters] or others or claims
    text = " ".join(script.plain)
    if len(others) > 1 and _EITHER.search(text):
        chosen = others
    elif (
        len(chosen) > 1 and (aside := _ASIDE.search(text)) and chosen[0].stated.text in text[: aside.start()]
    ):
        chosen = [claim for claim in chosen if claim is chosen[0] or claim.stated.text not in aside[0]]
    return [_most_exact(claim) for claim in chosen]


def _scalar(script: Script, names: Sequence[str]) -> list[Written]:
    commas = [claim.alternative for claim in script.claims if claim.alternative]
    if not commas and any(claim.loose and claim.parts for claim in script.claims):
        return []
    return _candidates(script, is_number) or commas


def _expression(script: Script, names: Sequence[str]) -> list[Written]:
    found = _candidates(script, lambda link: isinstance(link.value, sympy.Expr) and not is_number(link))
    found = found or [
        c.links[-2] for c in script.claims if isinstance(c.stated.value, Equation) and c.links[1:]
    ]
    variable = unknown(script.plain[0].strip())
    if variable is not None:
        return [Written(variable, 1, script.plain[0])]
    return found or (_scalar(script, names) if len(script.claims) == 1 else [])


def _vector(script: Script, names: Sequence[str]) -> list[Written]:
    found = _candidates(script, lambda link: isinstance(link.value, Vec))
    last = script.claims[-1] if found else None
    if last and isinstance(last.stated.value, Vec) and _is_outcome(script.claims):
        return [_most_exact(last)]
    labelled = [
        c
        for c in script.claims
        if isinstance(c.stated.value, Vec) and c.labels and c.labels[0].key not in ("x", "y")
    ]
    if len(found) > 1 and len(labelled) == 1 and not _EITHER.search(" ".join(script.plain)):
        return [_most_exact(labelled[0])]
    if not found and len(script.claims) == 1 and is_number(script.claims[0].stated):
        only = script.claims[0].stated
        return (
            [replace(only, value=Vec([only.value]))] if only.text[0] in "([" and "/" not in only.text else []
        )
    return found or _components(script.claims)


def _is_outcome(claims: Sequence[Claim]) -> bool:
    """Whether the last value is what an earlier one turned into."""
    moved = len(claims) == 2 and claims[0].before.endswith("from") and claims[1].before == "to"
    return moved or bool(_YIELDS.search(claims[-1].before))


def _components(claims: Sequence[Claim]) -> list[Written]:
    """`x = 2, y = 4` and `w1 = 2, w2 = -3` give a vector entry by entry."""
    if len(claims) < 2 or not all(claim.labels and is_number(claim.stated) for claim in claims):
        return []
    keys = [claim.labels[0].key for claim in claims]
    places = ["".join(i.digits for i in claim.labels[0].indices if not i.timed) for claim in claims]
    in_order = len(set(keys)) == 1 and places == [str(place + 1) for place in range(len(claims))]
    if not in_order and (any(places) or keys != list("xyz"[: len(claims)])):
        return []
    items = [_most_exact(claim) for claim in claims]
    return [joined(items, ", ".join(item.text for item in items))]


def _matrix(script: Script, names: Sequence[str]) -> list[Written]:
    found = _candidates(script, lambda link: isinstance(link.value, Mat))
    rows = [claim.stated for claim in script.claims]
    vectors = [row.value for row in rows if isinstance(row.value, Vec)]
    if found or not 1 < len(vectors) == len(rows) or len({len(vector) for vector in vectors}) > 1:
        return found
    if any(claim.labels for claim in script.claims[1:]):
        return []
    units = tuple(unit for row in rows for unit in row.units or (Fraction(0),) * len(vectors[0]))
    by_columns = re.search(r"column|列", " ".join(script.plain).lower())
    if by_columns and any(units):
        return []
    matrix = Mat(vectors).T if by_columns else Mat(vectors)
    return [Written(matrix, rows[0].line, " ".join(script.plain).strip(), units if any(units) else ())]


def _equation(script: Script, names: Sequence[str]) -> list[Written]:
    found = [claim.stated for claim in script.claims if isinstance(claim.stated.value, Equation)]
    for claim in script.claims if not found else ():
        variable = unknown(claim.labels[0].text) if claim.labels else None
        if variable is not None and is_number(claim.stated) and "=" in " ".join(script.plain):
            found.append(replace(claim.stated, value=Equation(variable - claim.stated.value)))
    return found


def _groups(script: Script) -> list[Written]:
    """Every set of samples, lists of sample numbers too. None if a stray value is among them."""
    has_sets = any(isinstance(claim.stated.value, frozenset) for claim in script.claims)
    found: list[Written] = []
    for claim in script.claims:
        value = claim.stated.value
        if isinstance(value, frozenset):
            found.append(claim.stated)
        elif isinstance(value, Mat | Vec | sympy.Expr):
            counts = is_number(claim.stated) and re.match("类|个|组|簇|clusters|classes|groups", claim.after)
            if counts or (has_sets and claim.labels) or (has_sets and claim.before and not claim.mentions):
                continue
            for row in value if isinstance(value, Mat) else [value]:
                numbers = entries(row)
                whole = all(n.is_Integer and n > 0 for n in numbers) and len(set(numbers)) == len(numbers)
                if not whole or _numbers_of(claim.mentions, "sample"):
                    return []
                found.append(replace(claim.stated, value=frozenset(map(int, numbers))))
    return found


def _numbers_of(mentions: Sequence[Mention], *roles: str) -> Group:
    return frozenset(number for mention in mentions if mention.role in roles for number in mention.numbers)


def _named_in(text: str, names: Sequence[str]) -> list[Mention]:
    """What a text names, where it gives no value other than sets."""
    found = read_passage(Passage(text, [1]), Script([], []), Subjects(names), Setting(decides=False))
    sets = [claim.stated.value for claim in found.claims if isinstance(claim.stated.value, frozenset)]
    return [*found.opening, *map(about, sets)] if len(sets) == len(found.claims) else []


def _samples_named(text: str, names: Sequence[str]) -> Group:
    """Those of a list. A comma or a semicolon ends a subject, so each part is asked too."""
    whole = _numbers_of(_named_in(text, names), "sample", "group")
    if len(set(_CLUSTER_NAME.findall(text))) > 1:
        return frozenset()
    parts = re.split("[,;]", text)[:_MOST_PARTS] if whole else []
    return whole.union(*(_numbers_of(_named_in(part, names), "sample") for part in parts))


def _picks(script: Script) -> list[tuple[Claim, Pick]]:
    return [(claim, claim.stated.value) for claim in script.claims if isinstance(claim.stated.value, Pick)]


def _set(script: Script, names: Sequence[str]) -> list[Written]:
    picks, text = _picks(script), " ".join(script.plain)
    if _DOUBT.search(text):
        return []
    if len(picks) < len(script.claims) or script.formulas:
        return _groups(script)
    chosen = {pick.number for _, pick in picks if pick.role == "sample" and pick.number}
    assigned = _numbers_of([m for claim, _ in picks for m in claim.mentions], "sample")
    samples = frozenset(chosen) or assigned or _samples_named(text, names)
    several = len({pick for _, pick in picks if pick.role != "sample"}) > 1
    return [Written(samples, 1, text)] if samples and not several else []


def _partition(script: Script, names: Sequence[str]) -> list[Written]:
    text = " ".join(script.plain)
    assigned: dict[Pick, Group] = {}
    for claim, pick in _picks(script):
        assigned[pick] = assigned.get(pick, frozenset()) | _numbers_of(claim.mentions, "sample")
    written = [link.value for link in _groups(script) if isinstance(link.value, frozenset)]
    named = {int(number) for number in re.findall(r"(?<![A-Za-z])[xX]_?\{?(\d{1,4})", text)}
    parted = (
        _numbers_of(_named_in(part, names), "sample", "group")
        for part in _BETWEEN_GROUPS.split(text)
        if named
    )
    for reading in (written + list(assigned.values()), parted):
        groups = tuple(filter(None, reading))
        covered = frozenset().union(*groups)
        apart = sum(map(len, groups)) == len(covered)
        if (
            groups
            and apart
            and named <= covered
            and (len(groups) > 1 or not (reading is parted or _SEVERAL.search(text)))
        ):
            return [Written(groups, 1, text.strip())]
    return []


def _class(script: Script, names: Sequence[str]) -> list[Written]:
    text = " ".join(script.plain).strip()
    numbers = [pick.number for _, pick in _picks(script) if pick.role != "sample"]
    if not numbers and not _DOUBT.search(text):
        numbers += _undeclared_class(script, text, names)
    return [] if _EITHER.search(text) else [Written(Pick("class", number), 1, text) for number in numbers]


def _undeclared_class(script: Script, text: str, names: Sequence[str]) -> Group:
    """A bare number, an ordinal, or the one class that is named. The label -1 is the second class."""
    if not script.claims:
        bare = re.sub(r"^the | one$|^第|个$", "", text.lower().strip(".。"))
        named = _named_in(text, names) or named_by(
            f"{bare} class" if bare.isalpha() and len(bare) < 8 else ""
        )
        return _numbers_of(named, "class", "cluster")
    claim = script.claims[0]
    value = claim.stated.value
    plain = all(
        label.key in ("y", "class", "label", "pred", "ypred", "ans", "c", "w") for label in claim.labels
    )
    if len(script.claims) > 1 or claim.bound or not plain or not isinstance(value, sympy.Integer):
        return frozenset()
    if re.search(r"score|distance|value|risk|得分|距离|值|风险", claim.before):
        return frozenset()
    return frozenset([2] if value == -1 else [int(value)] if value > 0 else [])


_READERS: dict[str, Callable[[Script, Sequence[str]], list[Written]]] = {
    "scalar": _scalar,
    "expression": _expression,
    "vector": _vector,
    "matrix": _matrix,
    "equation": _equation,
    "set": _set,
    "partition": _partition,
    "class": _class,
}
