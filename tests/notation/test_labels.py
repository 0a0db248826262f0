import pytest

from patrec_tutor.notation.labels import read_label
from patrec_tutor.notation.values import Index


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("w", ["w*", "W^{(3)}", r"\hat{\omega}_2", "w(k+1)", r"\mathbf{w}^*"]),
        ("wx", ["w(3)ᵀx₃", "wT(1)x①", "w * x1", "w.x", r"w \cdot x_i"]),
        ("μ", ["mu1", "μ₂", r"\bar{\mu}"]),
        ("σ", ["Σ", "sigma", r"\Sigma_1"]),
        ("yw", ["Y@w"]),
        ("xx", ["X'*X", "XᵀX"]),
        ("sw", ["S_w", "Sw", "S_{W}"]),
        ("st", ["S_t", "S_T", "ST"]),
        ("sw^-1", ["inv(Sw)", "Sw⁻¹", "S_w^{-1}"]),
        ("|sw|", ["det Sw", "|Sw|", "det(S_w)"]),
        ("|x-z|", ["‖x5−z1‖", "norm(x - z)"]),
        ("d^2", ["D_{12}^2", "d²"]),
        ("p(w|x)", ["P(w1|x)", r"P(\omega_2 \mid x)"]),
        ("p(x|w)p(w)", ["p(x|ω1)P(ω1)"]),
        ("p(a=1|w)", ["P(A=1|ω1)"]),
        ("x#", [r"X^{\#}", "pinv(X)", "X⁺"]),
        ("k(x)", ["K₂(x③)"]),
        ("d(x,x)", ["d(x2,x5)"]),
    ],
)
def test_spellings_share_a_key(key, spellings):
    assert [read_label(spelling).key for spelling in spellings] == [key] * len(spellings)


def test_a_step_number_is_told_from_a_subscript():
    assert read_label("d1(2)").indices == (Index("d", "1", False), Index("d", "2", True))
