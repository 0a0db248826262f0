import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from patrec_tutor.errors import Refusal
from patrec_tutor.exact import Mat, Vec
from tests.algorithms.linear_cases import (
    SQUARE,
    floats,
    iris,
    points_and_signs,
    printed,
    random_classes,
    result,
)

NOTES = {"means": [[2, 0], [2, 2]], "scatters": [[[1, "1/2"], ["1/2", 1]], [[1, "-1/2"], ["-1/2", 1]]]}


def sample_sets():
    return [random_classes(seed, sizes=(4, 6), reach=5) for seed in range(12)]


@pytest.mark.parametrize("classes", [*sample_sets(), iris(1, 2)])
def test_agrees_with_scikit_learn(classes):
    X, t = points_and_signs(classes)
    found = result("fisher", classes=classes, threshold="prior")
    oracle = LinearDiscriminantAnalysis(solver="lsqr").fit(X, t)
    w = oracle.coef_[0] / len(X)
    odds = np.log(oracle.priors_[1] / oracle.priors_[0])
    assert floats(found["w"]) == pytest.approx(w)
    assert float(found["w0"]) == pytest.approx((oracle.intercept_[0] - odds) / len(X) + odds / (len(X) - 2))


@pytest.mark.parametrize("classes", sample_sets())
def test_prior_weighting_and_the_weighted_threshold(classes):
    X, t = points_and_signs(classes)
    keys = {"within": "prior-weighted", "priors": ["1/4", "3/4"], "threshold": "weighted"}
    found = result("fisher", classes=classes, points=classes["w2"], **keys)
    Sw = sum(P * np.atleast_2d(np.cov(X[t == side].T, bias=True)) for P, side in ((0.25, 1), (0.75, -1)))
    w = np.linalg.solve(Sw, X[t > 0].mean(axis=0) - X[t < 0].mean(axis=0))
    assert floats([*found["w"], found["w0"]]) == pytest.approx([*w, -w @ X.mean(axis=0)])
    assert found["decisions"] == [1 if w @ (x - X.mean(axis=0)) > -1e-9 else 2 for x in X[t < 0]]


def test_the_example_of_the_notes_with_a_pattern_on_the_boundary():
    found = result("fisher", **NOTES, points=[[1, 1], [0, 3]])
    assert (found["Sw"], found["w"], found["w0"]) == (2 * Mat.identity(2), Vec([0, -1]), 1)
    assert found["decisions"] == [1, 2]
    assert "a tie" in printed("fisher", **NOTES, points=[[1, 1]])


def test_a_singular_scatter_is_explained():
    assert result("fisher", classes=SQUARE)["w"] is None
    assert "is singular" in printed("fisher", classes=SQUARE)
    assert "is singular" in printed("fisher", classes={"w1": [0], "w2": [1]}, threshold="prior")


def test_coinciding_means_are_pointed_out():
    assert "The means coincide" in printed("fisher", classes={"w1": [-1, 1], "w2": [-2, 2]}, points=[1])


def test_given_priors_need_no_class_sizes_but_the_prior_threshold_does():
    assert result("fisher", **NOTES, priors=["1/4", "3/4"])["w0"] == 1
    with pytest.raises(Refusal, match="sizes of the classes"):
        result("fisher", **NOTES, threshold="prior")


def test_a_matrix_that_no_samples_could_have_as_scatter_is_refused():
    with pytest.raises(Refusal, match="scatters"):
        result("fisher", means=[[0, 0], [1, 1]], scatters=[[[1, 2], [2, 1]], [[-1, 0], [0, -1]]])
