import numpy as np
import pytest
from scipy.spatial.distance import cdist

from patrec_tutor.errors import Refusal
from tests.algorithms.cluster_cases import floats, points, said, solve

COVARIANCE = [[4, 1, 0], [1, 3, -1], [0, -1, 2]]


@pytest.mark.parametrize(
    ("keys", "name", "options"),
    [
        ({}, "euclidean", {}),
        ({"metric": "manhattan"}, "cityblock", {}),
        ({"metric": "chebyshev"}, "chebyshev", {}),
        ({"metric": "minkowski", "p": 3}, "minkowski", {"p": 3}),
        ({"metric": "minkowski", "p": "3/2"}, "minkowski", {"p": 1.5}),
        ({"metric": "minkowski", "p": "2.37"}, "minkowski", {"p": 2.37}),
        (
            {"metric": "mahalanobis", "covariance": COVARIANCE},
            "mahalanobis",
            {"VI": np.linalg.inv(COVARIANCE)},
        ),
        ({"metric": "cosine"}, "cosine", {}),
    ],
)
@pytest.mark.parametrize(("unit", "size"), [("1/4", 0.25), ("sqrt(2)", 2**0.5)])
def test_agrees_with_scipy(keys, name, options, unit, size):
    whole = np.array(points(1, 4, 3, high=12)) - 5
    samples = [[a, b, f"{c}*{unit}"] for a, b, c in whole.tolist()]
    expected = cdist(X := whole * [1, 1, size], X, name, **options)
    found = solve("distance", samples=samples, **keys)
    assert np.allclose(floats(found.result["matrix"]), 1 - expected if name == "cosine" else expected)
    assert "Check" in found.text()


def test_tanimoto_is_jaccard_on_binary_patterns():
    samples = [[1, *x] for x in points(2, 8, 6, high=1)]
    matrix = solve("distance", samples=samples, metric="tanimoto").result["matrix"]
    assert np.allclose(floats(matrix), 1 - cdist(samples, samples, "jaccard"))


def test_a_factor_stays_apart_from_a_cube_root():
    assert "3·2^(1/3)" in said(solve("distance", samples=[[1, 1], [4, 4]], metric="minkowski", p=3))


def test_one_sample():
    assert floats(solve("distance", samples=[[1, 2]]).result["matrix"]) == [[0]]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"metric": "minkowski"}, "Add `p`"),
        ({"metric": "minkowski", "p": 0}, "from 1/10"),
        ({"metric": "mahalanobis"}, "Add `covariance`"),
        ({"metric": "mahalanobis", "covariance": [[1, 1], [1, 1]]}, "singular"),
        ({"metric": "cosine"}, "zero vector"),
    ],
)
def test_refusals(keys, cause):
    with pytest.raises(Refusal, match=cause):
        solve("distance", samples=[[0, 0], [1, 2]], **keys)
