"""Look for the cheapest account of a script, repairing it from the top down.

The plain run is tried first, so right working costs one alignment. The budget is counted in trials, not in
time, so marks are the same on every run.
"""

from collections.abc import Hashable, Iterator
from itertools import chain
from typing import NamedTuple

from patrec_tutor.marking import repairs
from patrec_tutor.marking.account import Account
from patrec_tutor.marking.hypothesis import Hypothesis
from patrec_tutor.marking.trial import Bench

_SUSPICIOUS = 1.45
_BEAM, _WIDTH = 2, 3.0
_MOST_TRIALS, _MOST_WORK = 400, 400_000


class _Node(NamedTuple):
    account: Account
    done: int
    """The statements up to this one, in reading order, have had their repairs tried."""


def best_account(bench: Bench) -> Account:
    search = _Search(bench)
    best = search.account(Hypothesis())
    beam = [_Node(best, -1)]
    while beam and search.has_budget:
        children = [child for node in beam for child in search.children(node)]
        children.sort(key=lambda node: (round(node.account.cost, 6), -node.done))
        best = min([best, *(node.account for node in children[:1])], key=lambda a: round(a.cost, 6))
        distinct = {id(node.account): node for node in reversed(children)}
        beam = [node for node in children if distinct[id(node.account)] is node]
        beam = [node for node in beam if node.account.cost < best.cost + _WIDTH][:_BEAM]
    return _pruned(search, best)


def _pruned(search: "_Search", best: Account) -> Account:
    """Drop any change that a later one made needless."""
    for change in best.hypothesis.changes if len(best.hypothesis.changes) > 1 else ():
        simpler = search.account(best.hypothesis.without(change))
        best = simpler if simpler.cost <= best.cost else best
    return best


class _Search:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.accounts: dict[Hashable, Account] = {}
        self.work = 0

    @property
    def has_budget(self) -> bool:
        return len(self.accounts) < _MOST_TRIALS and self.work < _MOST_WORK

    def account(self, hypothesis: Hypothesis) -> Account:
        identity = hypothesis.identity
        if identity not in self.accounts:
            account = self.accounts[identity] = Account(self.bench, hypothesis)
            self.work += len(account.trial.run.steps) + 5 * len(account.placings)
        return self.accounts[identity]

    def children(self, node: _Node) -> Iterator[_Node]:
        account = node.account
        doubtful = [
            place
            for place, placing in enumerate(account.placings)
            if placing.statement.order > node.done
            and ((placing.cost >= _SUSPICIOUS and not placing.change) or place in account.contradicted)
        ]
        if not doubtful:
            if account.stops_early and node.done < len(self.bench.statements.each):
                end = len(account.placings) - 1
                tried = chain(repairs.choices(account, end), repairs.hidden_slips(account, end))
                yield from (_Node(self.account(h), len(self.bench.statements.each)) for h in tried)
            return
        target = doubtful[0]
        done = account.placings[target].statement.order
        yield _Node(account, done)
        at_stake = sum(account.placings[place].cost for place in doubtful) + account.ending
        lowest, floor = account.cost + 0.5, account.floor
        for hypothesis in self._repairs(account, target, at_stake):
            if hypothesis.cost + floor >= lowest or not self.has_budget:
                continue
            child = self.account(hypothesis)
            if child.cost < account.cost + 1.0:
                lowest = min(lowest, child.cost + 0.5)
                if not child.ending and all(placing.cost < _SUSPICIOUS for placing in child.placings):
                    floor = max(floor, child.cost - hypothesis.cost + 0.5)
                is_free = (
                    child.hypothesis.cost - account.hypothesis.cost < 2.1 and child.cost < account.cost - 0.5
                )
                yield _Node(child, node.done if is_free else done)

    def _repairs(self, account: Account, target: int, at_stake: float) -> Iterator[Hypothesis]:
        yield from repairs.announced(account, target)
        yield from repairs.wrong_values(account, target)
        yield from repairs.choices(account, target)
        yield from repairs.conventions(account)
        if at_stake > repairs.HABIT:
            yield from repairs.passed_by_luck(account, target)
            yield from repairs.hidden_slips(account, target)
