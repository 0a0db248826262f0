"""What to ask next: what is due, then what is new, then whatever was practised longest ago."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from patrec_tutor.practice.concepts import Concept
from patrec_tutor.practice.schedule import Card, due_at
from patrec_tutor.practice.skills import CONCEPT, FINAL, MISTAKE, parts_of, skill_of

Mode = Literal["mixed", "steps", "final", "mistake", "concepts"]
CONCEPTS_BETWEEN_PROBLEMS = 2
_MODES: dict[str, Mode] = {FINAL: "final", MISTAKE: "mistake"}
_SOLID_DAYS = 5


class Task(NamedTuple):
    """A problem to set."""

    method: str
    mode: Mode
    level: int
    skill: str = ""
    """The skill that is due, if this is a review."""
    known: frozenset[str] = frozenset()
    """The kinds of step that a review prints without asking."""


def due_skills(cards: dict[str, Card], exam: date | None, now: float) -> list[str]:
    """The weakest first."""
    due = [skill for skill, card in cards.items() if due_at(card, exam) <= now]
    return sorted(due, key=lambda skill: (cards[skill].stability, skill))


def cards_of(method: str, cards: dict[str, Card]) -> dict[str, Card]:
    return {parts_of(skill)[1]: card for skill, card in cards.items() if parts_of(skill)[0] == method}


def level_for(own: dict[str, Card]) -> int:
    """1 for a new method, 2 once most of its steps go right, and 3 once they have stayed right for days."""
    if not own or 2 * sum(card.is_settled for card in own.values()) <= len(own):
        return 1
    return 3 if all(card.stability >= _SOLID_DAYS for card in own.values()) else 2


@dataclass
class Planner:
    methods: list[str]
    concepts: list[Concept]
    mode: Mode
    rng: Random
    _offered: dict[str, float] = field(default_factory=dict)
    """When each method, concept or due skill last came up in this session."""
    _concepts_owed: int = 0
    _last_method: str = ""

    def next(self, cards: dict[str, Card], exam: date | None, now: float) -> Task | Concept:
        if item := next(self._reviews(cards, exam, now), None):
            return item
        unasked = [c for c in self.concepts if skill_of(CONCEPT, c.id) not in self._offered]
        if not self.methods or (unasked and self._concepts_owed):
            self._concepts_owed = max(0, self._concepts_owed - 1)
            return self._concept(unasked or self.concepts, cards, now)
        return self._task(cards, now)

    def _reviews(self, cards: dict[str, Card], exam: date | None, now: float) -> Iterator[Task | Concept]:
        """A review that was skipped stays due, and waits for another session."""
        due, concepts = due_skills(cards, exam, now), {concept.id: concept for concept in self.concepts}
        for skill in due:
            owner, part = parts_of(skill)
            mode = _MODES.get(part, "steps")
            if self._offered.get(skill, -1) > cards[skill].reviewed:
                continue
            if owner == CONCEPT and part in concepts:
                self._offered[skill] = now
                yield concepts[part]
            elif owner in self.methods and self.mode in ("mixed", mode):
                self._offered[skill] = self._offered[owner] = now
                own = cards_of(owner, cards)
                known = (k for k, card in own.items() if card.is_settled and skill_of(owner, k) not in due)
                yield Task(owner, mode, level_for(own), skill, frozenset(known))

    def _concept(self, choices: list[Concept], cards: dict[str, Card], now: float) -> Concept:
        def staleness(concept: Concept) -> tuple[float, bool, float]:
            skill = skill_of(CONCEPT, concept.id)
            last = max(cards[skill].reviewed if skill in cards else 0, self._offered.get(skill, 0))
            return last, self._last_method not in concept.algorithms, self.rng.random()

        concept = min(choices, key=staleness)
        self._offered[skill_of(CONCEPT, concept.id)] = now
        return concept

    def _task(self, cards: dict[str, Card], now: float) -> Task:
        last = dict(self._offered)
        for skill, card in cards.items():
            owner = parts_of(skill)[0]
            last[owner] = max(last.get(owner, 0), card.reviewed)
        method = self._last_method = min(self.methods, key=lambda m: (last.get(m, 0), self.rng.random()))
        self._offered[method] = now
        self._concepts_owed = CONCEPTS_BETWEEN_PROBLEMS
        return Task(
            method, "steps" if self.mode == "mixed" else self.mode, level_for(cards_of(method, cards))
        )
