"""Classes, feature values and states that a script calls by name: `P(Sunny|Yes)`, "so it is a plum"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from patrec_tutor.marking.vocabulary import general, pattern

_PROBABILITY = re.compile(r"[Pp]r?\s?\((?P<event>[^|]*?)(?:\|(?P<given>.*))?\)")
_NUMBERED_CLASS = re.compile(r"(?:ω|w|omega|c)_?\{?(\d+)\}?")


class Condition(NamedTuple):
    key: str
    """The label's key, as it would be with ω and x for the names."""
    owner: int
    option: str | None = None


def _sides(text: str) -> list[str]:
    return [side.strip(" '\"{}").casefold() for side in text.replace("−", "-").split("=")]


def _class_in(text: str, classes: Sequence[str]) -> int | None:
    name, names = _sides(text)[-1].removeprefix("+"), [own.casefold().removeprefix("+") for own in classes]
    if name in names:
        return names.index(name) + 1
    numbered = _NUMBERED_CLASS.fullmatch(name)
    return int(numbered[1]) if numbered else None


def condition_of(label: str, classes: Sequence[str], options: frozenset[str]) -> Condition | None:
    """What a label such as `P(Yes)`, `P(Wind = weak|Yes)` or `P(Yes|x)` is the probability of."""
    parts = list(_PROBABILITY.finditer(label))
    if len(parts) > 1:
        owners = (_class_in(part["given"] or part["event"], classes) for part in parts)
        owner = next(filter(None, owners), None)
        return Condition("p(w)p(x|w)", owner) if owner else None
    if not parts or parts[0][0] != label.strip():
        return None
    event, given = parts[0]["event"], parts[0]["given"]
    if given is not None and "," not in given and (owner := _class_in(given, classes)):
        value = _sides(event)[-1]
        return Condition("p(x|w)", owner, value if value in options and "," not in event else None)
    owner = _class_in(event, classes)
    return Condition("p(w)" if given is None else "p(w|x)", owner) if owner else None


def _spelling(names: Sequence[str]) -> str:
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return rf"(?<![A-Za-z0-9])(?:{choices})(?![A-Za-z0-9])"


def routes_in(line: str, states: Sequence[str]) -> Iterator[tuple[int, ...]]:
    """States named in a row: joined by arrows, or listed after a word such as "path"."""
    if not states or any(name[-1:].isdigit() for name in states):
        return
    name, names = _spelling(states), [state.casefold() for state in states]
    link = r"→|-+>|=>" + (r"|[,\s-]" if general("routes").search(line) else "")
    for run in re.finditer(rf"{name}(?:\s*(?:{link})\s*{name})+", line, re.IGNORECASE):
        yield tuple(names.index(stop.casefold()) + 1 for stop in re.findall(name, run[0], re.IGNORECASE))


def class_announced(line: str, classes: Sequence[str], announces: Sequence[str]) -> int | None:
    """The class that ends an announcement: "so the answer is play", "predict y = -1"."""
    if not classes or not announces or general("supposing").search(line):
        return None
    if any(_NUMBERED_CLASS.fullmatch(name.casefold()) for name in classes):
        return None
    ending = re.search(
        rf"(?P<lead>.*?)[\"“'+]?(?<![-./])(?P<name>{_spelling(classes)})[\"”')]?\s?类?[\s.。!]*$", line, re.I
    )
    if not ending or not pattern(tuple(announces)).search(ending["lead"]):
        return None
    is_named = not ending["name"].lstrip("+-").isdecimal() or re.search(r"[yŷY]\S? ?= ?$", ending["lead"])
    return _class_in(ending["name"], classes) if is_named else None
