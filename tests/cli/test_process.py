"""The program as a whole process: its streams, its signals and what it imports."""

import json
import os
import signal
import subprocess
import sys

import pytest

PR = [sys.executable, "-m", "patrec_tutor"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def output(*arguments, program=PR, **variables):
    return subprocess.run([*program, *arguments], env=os.environ | variables, capture_output=True, check=True)


@pytest.mark.parametrize("encoding", ["gbk", "cp1252"])
def test_json_and_yaml_survive_a_legacy_stream(encoding):
    show = ["show", "perceptron-square", "--set", "title=正方形ᵀ", "--format"]
    assert json.loads(output(*show, "json", PYTHONIOENCODING=encoding).stdout)["title"]["zh"] == "正方形ᵀ"
    assert "正方形ᵀ" in output(*show, "yaml", PYTHONIOENCODING=encoding).stdout.decode()


@pytest.mark.parametrize(
    "call",
    [
        *("list", "--help", "show perceptron-square", "explain fisher", "new kmeans", "stats", "exam"),
        *("solve perceptron-square", "solve perceptron-square --format json", "check perceptron-square"),
        "quiz perceptron",
    ],
)
def test_a_closed_pipe_is_silent(call, tmp_path, monkeypatch):
    monkeypatch.setenv("PATREC_HOME", str(tmp_path))
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PR, *call.split()], input=b"w = 1", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_is_silent():
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    call = [*PR, "solve", "perceptron-square", "--step"]
    with subprocess.Popen(call, preexec_fn=as_in_a_terminal, **PIPES) as process:
        process.stderr.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130 and b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize("call", ["list", "--help"])
def test_listing_and_help_load_no_mathematics(call):
    imports = output(call, PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"typer" in imports and b"sympy" not in imports and b"numpy" not in imports


def test_help_follows_the_language():
    text = output("solve", "--help", PATREC_LANG="zh", PYTHONIOENCODING="utf-8").stdout.decode()
    assert "用法：" in text and "显示本帮助" in text and "Options" not in text


def test_completion_offers_methods_and_problems():
    program = [
        sys.executable,
        "-c",
        "from patrec_tutor.cli import app; app(prog_name='pr')",
    ]
    offered = output(
        program=program, _PR_COMPLETE="complete_bash", COMP_WORDS="pr solve percep", COMP_CWORD="2"
    )
    assert {b"perceptron", b"perceptron-square"} <= set(offered.stdout.split())
