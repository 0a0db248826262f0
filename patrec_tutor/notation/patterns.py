"""Regular expressions that cost nothing until a text needs them, since compiling them all slows start-up."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias, cast

Rule: TypeAlias = tuple[str, str, str | Callable[[re.Match[str]], str]]
"""Triggers parted by spaces, a pattern, and its replacement. Every match must hold one of the triggers."""

_COMMON = "0123456789()[],.=+-/etaowx"


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self.flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self.flags), name)
        setattr(self, name, found)
        return found


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but compiled on first use."""
    return cast(re.Pattern[str], _Lazy(source, flags))


def is_triggered(text: str, triggers: str) -> bool:
    return not triggers or any(map(text.__contains__, triggers.split()))


@cache
def _rarest_signs(triggers: str) -> frozenset[str]:
    """A character of each trigger. A text that has none of them has no trigger, and that is quick to see."""
    return frozenset(max(trigger, key=lambda c: (c not in _COMMON, c)) for trigger in triggers.split())


def rewrite(text: str, rules: Iterable[Rule]) -> str:
    """Apply the rules in order, skipping those whose triggers are absent. A rule with none always runs."""
    present = set(text)
    for triggers, pattern, replacement in rules:
        if not triggers or (not present.isdisjoint(_rarest_signs(triggers)) and is_triggered(text, triggers)):
            text, before = re.sub(pattern, replacement, text), text
            present = present if text == before else set(text)
    return text
