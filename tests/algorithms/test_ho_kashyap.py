import numpy as np
import pytest

from patrec_tutor.errors import Refusal
from patrec_tutor.exact import Vec
from tests.algorithms.linear_cases import (
    SQUARE,
    XOR,
    floats,
    has_solution,
    iris,
    printed,
    random_classes,
    result,
    signed_rows,
)

METHOD = "ho-kashyap"
AND = {"w1": [[1, 1]], "w2": [[0, 0], [0, 1], [1, 0]]}


def iterated(X, iterations, rate, method, initial):
    P, b = np.linalg.pinv(X), np.ones(len(X))
    w = P @ b if initial is None else np.array(initial)
    for _ in range(iterations - 1):
        e = X @ w - b
        b = b + rate * (e + abs(e))
        w = w + rate * P @ abs(e) if method == 1 else P @ b
    return [*w, *b, *(X @ w - b)]


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_numpy_and_linear_programming(seed):
    classes = random_classes(seed, sizes=(2, 3), dimensions=(1, 2))
    X = signed_rows(classes)
    rate, method, initial = [1, 0.5][seed % 2], 1 + seed // 2 % 2, [1] * X.shape[1] if seed % 3 == 0 else None
    keys = {"rate": str(rate), "method": method} | ({"initial": initial} if initial else {})
    found = result(METHOD, classes=classes, **keys)
    assert found["separable"] == has_solution(X)
    expected = iterated(X, found["iterations"], rate, method, initial)
    assert floats([*found["w"], *found["b"], *found["e"]]) == pytest.approx(expected, abs=1e-9)
    assert (X @ floats(found["w"]) > 1e-12).all() == found["separable"]


def test_a_negative_error_is_the_proof():
    assert result(METHOD, classes=XOR)["e"] == Vec([-1] * 4)
    assert "1·(0, 0, 1) + 1·(1, 1, 1) + 1·(0, −1, −1) + 1·(−1, 0, −1) = (0, 0, 0)" in printed(
        METHOD, classes=XOR
    )


def test_a_negative_error_from_a_given_start_proves_nothing():
    found = result(METHOD, classes=SQUARE, initial=[0, 0, 0])
    assert (found["iterations"], found["separable"]) == (2, True)
    assert "proves nothing" in printed(METHOD, classes=SQUARE, initial=[0, 0, 0])


def test_an_error_that_only_tends_to_zero_is_not_waited_for():
    found = result(METHOD, classes=AND, stop="zero-error")
    assert (found["iterations"], found["separable"]) == (3, True)
    assert "no need to wait" in printed(METHOD, classes=AND, stop="zero-error")


def test_waiting_for_zero_error_goes_at_least_as_far_as_the_first_solution():
    found = result(METHOD, classes={"w1": [0, 1], "w2": [2, 10]}, stop="zero-error")
    assert (found["iterations"], found["solution"]) == (7, found["w"])


def test_a_cap_leaves_the_question_open():
    keys = {"classes": {"w1": [0, 1], "w2": [2, 10]}, "max_iterations": 5}
    assert result(METHOD, **keys)["separable"] is None
    assert "question open" in printed(METHOD, **keys)


def test_a_run_too_slow_to_follow_is_settled_with_a_solution():
    keys = {"classes": {"w1": [0, 1], "w2": [2, 1000]}, "rate": "0.000001"}
    found = result(METHOD, **keys)
    assert found["separable"] and (signed_rows(keys["classes"]) @ floats(found["solution"]) > 0).all()
    assert "linear programming" in printed(METHOD, **keys)


@pytest.mark.parametrize(("species", "separable"), [((0, 1), True), ((1, 2), False)])
def test_iris(species, separable):
    assert result(METHOD, classes=iris(*species))["separable"] is separable


@pytest.mark.parametrize("keys", [{"rate": 0}, {"max_iterations": 0}, {"method": 3}, {"initial": [1]}])
def test_nonsense_is_refused(keys):
    with pytest.raises(Refusal, match=next(iter(keys))):
        result(METHOD, classes=SQUARE, **keys)
