from fractions import Fraction

import pytest

from patrec_tutor.errors import Refusal
from tests.algorithms.cluster_cases import by_label, points, said, sets, solve, square


@pytest.mark.parametrize("centre", ["fixed", "mean"])
@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_brute_force(centre, seed):
    samples, T = points(seed, 12, high=7), 2 + seed % 3
    groups, labels = [], []
    for x in samples:
        kept = [group if centre == "mean" else group[:1] for group in groups]
        gaps = [square(x, [Fraction(sum(c), len(c)) for c in zip(*xs, strict=True)]) for xs in kept]
        if gaps and min(gaps) <= T * T:
            labels.append(gaps.index(min(gaps)))
            groups[labels[-1]].append(x)
        else:
            labels.append(len(groups))
            groups.append([x])
    assert sets(
        solve("threshold", samples=samples, threshold=T, centre=centre).result["clusters"]
    ) == by_label(labels)


def test_a_surd_threshold_is_met_exactly():
    result = solve("threshold", samples=[[0, 0], [1, 1], [2, 2]], threshold="sqrt(2)").result
    assert result["clusters"] == ({1, 2}, {3})


def test_a_tie_is_named():
    assert "tie within T" in said(solve("threshold", samples=[0, 4, 2], threshold=3))


def test_a_negative_threshold_is_refused():
    with pytest.raises(Refusal, match="0 or more"):
        solve("threshold", samples=[1, 2], threshold=-1)
