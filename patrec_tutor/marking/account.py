"""An account of a script: a hypothesis, the alignment under it, and what the two cost together."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import cached_property
from math import inf

from patrec_tutor.marking.alignment import DECIDED, STRAY, UNLABELLED, Placing, align, is_chance, unexplained
from patrec_tutor.marking.completion import is_complete
from patrec_tutor.marking.hypothesis import Change, Hypothesis
from patrec_tutor.marking.quantities import RESCALED, SCALAR
from patrec_tutor.marking.statements import Statement
from patrec_tutor.marking.trial import Bench
from patrec_tutor.marking.vocabulary import Channel, general
from patrec_tutor.steps import Step

UNFINISHED, STOPPED_EARLY, FAR_FETCHED, SAID_OTHERWISE, SAID_TWICE = 2.5, 5.2, 3.0, 2.0, 1.0


class Account:
    def __init__(self, bench: Bench, hypothesis: Hypothesis) -> None:
        self.bench, self.hypothesis = bench, hypothesis
        self.trial = bench.trial(hypothesis)
        self.placings = align(bench.statements.all, self.trial, hypothesis.changes, bench.affinity)
        self.placings = [
            p if p.fact else p._replace(cost=max(p.cost, self._weight(p.statement))) for p in self.placings
        ]
        self.placings = [self._doubted(placing) for placing in self.placings]
        self.ending = 0.0 if self.is_complete else STOPPED_EARLY if self.stops_early else UNFINISHED
        if self.ending and self.declaration and hypothesis.kept_answers:
            self.ending += STOPPED_EARLY  # Going on is harmless only if the right answer is then given.
        if self.ending == UNFINISHED and self.placings and self.placings[-1].cost > 1:
            self.ending += STRAY  # A last value that fits nothing well may be meant as the answer.
        self.cost = hypothesis.cost + sum(placing.cost for placing in self.placings) + self.ending
        if hypothesis.kept_answers and any(
            c.is_mistake and c.step and c.step.kind.goal for c in hypothesis.changes
        ):
            self.cost += STRAY  # Then going on was itself the mistake.
        self.penalty = SAID_OTHERWISE * len(self.contradicted) + SAID_TWICE * self._repeats()
        self.cost += self.penalty + FAR_FETCHED * sum(map(self._is_past_the_working, hypothesis.changes))
        self.floor = sum(min(placing.cost, 0.35) for placing in self.placings)
        """About the least that any alignment of these statements costs."""

    @cached_property
    def working(self) -> list[Placing]:
        """The statements that are steps, as against givens and the unexplained."""
        return [placing for placing in self.placings if placing.fact and placing.fact.step]

    @cached_property
    def contradicted(self) -> dict[int, Step]:
        """The tests whose outcome the words after a value announce otherwise, by that value's place."""
        found: dict[int, Step] = {}
        steps = self.trial.run.steps
        for place, (statement, fact, *_) in enumerate(self.placings):
            after = (
                self.trial.position[fact] + 1
                if fact and fact.step and fact.subjects and (fact.place or not statement.parent)
                else len(steps)
            )
            if after < len(steps) and isinstance(steps[after].value, bool) and steps[after].subject:
                said = self.bench.vocabulary.outcome(
                    steps[after].kind.name, re.split(r"[.。](?!\d)", statement.claim.after)[0]
                )
                found |= {place: steps[after]} if said not in (None, steps[after].value) else {}
        return found

    def _repeats(self) -> int:
        """Parallel statements on different lines are seldom about one and the same step."""
        lines: dict[Hashable, set[int]] = defaultdict(set)
        for statement, fact, *_ in self.working:
            if statement.claim.pattern and fact and fact.step and fact.step.round and fact.subjects:
                lines[fact, statement.claim.pattern].add(statement.line)
        return sum(len(own) - 1 for own in lines.values())

    def _is_past_the_working(self, change: Change) -> bool:
        """A slip in rounds that were never written explains less than a stop does."""
        if change.reason not in ("hidden", "habit") or not change.step or not self.declaration:
            return False
        reached = max((p.round for p in self.working if p.statement.line < self.declaration), default=0)
        return 0 < reached < change.step.round

    @cached_property
    def _habits(self) -> dict[Hashable, Counter[Channel]]:
        habits: dict[Hashable, Counter[Channel]] = defaultdict(Counter)
        for statement, fact, cost, _, match, *_ in self.working:
            if fact and not fact.is_minor and cost < 2:
                habits[statement.parent][fact.channel] += 2
                habits[_line_of(statement)][fact.channel] += 1
                is_evidence = match is None or not is_chance(statement, match)
                habits[statement.claim.pattern, statement.quantity.shape][fact.channel] += is_evidence
        return habits

    def by_pattern(self, statement: Statement) -> set[Channel]:
        """The channels of the statements that are written just like it, or stand in one list with it."""
        peers: list[Hashable] = [statement.parent] if statement.parent else []
        peers += [(statement.claim.pattern, statement.quantity.shape)] if statement.claim.pattern else []
        least = 2 if statement.quantity.shape == SCALAR and not statement.mentions else 1
        beside = self._habits.get(_line_of(statement), Counter()) if _line_of(statement) else Counter()
        siblings = 2 if statement.parent and statement.parent.claim.loose else 4
        alike = self.bench.statements.alike[statement.claim.pattern, statement.quantity.shape]
        return {channel for channel, count in beside.items() if count > 2} | {
            channel
            for peer in peers
            for channel, count in self._habits.get(peer, {}).items()
            if (count >= siblings if peer is statement.parent else count >= least and 3 * count >= alike)
        }

    def _doubted(self, placing: Placing) -> Placing:
        """A match by chance, where the words beside it or the lines parallel to it point elsewhere."""
        statement, fact, match = placing.statement, placing.fact, placing.match
        is_named = any(m.fit.by_label or m.fit.by_words for m in self.trial.matches.get(statement, ()))
        is_weak = match and (
            match.nearness == RESCALED or (match.fact.is_minor and statement.quantity.shape != SCALAR)
        )
        is_weak = is_weak or bool(
            match
            and placing.is_restated
            and match.fact.step
            and match.fact.subjects
            and not match.fit.by_subject
        )
        if is_weak and not (is_named or statement.quantity.is_equation):
            return placing._replace(cost=DECIDED - 1) if self._is_named_in_words(statement) else placing
        if not (fact and match and statement.mentions.get("sample") and is_chance(statement, match)):
            return placing
        channels = (
            self.by_pattern(statement)
            if fact.channel[1] and not match.fit.by_subject and not statement.keys
            else set()
        )
        return placing._replace(cost=DECIDED) if channels and fact.channel not in channels else placing

    def _weight(self, statement: Statement) -> float:
        """The cost of an unexplained statement, now that the rest of the script shows what it should be."""
        affinity = self.bench.affinity
        cost = unexplained(statement, affinity)
        if statement.may_head_a_row:
            return cost
        if self.by_pattern(statement) or (statement.parent and affinity.is_labelled(statement)):
            return max(cost, DECIDED)
        if statement.line <= self._answered and self._is_named_in_words(statement):
            is_vague = statement.quantity.shape == SCALAR and not statement.mentions.get("sample")
            return max(cost, UNLABELLED + STRAY if is_vague else DECIDED - 1)
        return cost

    def _is_named_in_words(self, statement: Statement) -> bool:
        channels = self._channels.get(statement.quantity.shape, ())
        return any(self.bench.affinity.named(statement, channel)[1] for channel in channels)

    @cached_property
    def reached(self) -> int:
        """The last round of the working, not counting a part of the answer that happens to be right."""
        steps = (p.fact.step for p in self.working if p.fact)
        return max((step.round for step in steps if step and not step.kind.goal), default=0)

    @cached_property
    def _answered(self) -> float:
        """The line after which whatever is written is a check or a comment, and no part of the answer."""
        lines = [p.statement.line for p in self.working if p.fact and p.fact.step and p.fact.step.kind.goal]
        return max(lines) if lines and self.is_complete else inf

    @cached_property
    def _channels(self) -> dict[Hashable, set[Channel]]:
        channels: dict[Hashable, set[Channel]] = defaultdict(set)
        for fact in self.trial.facts:
            if fact.step and not fact.is_minor:
                channels[fact.quantity.shape].add(fact.channel)
        return channels

    @cached_property
    def is_complete(self) -> bool:
        return is_complete(self.trial, self.working, self.bench.vocabulary, self.hypothesis.kept_answers)

    @cached_property
    def declaration(self) -> int | None:
        """The line on which the script declares its result, if it does."""
        if not self.working:
            return None
        fresh = [p for p in self.working if not p.is_restated and not self._concludes(p)]
        seen: set[Hashable] = set()
        start = 1
        for placing in fresh:
            if placing.fact and placing.fact.identity not in seen:
                start = placing.statement.line
                seen.add(placing.fact.identity)
        script = self.bench.statements.script
        lines = [
            f"{plain} {'answer' * ('boxed' in raw)}"
            for plain, raw in zip(script.plain, script.lines, strict=False)
        ]
        closing = [n for n in range(start, len(lines) + 1) if _closes(lines[n - 1])]
        results = [p for p in self.working if p.statement.line >= start and p not in fresh]
        after = [
            p.statement.line
            for p in results
            if self._concludes(p) or p.statement.line >= min(closing or [10**9])
        ]
        return min(after or closing or [0]) or None

    def _concludes(self, placing: Placing) -> bool:
        fact = placing.fact
        return bool(
            fact
            and fact.step
            and (fact.step.kind.goal or self.bench.vocabulary.names(fact.channel).concludes)
        )

    @cached_property
    def stops_early(self) -> bool:
        """It declares a result while the iteration still has rounds to go."""
        steps = self.trial.run.steps
        if self.is_complete or not self.declaration:
            return False
        return any(step.round > self.reached and not step.is_note for step in steps[::-1]) and (
            self.reached > 0 or any(step.kind.stops for step in steps)
        )


def _line_of(statement: Statement) -> Hashable:
    """What the values in a line such as "x2: 5, x3: 10, x4: 7" have in common."""
    is_listed = (
        statement.quantity.shape == SCALAR and statement.mentions.get("sample") and not statement.parent
    )
    return ("line", statement.line) if is_listed else ""


def _closes(line: str) -> bool:
    return bool(general("closing").search(line)) and not general("continuing").search(line)
