import numpy as np
import pytest
from sklearn.linear_model import SGDRegressor

from patrec_tutor.errors import Refusal
from patrec_tutor.exact import Vec, is_approximate
from tests.algorithms.linear_cases import SQUARE, floats, iris, printed, random_classes, result, signed_rows


def descended(X, b, rate, passes):
    settings = {"penalty": None, "learning_rate": "constant", "shuffle": False, "tol": None}
    return SGDRegressor(fit_intercept=False, eta0=rate, max_iter=passes, **settings).fit(X, b).coef_


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scikit_learn(seed):
    classes = random_classes(seed)
    X = signed_rows(classes)
    b = [1 + i % 2 for i in range(len(X))]
    found = result("widrow-hoff", classes=classes, b=b, rate="0.1", steps=2 * len(X))
    assert floats(found["w"]) == pytest.approx(descended(X, b, 0.1, 2))


def test_a_long_run_turns_approximate_and_stays_right():
    w = result("widrow-hoff", classes=iris(1, 2), rate="0.001", steps=600)["w"]
    assert is_approximate(w[0])
    assert floats(w) == pytest.approx(descended(signed_rows(iris(1, 2)), np.ones(100), 0.001, 6))


def test_no_steps_leave_the_first_weights():
    assert result("widrow-hoff", classes=SQUARE, initial=[1, 2, 3], steps=0)["w"] == Vec([1, 2, 3])


def test_a_rate_that_overshoots_is_pointed_out():
    assert "smaller rate" in printed("widrow-hoff", classes=SQUARE, rate=1)
    assert "smaller rate" not in printed("widrow-hoff", classes=SQUARE, rate="1/2")


@pytest.mark.parametrize("keys", [{"steps": -1}, {"steps": 10**6}, {"rate": 0}])
def test_nonsense_is_refused(keys):
    with pytest.raises(Refusal, match=next(iter(keys))):
        result("widrow-hoff", classes=SQUARE, **keys)
