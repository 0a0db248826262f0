"""Which language the user reads."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from patrec_tutor.errors import Language

_VARIABLES = ("PATREC_LANG", "LC_ALL", "LC_MESSAGES", "LANG")


def language(chosen: str | None = None) -> Language:
    """The one chosen, or else the locale's, which Windows names like `Chinese (Simplified)_China`."""
    name = (
        chosen
        or next(filter(None, map(os.environ.get, _VARIABLES)), None)
        or locale.setlocale(locale.LC_CTYPE)
    )
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def language_of_call(arguments: Sequence[str]) -> Language:
    """For help and for errors, which come before or without a parsed call."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    return language(next((value for flag, value in reversed([*pairwise(words)]) if flag == "--lang"), None))


def say(en: str, zh: str) -> str:
    """Help text, in the language of this call."""
    return zh if language_of_call(sys.argv) == "zh" else en
