from fractions import Fraction

import pytest

from patrec_tutor import api
from patrec_tutor.errors import Refusal
from tests.algorithms.cluster_cases import by_label, points, said, sets, solve, square


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_brute_force(seed):
    samples, theta, first = points(seed, 9, high=6), Fraction(1 + seed % 4, 4), seed % 9
    centres = [first, max(range(9), key=lambda i: square(samples[i], samples[first]))]
    bar = theta**2 * square(samples[centres[0]], samples[centres[1]])
    while max(gaps := [min(square(x, samples[z]) for z in centres) for x in samples]) > bar:
        centres.append(gaps.index(max(gaps)))
    result = solve("maxmin", samples=samples, theta=str(theta), first=first + 1).result
    assert result["centres"] == [z + 1 for z in centres]
    assert sets(result["clusters"]) == by_label(
        [min(centres, key=lambda z: square(x, samples[z])) for x in samples]
    )


def test_the_notes_example():
    result = api.solve("maxmin-ten-points").result
    assert result["centres"] == [1, 6, 7]
    assert result["clusters"] == ({1, 3, 4}, {2, 6}, {5, 7, 8, 9, 10})


@pytest.mark.parametrize("samples", [[[1, 1]], [[1, 1], [1, 1]]])
def test_coinciding_samples_make_one_cluster(samples):
    found = solve("maxmin", samples=samples)
    assert found.result["centres"] == [1] and "only one cluster" in said(found)


def test_a_sample_at_the_threshold_is_no_centre_and_its_tie_is_named():
    found = solve("maxmin", samples=[0, "sqrt(2)", "sqrt(8)"])
    assert found.result["centres"] == [1, 3] and "x₂ is equally near" in said(found)


def test_the_first_centre_must_be_a_sample():
    with pytest.raises(Refusal, match="from 1 to 2"):
        solve("maxmin", samples=[1, 2], first=3)
