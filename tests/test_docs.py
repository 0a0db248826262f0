"""Every command that the manual shows runs, and prints what the manual says."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.photo.sheets import written

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"```(\w*)\n(.*?)```", page.read_text("utf-8"), re.S)


def commands(page):
    """Each command, with the lines of output that are shown under it."""
    found = []
    for language, block in blocks(page):
        for line in block.splitlines():
            if line.removeprefix("$ ").startswith("pr "):
                found.append((line.removeprefix("$ "), []))
            elif language == "console" and line != "…":
                found[-1][1].append(line)
    return found


@pytest.fixture
def desk(tmp_path):
    """The files that the manual's examples name."""
    shutil.copytree(ROOT / "docs" / "examples", tmp_path, dirs_exist_ok=True)
    (tmp_path / "problem.yaml").write_text("algorithm: perceptron\n" + (tmp_path / "data.yaml").read_text())
    (tmp_path / "points.csv").write_text("0,0\n1,0\n5,5\n6,5\n")
    (tmp_path / "docs" / "images").mkdir(parents=True)
    (tmp_path / "answers").mkdir()
    shutil.copy(tmp_path / "answer.txt", tmp_path / "answers")
    return tmp_path


def run(command, desk):
    environment = {**os.environ, "PATREC_HOME": str(desk), "PYTHONIOENCODING": "utf-8", "LC_ALL": "C.UTF-8"}
    output = ""
    for stage in command.split(" | "):
        words = shlex.split(stage.split(" > ")[0], comments=True)
        call = [sys.executable, "-m", "patrec_tutor", *words[1:]]
        done = subprocess.run(
            call, input=output, capture_output=True, encoding="utf-8", cwd=desk, env=environment
        )
        output = done.stdout
    return done


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_run(page, desk):
    if "page1.jpg" in page.read_text("utf-8"):
        (desk / "answer.txt").unlink()
        for name in ("page1.jpg", "page2.jpg"):
            written("w = (1, -1, 0)").save(desk / name)
    for command, shown in commands(page):
        done = run(command, desk)
        if command.startswith("pr check") and ".jpg" in command:
            assert (desk / "page1.draft.txt").exists()  # Off a terminal there is a draft, and no verdict.
        else:
            assert done.returncode in ((0, 1) if command.startswith("pr check") else (0,)), (
                command,
                done.stderr,
            )
        assert "Traceback" not in done.stderr
        assert "\n".join(shown) in done.stdout, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_runs_and_the_links_lead_somewhere(page, desk):
    for language, block in blocks(page):
        if language == "python":
            subprocess.run([sys.executable, "-c", block], check=True, cwd=desk)
    links = re.findall(r"\]\((?!http)([^)#]+)", re.sub(r"`[^`]*`", "", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
