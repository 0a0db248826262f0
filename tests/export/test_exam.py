from collections import Counter
from random import Random

import pytest

from patrec_tutor import api
from patrec_tutor.algorithms import registry
from patrec_tutor.practice import exam
from patrec_tutor.practice.exam import ConceptQuestion, Plan, ProblemQuestion, papers
from patrec_tutor.practice.exam_sheets import Sheets, problem_files
from patrec_tutor.render.document import View
from patrec_tutor.render.terminal import as_text
from patrec_tutor.wording.catalogue import shared


def problems_of(paper):
    return [question.problem for question in paper.questions if isinstance(question, ProblemQuestion)]


def test_a_seed_gives_one_paper():
    first, again, other = (Sheets(papers(Plan(), seed)[0], View()).data(True) for seed in (1, 1, 2))
    assert first == again != other


def test_versions_are_alike_in_all_but_their_numbers():
    versions = papers(Plan(["perceptron", "kmeans"], problems=2), 5, versions=4)
    assert len({tuple(question.marks for question in paper.questions) for paper in versions}) == 1
    assert {tuple(p.posed.method for p in problems_of(paper)) for paper in versions} == {
        ("perceptron", "kmeans")
    }
    assert len({repr(p.keys) for paper in versions for p in problems_of(paper)}) == 8


def test_methods_come_as_often_as_their_weights_say():
    drawn = Counter(exam._methods(Plan(problems=1), Random(seed))[0] for seed in range(1500))
    weights = shared("exam")["weights"]
    assert set(weights) - {"others"} <= set(registry.topics())
    total = sum(float(weights.get(method, weights["others"])) for method in registry.topics())
    for method in ("bayes", "kl", "perceptron", "fisher"):
        share = float(weights.get(method, weights["others"])) / total
        assert drawn[method] / 1500 == pytest.approx(share, abs=0.025)


def test_the_key_names_the_right_option():
    (paper,) = papers(Plan(["foundations"], concepts=12), 1)
    choices = [q for q in paper.questions if isinstance(q, ConceptQuestion) and q.options]
    assert choices and not problems_of(paper)
    answers = [question["answer"] for question in Sheets(paper, View()).data(True)["questions"]]
    for question, answer in zip(choices, answers, strict=False):
        assert question.options["ABCDEF".index(answer[0])] == question.concept.options[0]


@pytest.mark.parametrize("method", registry.topics())
def test_every_method_makes_a_question_and_a_scheme(method, tmp_path):
    plan = Plan([method], problems=1, concepts=0)
    if method in registry.topics().values():  # the word means the topic, so ask for all its methods
        plan = Plan([method], problems=list(registry.topics().values()).count(method), concepts=0)
    (paper,) = papers(plan, 0)
    assert method in [problem.posed.method for problem in problems_of(paper)]
    for question in paper.questions:
        assert 8 <= question.marks <= 15
        assert any(share.steps[0].kind.goal for share in question.scheme)
    for text, problem in zip(problem_files(paper).values(), problems_of(paper), strict=True):
        (tmp_path / "q.yaml").write_text(text, encoding="utf-8")
        assert api.solve(str(tmp_path / "q.yaml")).result == problem.run.result
    for language, scheme in (("en", "Marking scheme"), ("zh", "评分标准")):
        sheets = Sheets(paper, View(language))
        assert "┌" not in as_text(sheets.questions())
        assert scheme in as_text(sheets.key())
