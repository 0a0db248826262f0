"""The built wheel holds the bank and the wording, and works away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPT = "import sys, patrec_tutor.__main__ as m; print(m.__file__, file=sys.stderr); m.main()"


def test_the_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path]
    build += ["--no-isolation"] if find_spec("hatchling") else []
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        names = set(archive.namelist())
    assert {f"patrec_tutor/{p.relative_to(ROOT).as_posix()}" for p in ROOT.glob("problems/*/*.yaml")} <= names

    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, "solve", "perceptron-square", "--format", "json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        check=True,
        capture_output=True,
        text=True,
    )
    assert Path(done.stderr.strip()).is_relative_to(tmp_path)
    assert json.loads(done.stdout)["result"]["w"] == ["-2", "0", "1"]
