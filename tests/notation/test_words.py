import pytest

from patrec_tutor.notation.clean import clean

FIGURES = "零一二三四五六七八九"


def in_chinese(number):
    hundreds, tens, units = map(int, f"{number:03}")
    text = f"{FIGURES[hundreds]}百" if hundreds else ""
    if tens:
        text += f"{FIGURES[tens] if hundreds or tens > 1 else ''}十"
    elif hundreds and units:
        text += "零"
    return text + (FIGURES[units] if units else "")


def test_every_chinese_numeral_below_a_thousand():
    assert [clean(f"根号{in_chinese(n)}") for n in range(1, 1000)] == [f"√{n}" for n in range(1, 1000)]


@pytest.mark.parametrize("prose", ["第二类的一个样本", "判为负类", "两类十分接近", "one of the two classes"])
def test_prose_keeps_its_number_words(prose):
    assert clean(prose) == prose
