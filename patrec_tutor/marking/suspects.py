"""Which step a wrong value was meant to be, and how sure that is."""

from collections.abc import Hashable, Iterator
from typing import Any

from patrec_tutor.exact import Vec
from patrec_tutor.marking.account import UNFINISHED, Account
from patrec_tutor.marking.affinity import NEVER
from patrec_tutor.marking.facts import Fact, under
from patrec_tutor.marking.hypothesis import slipped
from patrec_tutor.marking.quantities import SCALAR, Quantity, agreement, as_written, equal_entries
from patrec_tutor.marking.statements import Statement

NAMED, UNNAMED = 5.0, 6.5
"""What a wrong value costs when its step is named, and when it is not."""
SLIP_FITS, WORKING_FITS = 2.2, 3.6
"""How much less when a known slip gives it, or when the chain's earlier link is the step's right value."""
_ROUNDS_AHEAD = 12


def reached_by(account: Account, target: int) -> int:
    return next((p.round for p in account.placings[:target][::-1] if p.fact and p.cost < 2), 0)


def suspects_for(account: Account, target: int, statement: Statement) -> Iterator[tuple[float, Fact]]:
    """The facts that the statement may have been meant for, with the cost of its being wrong."""
    trial, affinity, written = account.trial, account.bench.affinity, statement.quantity
    reached = reached_by(account, target)
    here = next(
        (trial.position[p.fact] for p in account.placings[:target][::-1] if p.fact and p.fact.step), -1
    )
    taken: dict[Hashable, float] = {}
    for place, placing in enumerate(account.placings):
        if placing.fact and place != target and (placing.cost < 0.9 or placing.change):
            step = placing.fact.step
            taken.setdefault(placing.fact.identity, 4.5 if place < target else 1.0 * (step is not None))
    is_last = statement.line == account.placings[-1].statement.line
    finest = account.bench.statements.finest
    is_numbered = any(index.timed for label in statement.claim.labels[:1] for index in label.indices)
    patterned = account.by_pattern(statement)
    earlier = [as_written(link) for link in statement.claim.links[:-1]]
    passed: dict[Hashable, int] = {}
    for fact in trial.facts:
        if (
            fact.quantity.shape != written.shape
            or agreement(written, fact.quantity, fact.up_to, finest) is not None
        ):
            continue
        step = fact.step
        if step and step.round < reached - 1 and fact is not _standing(account, fact, reached):
            continue
        if step and passed.get(fact.channel, 0) > _ROUNDS_AHEAD * 4 and not step.kind.goal:
            continue
        fit = affinity.fit(statement, fact)
        if fit.conflicts or fit.cost >= NEVER:
            continue
        equal = equal_entries(written, fact.quantity) if written.shape != SCALAR else []
        share = sum(equal) / len(equal) if equal else 0.0
        is_named = (
            fit.by_label or fact.channel in patterned or statement.picks or type(written.value) is frozenset
        )
        cost = (NAMED if is_named else NAMED + 0.2 if fit.by_words else UNNAMED) + 0.5 * fit.cost - share
        if step is None:
            if (
                isinstance(written.value, Vec)
                and fit.by_label
                and fit.by_subject
                and share
                and not fact.place
            ):
                yield cost + 1 + taken.get(fact.identity, 0.0), fact
            continue
        is_bare = written.shape == SCALAR and not (written.is_distinctive or statement.mentions.get("sample"))
        if is_bare and not (
            is_named or fit.by_words or fit.by_subject or earlier or statement.keys or is_last
        ):
            continue
        if fact.is_minor and not fit.by_label and not earlier:
            continue
        if type(written.value) is frozenset:
            cost -= len(written.value & fact.quantity.value) / len(written.value | fact.quantity.value)
        if (
            not is_named
            and len(equal) > 2
            and equal.count(False) <= max(len(equal) // 3, 1 + (len(equal) == 4))
        ) or (not is_named and fit.by_subject and share >= 0.5):
            cost -= 2.0
        if any(agreement(link, fact.quantity) is not None for link in earlier):
            cost -= WORKING_FITS + taken.get(fact.identity, 0.0)
        elif fitting_slips(written, fact):
            cost -= SLIP_FITS if written.is_distinctive or is_named else 0.5
        elif (
            fact.channel[1]
            and not step.kind.forms[fact.channel[1]].back
            and not account.bench.vocabulary.names(fact.channel).concludes
            and (fact.item is not None or not fit.by_label)
        ):
            cost += (
                2.1  # Students shape the working around a step in many ways, so one that differs is in doubt.
            )
        if step.kind.goal and step.round > reached + 2 and is_numbered and not account.declaration:
            cost += UNFINISHED + 0.1  # A numbered step is the next one, not the answer.
        if step.kind.goal and not account.is_complete:
            cost -= 1.0 * (not is_named)
        if fact.identity not in taken and trial.position[fact] >= here:
            waiting = passed[fact.channel] = passed.get(fact.channel, -1) + 1
            cost += (
                0.0 if step.kind.goal else min(0.05 * waiting, 0.5) + min(0.1 * (step.round - reached), 1.0)
            )
        else:
            cost += 0.3 + 0.7 * (step.round < reached)
        yield (
            max(
                cost
                + min(taken.get(fact.identity, 0.0), 1.0 if is_last and step.kind.goal else NEVER)
                + 0.1 * bool(fact.channel[1]),
                1.0,
            ),
            fact,
        )


def _standing(account: Account, fact: Fact, reached: int) -> Fact:
    """The latest fact of its series that the script has reached."""
    return [f for f in account.trial.series[fact.series] if f.step and f.step.round <= reached][-1]


def fitting_slips(written: Quantity, fact: Fact) -> dict[str, Any]:
    """The slips that give just what was written, each with the step's value under it."""
    step = fact.step
    assert step
    fitting: dict[str, Any] = {}
    for slip in step.kind.slips:
        value = slipped(step, slip, step.value)
        quantity = under(fact, value) if value != step.value else None
        if quantity and agreement(written, quantity, fact.up_to) is not None:
            fitting[slip] = value
    return fitting
