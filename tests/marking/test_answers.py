"""Answers in many students' styles, written without sight of the marker, against their labels."""

from pathlib import Path

import pytest
import yaml

from patrec_tutor import check

FILES = sorted((Path(__file__).parent / "answers").glob("*.yaml"))
CASES = [
    pytest.param(path.stem, case, id=case["id"])
    for path in FILES
    for case in yaml.safe_load(path.read_text("utf-8"))
]


@pytest.mark.parametrize(("method", "case"), CASES)
def test_the_marks_agree_with_the_label(method, case):
    report, truth = check(case["problem"], case["answer"], method).json(), case["truth"]
    assert report["verdict"] != ("incorrect" if truth["correct"] else "correct")
    lines = [error["line"] for error in report["errors"]]
    if truth["correct"]:
        agrees = report["verdict"] == "correct"
    else:
        agrees = (lines[:1], len(lines)) == ([truth["first_error_line"]], truth["errors"])
    assert agrees != case.get("missed", False)
