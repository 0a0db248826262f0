"""The order of operations, against Python's own and on the forms that Python lacks."""

import random
from fractions import Fraction

import pytest

from patrec_tutor.errors import Refusal
from patrec_tutor.notation.given import parse_expression, parse_number


@pytest.mark.parametrize("seed", range(5))
def test_signs_and_powers_bind_as_in_python(seed):
    rng = random.Random(seed)
    for _ in range(100):
        signs = rng.choices(["+", "-", "*", "/", "*-", "/-", "-+", "^", "^-"], k=rng.randint(1, 6))
        text = "2" + "".join(sign + rng.choice("23") for sign in signs)
        if text.count("^") < 2:
            python = text.replace("^", "**").replace("2", "F(2)").replace("3", "F(3)")
            assert parse_number(text) == eval(python, {"F": Fraction}), text


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("2^3^2", "2^(3^2)"),
        ("-2^-x^2", "-(2^(-(x^2)))"),
        ("1/2x", "(1/2)*x"),
        ("2x^2 x", "2*(x^2)*x"),
        ("ln 2 x", "ln(2)*x"),
        ("3√2^3 + 1", "3*sqrt(8) + 1"),
        ("(1, 2)^T (3, 4)^T - 1", "10"),
    ],
)
def test_products_and_functions_without_signs(text, bracketed):
    assert parse_expression(text) == parse_expression(bracketed)


@pytest.mark.parametrize("text", ["1 + 2 +", "* 2 + 1", "1 + * 2", "2 ^ ^ 3", "1 + √", "1 + ^T 2"])
def test_a_missing_operand_is_refused(text):
    with pytest.raises(Refusal, match="cannot be read"):
        parse_number(text)
