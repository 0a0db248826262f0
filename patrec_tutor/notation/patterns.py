"""Regular expressions that cost nothing until a text needs them, since compiling them all slows start-up."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias, cast

Rule: TypeAlias = tuple[str, str, str | Callable[[re.Match[str]], str]]
"""Triggers parted by spaces, a pattern, and its replacement. Every match must hold one of the triggers."""

_COMMONEST_LAST = "bpgfdculhmsrnioatwex^*/[]+-.43021,()="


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


class Rules:
    """Rules in order. A text pays only for those whose triggers it holds."""

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules

    @cached_property
    def _index(self) -> tuple[frozenset[str], dict[str, dict[str, list[int]]]]:
        """The rarest sign of each trigger; and under each such sign, its triggers and their rules' places."""
        index: dict[str, dict[str, list[int]]] = {}
        for place, (triggers, _, _) in enumerate(self.rules):
            for trigger in triggers.split():
                rarest = min(trigger, key=_COMMONEST_LAST.find)
                index.setdefault(rarest, {}).setdefault(trigger, []).append(place)
        return frozenset(index), index

    def _triggered(self, text: str) -> list[int]:
        signs, index = self._index
        places: list[int] = []
        for sign in signs.intersection(text):
            for trigger in index[sign]:
                if trigger in text:
                    places += index[sign][trigger]
        return places and sorted(set(places))

    def rewrite(self, text: str) -> str:
        """Each rule works on what those before it have made."""
        waiting = self._triggered(text)
        while waiting:
            place = waiting.pop(0)
            _, pattern, replacement = self.rules[place]
            rewritten = re.sub(pattern, replacement, text)
            if rewritten != text:
                text = rewritten
                waiting = [later for later in self._triggered(text) if later > place]
        return text

    def search(self, text: str) -> re.Match[str] | None:
        """The match of the first rule that has one."""
        for place in self._triggered(text):
            if match := re.search(self.rules[place][1], text):
                return match
        return None


def guards(*patterns: tuple[str, str]) -> Rules:
    """Triggers and patterns that are only searched for."""
    return Rules(*((triggers, pattern, "") for triggers, pattern in patterns))
