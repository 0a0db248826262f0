"""How well a statement's label and subject fit a fact, apart from their values."""

from collections.abc import Hashable
from typing import NamedTuple

from patrec_tutor.marking import costs
from patrec_tutor.marking.facts import Fact
from patrec_tutor.marking.quantities import SCALAR
from patrec_tutor.marking.statements import Statement, role_of
from patrec_tutor.marking.vocabulary import Channel, Vocabulary

_OTHER_INDICES = 1.5
_UNNUMBERED_CENTRE = 3.9
"""`z3 = x5` names a centre, so it is less likely the choice of a sample in just any round."""


class Fit(NamedTuple):
    cost: float
    by_label: bool = False
    by_words: bool = False
    subjects: int = 0
    """How many of the fact's subjects the statement names, if it names no other."""
    conflicts: bool = False
    closely: bool = False
    """The words stand right before the value."""

    @property
    def by_subject(self) -> bool:
        return self.subjects > 0


class Affinity:
    def __init__(self, vocabulary: Vocabulary, sample_count: int) -> None:
        self.vocabulary, self.sample_count = vocabulary, sample_count
        self.known: dict[str, set[Hashable]] = {}
        """The shapes of the steps and forms that each symbol can name."""
        self.picked: set[str] = set()
        """The roles that the method chooses among."""
        self._at_samples: set[str] = set()
        self.learnt: set[Hashable] = set()
        self._named: dict[tuple[Statement, Channel], tuple[bool, bool]] = {}

    def learn(self, fact: Fact) -> None:
        if (fact.channel, fact.quantity.shape) not in self.learnt and fact.step and not fact.is_minor:
            self.learnt.add((fact.channel, fact.quantity.shape))
            self.picked.add(role_of(fact.step.kind.picks or ""))
            for symbol in self.vocabulary.names(fact.channel).symbols:
                self._at_samples |= {symbol} if fact.subjects and fact.subjects[0][0] == "sample" else set()
                self.known.setdefault(symbol, set()).add(fact.quantity.shape)

    def is_labelled(self, statement: Statement) -> bool:
        """Its label is one of the method's own, for a value of its shape."""
        shapes = {statement.quantity.shape, statement.parent and statement.parent.quantity.shape}
        return any(not shapes.isdisjoint(self.known.get(key, ())) for key in statement.keys[:2])

    def named(self, statement: Statement, channel: Channel) -> tuple[bool, bool]:
        """Whether its label, and whether the words beside it, name the channel."""
        if (statement, channel) not in self._named:
            names = self.vocabulary.names(channel)
            by_label = not names.symbols.isdisjoint(statement.keys)
            self._named[statement, channel] = by_label, names.are_in(statement.prose)
        return self._named[statement, channel]

    def fit(self, statement: Statement, fact: Fact) -> Fit:
        if statement.kind:
            return (
                Fit(0, by_label=True)
                if statement.kind == fact.channel[0]
                else Fit(costs.NEVER, conflicts=True)
            )
        if statement.picks and fact.step and statement.picks != role_of(fact.step.kind.picks or ""):
            return Fit(costs.NEVER, conflicts=True)
        parent = statement.parent
        if (
            parent
            and statement.is_entry
            and not fact.subjects
            and fact.item is None
            and self.is_labelled(parent)
        ):
            return Fit(costs.NEVER, conflicts=True)
        written = statement.quantity
        conflict = costs.CONFLICT
        if written.is_distinctive:
            conflict = costs.NUMBER_CONFLICT if written.shape == SCALAR else costs.ARRAY_CONFLICT
        by_label, by_words = self.named(statement, fact.channel)
        if fact.channel == ("", "labels") and written.shape == SCALAR and not (by_label or by_words):
            return Fit(costs.NEVER, conflicts=True)
        mislabelled = not by_label and not statement.picks and self.is_labelled(statement)
        if by_label or statement.picks:
            cost = 0.0 if by_words or statement.picks else 0.1
        elif mislabelled:
            cost = 1.5 if by_words else conflict
        else:
            cost = 0.2 if by_words else 0.7 if statement.keys else 0.5
        if statement.is_last_pick and not by_words and "aside" in self.vocabulary.entry(fact.channel):
            cost += costs.CONFLICT
        if fact.is_minor:
            cost += self._as_component(statement, fact, by_label)
        cost += 0.05 * bool(fact.channel[1])
        cost += 0.25 * bool(
            by_label and statement.subscripts and fact.step and fact.step.kind.goal and not fact.subjects
        )
        cost += 1.0 * bool(statement.picks and not fact.step and statement.mentions.get("point"))
        if fact.step and not fact.subjects and not written.is_distinctive and self._is_at_a_sample(statement):
            cost += costs.NUMBER_CONFLICT
        if (
            statement.picks
            and fact.step
            and statement.mentions.get("sample")
            and "sample" not in fact.step.kind.about
        ):
            cost += 0.6
        if statement.picks == "sample" and statement.subscripts and fact.step and not fact.subjects:
            cost += _UNNUMBERED_CENTRE * bool(fact.step.round)
        if statement.picks and not fact.step and not statement.mentions.get("sample"):
            cost += costs.CONFLICT if statement.picks in self.picked else 0.5

        verdicts = [self._subject(statement, fact, role, own, conflict) for role, own in fact.subjects]
        off = max((v for v in verdicts if v is not None), default=0.0)
        off = max(off, costs.CONFLICT * self._names_another_pair(statement, fact))
        off = max(off, _OTHER_INDICES * (by_label and self._has_other_indices(statement, fact)))
        cost += off + 0.1 * verdicts.count(None) + 0.1 * self._is_out_of_order(statement, fact)
        if by_label and None in verdicts and "indexed" in self.vocabulary.entry(fact.channel):
            cost += costs.NUMBER_CONFLICT
        closely = by_words and self.vocabulary.names(fact.channel).end(statement.claim.before)
        subjects = 0 if off > 0.05 else len(verdicts) - verdicts.count(None)
        return Fit(
            cost, by_label, by_words, subjects, (mislabelled and not by_words) or off >= conflict, closely
        )

    def _is_at_a_sample(self, statement: Statement) -> bool:
        """`K(x2)` is a value at a sample, where the method has such values, and not the function itself."""
        indices = statement.claim.labels[0].indices if statement.keys else ()
        return any(index.letter == "x" for index in indices) and statement.keys[0] in self._at_samples

    def _as_component(self, statement: Statement, fact: Fact, by_label: bool) -> float:
        if statement.parent and not statement.parent.claim.loose and statement.quantity.shape == SCALAR:
            return costs.NEVER
        digits = "".join(statement.indices)
        place = "".join(str(i + 1) for i in fact.place)
        if by_label and digits.endswith(place):
            return 0.1
        return 0.7 if statement.quantity.is_distinctive else 1.0

    def _subject(
        self, statement: Statement, fact: Fact, role: str, own: Hashable, conflict: float
    ) -> float | None:
        """0 if the statement names this subject, a cost if it names another, None if it is silent."""
        if role == "group":
            return self._group(statement, fact, own)
        if role == "point" and statement.point:
            return costs.CONFLICT * (statement.point != own)
        if role == "option":
            return (
                None
                if statement.option is None
                else costs.CONFLICT * (statement.option != str(own).casefold())
            )
        mentioned = [numbers[0] for numbers in statement.mentions.get(role_of(role), ()) if len(numbers) == 1]
        if statement.picks == role_of(role):
            mentioned = []
        omegas = [i.digits for label in statement.claim.labels[:1] for i in label.indices if i.letter == "w"]
        if role == "class" and omegas and "|" in statement.claim.labels[0].text:
            return 0.0 if str(own) in omegas else costs.CONFLICT
        if role in ("feature", "point") and mentioned:
            return 0.0 if own in mentioned else conflict
        indexed = sum(other not in ("point", "sample") for other, _ in fact.subjects)
        digits = "".join(statement.subscripts)
        written_as_step = statement.quantity.shape == SCALAR and self.named(statement, fact.channel)[0]
        if role == "point" and len(digits) <= indexed > 0:
            return None
        if role == "class" and len(digits) == indexed == 1 and written_as_step and not mentioned:
            return 0.0 if digits == str(own) else conflict
        if role == "sample":
            visits = [(n - 1) % max(self.sample_count, 1) + 1 for n in mentioned]
            if own in visits:
                return 0.0 if own == visits[0] else 0.05
            if _has(statement.subscripts, own) and not statement.is_entry:
                is_spare = len("".join(statement.subscripts)) >= len(fact.subjects)
                is_spare &= not any(
                    i.letter in "xy" for label in statement.claim.labels for i in label.indices
                )
                return 0.0 if not visits else 0.3 if is_spare else conflict
            if visits and sum(other == "sample" for other, _ in fact.subjects) > len(set(visits)):
                return None if any(("sample", n) in fact.subjects for n in visits) else conflict
            if (
                not (visits or statement.parent)
                and fact.place
                and written_as_step
                and len(digits) == len(fact.subjects) == 1
            ):
                return conflict
            is_spelled = any(i.letter == "x" for label in statement.claim.labels for i in label.indices)
            return (costs.CONFLICT if is_spelled else conflict) if visits else None
        if _has(statement.subscripts, own) or (not statement.subscripts and own in mentioned[:1]):
            return 0.0
        if own in mentioned or _has(statement.indices, own):
            return 0.2 if len(statement.subscripts) < len(fact.subjects) or own in mentioned[:1] else 1.0
        if role in ("point", "layer"):
            return 1.0 if mentioned else None
        is_indexed = role == "class" and bool(statement.subscripts and fact.place)
        if not (mentioned or is_indexed) and len(statement.subscripts) < len(fact.subjects):
            return None
        relabelled = role == "cluster" and (
            fact.quantity.shape != SCALAR or not (fact.step and fact.step.kind.across)
        )
        return 1.0 if relabelled else conflict

    def _group(self, statement: Statement, fact: Fact, own: Hashable) -> float | None:
        named = [frozenset(n) for role in ("group", "sample") for n in statement.mentions.get(role, ())]
        if own in named:
            return 0.0
        if len(set(named)) < len(fact.subjects):
            return None
        # Students often go on calling a merged group by one member's number, or number the groups afresh.
        renamed = isinstance(own, frozenset) and len(own) > 1 and all(len(group) == 1 for group in named)
        return 0.6 if renamed else costs.CONFLICT

    def _names_another_pair(self, statement: Statement, fact: Fact) -> bool:
        """`d21` or `d13` for a value about classes 1 and 2, whose sign depends on their order."""
        pair = "".join(str(own) for role, own in fact.subjects if role == "class")
        written = "".join(statement.subscripts[:1])
        return len(pair) == len(written) == 2 and not fact.up_to and written != pair

    def _has_other_indices(self, statement: Statement, fact: Fact) -> bool:
        """`ψ2(1)` has an index for each subject of ψ2(2), but not those."""
        own = [str(own) for role, own in fact.subjects if role in ("time", "state")]
        return len(own) == len(statement.indices) == 2 and sorted(own) != sorted(statement.indices)

    def _is_out_of_order(self, statement: Statement, fact: Fact) -> bool:
        if len(fact.subjects) < 2 or not statement.indices:
            return False
        return "".join(statement.indices) != "".join(str(own) for _, own in fact.subjects)


def _has(indices: list[str], own: Hashable) -> bool:
    """`12` may be twelve, or one and two."""
    return any(str(own) == digits or (len(digits) in (2, 3) and str(own) in digits) for digits in indices)
