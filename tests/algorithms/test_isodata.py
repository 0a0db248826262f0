from itertools import combinations
from random import Random

import numpy as np
import pytest

from patrec_tutor import api
from patrec_tutor.errors import Refusal
from tests.algorithms.cluster_cases import by_label, floats, points, said, sets, solve

PLAIN = {"k": 2, "theta_n": 1, "theta_s": 50, "theta_c": 0, "max_merges": 1, "iterations": 2}


def in_floats(samples, centres, k, theta_n, theta_s, theta_c, max_merges, iterations):
    X, Z = np.array(samples, float), np.array(centres, float)

    def nearest(Z):
        return np.linalg.norm(X[:, None] - Z, axis=2).argmin(axis=1)

    for n in range(1, iterations + 1):
        Z = Z[np.bincount(nearest(Z), minlength=len(Z)) >= theta_n]
        labels = nearest(Z)
        parts = [X[labels == j] for j in range(len(Z))]
        Z = np.array([part.mean(axis=0) for part in parts])
        if n == iterations:
            break
        lengths, few, grown = np.linalg.norm(X - Z[labels], axis=1), len(Z) <= k / 2, []
        for j, (z, part) in enumerate(zip(Z, parts, strict=True)):
            sigma = part.std(axis=0)
            loose = lengths[labels == j].mean() > lengths.mean() + 1e-9 and len(part) > 2 * (theta_n + 1)
            step = np.eye(len(z))[sigma.argmax()] * sigma.max() / 2
            may = few or (n % 2 and len(Z) < 2 * k and loose)
            grown += [z + step, z - step] if may and sigma.max() > theta_s else [z]
        if len(grown) == len(Z):
            gaps = sorted((np.linalg.norm(Z[i] - Z[j]), i, j) for i, j in combinations(range(len(Z)), 2))
            used = set()
            for gap, i, j in gaps[:max_merges]:
                if gap < theta_c and not used & {i, j}:
                    used |= {i, j}
                    grown[i], grown[j] = np.vstack([parts[i], parts[j]]).mean(axis=0), None
        Z = np.array([z for z in grown if z is not None])
    return Z, labels.tolist()


@pytest.mark.parametrize("seed", range(25))
def test_agrees_with_a_version_in_floats(seed):
    rng, samples = Random(seed), points(seed, 14, high=200)
    keys = {"samples": samples, "centres": samples[: rng.randint(1, 5)], "k": rng.randint(2, 4)}
    keys |= {"theta_n": rng.randint(1, 2), "theta_s": 30, "theta_c": rng.choice([60, 110])}
    keys |= {"max_merges": rng.randint(1, 2), "iterations": rng.randint(1, 4)}
    result, (centres, labels) = solve("isodata", **keys).result, in_floats(**keys)
    assert np.allclose(floats(result["centres"]), centres)
    assert sets(result["clusters"]) == by_label(labels)


def test_the_notes_example_with_its_corrections():
    found = api.solve("isodata-eight-points")

    def values(kind):
        return [round(float(step.value), 3) for step in found.steps if step.kind.name == kind]

    assert floats(found.result["centres"]) == [[4.8, 3.8], [1, 1]]
    assert values("mean-distance")[:3] == [2.262, 0.952, 0.943]
    assert values("overall")[:2] == [2.262, 0.949]
    assert values("widest") == [1.996, 0.748, 0.816]
    assert values("gap") == [4.72] * 3


def test_one_cluster_is_kept_when_all_are_too_small():
    found = solve("isodata", samples=[0, 1, 9], centres=[0, 9], **{**PLAIN, "theta_n": 3})
    assert found.result["clusters"] == ({1, 2, 3},) and "Every cluster is too small" in said(found)


def test_an_empty_cluster_is_dropped():
    found = solve("isodata", samples=[0, 1], centres=[0, 50], **{**PLAIN, "theta_n": 0})
    assert found.result["clusters"] == ({1, 2},) and "S₂ is empty" in said(found)


def test_a_centre_merges_once_an_iteration():
    found = solve("isodata", samples=[0, 2, 5], centres=[0, 2, 5], **{**PLAIN, "theta_c": 4, "max_merges": 2})
    assert found.result["clusters"] == ({1, 2}, {3}) and "has just merged" in said(found)


@pytest.mark.parametrize("key", ["k", "iterations", "split"])
def test_zero_is_refused(key):
    with pytest.raises(Refusal, match=key):
        solve("isodata", samples=[0, 1], **{**PLAIN, key: 0})
