"""Find the methods. A module in a topic's package is a method; listing them imports none."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from patrec_tutor.algorithms.declaration import Algorithm


@cache
def topics() -> dict[str, str]:
    """Each method's name, with its topic."""
    modules = sorted(Path(__file__).parent.glob("*/[a-z]*.py"))
    return {m.stem.replace("_", "-"): m.parent.name for m in modules if m.parent.name != "common"}


def load(name: str) -> "Algorithm":
    module = import_module(f"{__package__}.{topics()[name]}.{name.replace('-', '_')}")
    algorithm: Algorithm = module.ALGORITHM
    return algorithm
