"""Run a quiz in this process, on scripted replies."""

import io

from patrec_tutor.practice.dialogue import Dialogue
from patrec_tutor.practice.phrases import Phrases
from patrec_tutor.practice.quiz import Quiz, Settings
from patrec_tutor.practice.scope import scope_of
from patrec_tutor.practice.screen import Screen
from patrec_tutor.practice.store import Store
from patrec_tutor.render.terminal import make_console

NOW = 1_900_000_000.0
DAY = 86_400


def play(replies, *words, problems=(), store=None, language="en", now=NOW, **settings):
    """The transcript."""
    output = io.StringIO()
    screen = Screen(make_console(output, 80), io.StringIO("".join(f"{reply}\n" for reply in replies)))
    dialogue = Dialogue(screen, store or Store(None), Phrases(language), lambda: now)
    Quiz(dialogue, scope_of(words, list(problems), settings.get("mode", "mixed")), Settings(**settings)).run()
    return output.getvalue()


def flat(text):
    return " ".join(text.split())
