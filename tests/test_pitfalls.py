"""Traps in exact arithmetic and in reading text, each followed from the input to what the user is told."""

import numpy
import pytest
import sympy

from patrec_tutor import Refusal, check, read_value, solve

SQUARE = "perceptron-square"
TWO_APART = {"algorithm": "distance", "samples": [[0, 0], [2, 0]]}


def test_an_irreducible_cubic_gives_short_approximate_eigenvalues():
    matrix = [[2, 1, 0], [1, 3, 1], [0, 1, 5]]
    text = solve({"algorithm": "matrix", "matrix": matrix}).text()
    assert all(f"≈ {value:.4f}" in text for value in numpy.linalg.eigvalsh(matrix)) and len(text) < 3000


@pytest.mark.parametrize(
    ("text", "value"), [("2²", 4), ("10⁻³", sympy.Rational(1, 1000)), ("–3", -3), ("－２", -2)]
)
def test_scripts_and_dashes_are_read_before_normalising(text, value):
    assert read_value(text, "scalar") == value


@pytest.mark.parametrize("text", ["d = 2\\sqrt(2)", "d = 1+1 = 5", "d = 2 + (1"])
def test_a_right_part_does_not_pass_the_whole(text):
    assert check(TWO_APART, "d = 2").verdict == "correct"
    assert check(TWO_APART, text).verdict != "correct"


def test_another_boundary_does_not_pass_on_a_shared_term():
    assert check(SQUARE, "2x1 - 1 = 0").verdict == "correct"
    assert check(SQUARE, "x1+x2=0").verdict != "correct"


@pytest.mark.parametrize("entry", ["1/0", "sqrt(-1)", "ln(0)"])
def test_what_is_not_a_real_number_is_said_to_be_so_and_never_passes(entry):
    assert check(SQUARE, f"w = (-2, {entry}, 1)").json()["unread"] == [1]
    with pytest.raises(Refusal, match="not a real number"):
        solve(SQUARE, rate=entry)


def test_yaml_keeps_the_text_of_its_scalars(tmp_path):
    path = tmp_path / "problem.yaml"
    path.write_text("algorithm: knn\nk: 1\nclasses:\n  no: [(0.1,1e-3)]\n  yes: [(0101,1)]\npoints: [(0,0)]")
    problem = solve(path).posed.problem
    assert [list(x) for x in problem.samples] == [[sympy.Rational(1, 10), sympy.Rational(1, 1000)], [101, 1]]
    assert problem.class_names == ("no", "yes")
