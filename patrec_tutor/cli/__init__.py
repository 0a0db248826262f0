"""The command line. A command is a module with `HELP`, `EXAMPLES` and `command`; it imports late."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from patrec_tutor import __version__
from patrec_tutor.cli import check, exam, explain, listing, new, quiz, show, solve, stats, transcribe
from patrec_tutor.cli.common import Lang, examples, say
from patrec_tutor.cli.language import language_of_call
from patrec_tutor.cli.usage import Command, Group, refusal_of
from patrec_tutor.errors import Refusal

_COMMANDS = {
    "solve": solve,
    "check": check,
    "quiz": quiz,
    "list": listing,
    "show": show,
    "explain": explain,
    "new": new,
    "stats": stats,
    "exam": exam,
    "transcribe": transcribe,
}
_BAD_CALL = 2

app = typer.Typer(
    cls=Group,
    help=say("A tutor for Pattern Recognition exams.", "模式识别考试辅导：给出解答、批改作业、逐步练习。"),
    epilog=examples(
        "pr list", "pr solve perceptron-square", "pr solve kmeans points.csv --set k=2", "pr solve --help"
    ),
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _module in _COMMANDS.items():
    app.command(_name, cls=Command, help=_module.HELP, short_help=_module.HELP, epilog=_module.EXAMPLES)(
        _module.command
    )


@app.callback(invoke_without_command=True)
def _before_any_command(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help=say("Print the version.", "显示版本号。"))
    ] = False,
    lang: Lang = None,
) -> None:
    if version or context.invoked_subcommand is None:
        print(f"patrec-tutor {__version__}" if version else context.get_help())
        raise typer.Exit
    context.default_map = {context.invoked_subcommand: {"lang": lang}} if lang else None


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one call, by default this process's own, and give its exit status."""
    language = language_of_call(sys.argv if arguments is None else arguments)
    if language == "zh":
        _allow_chinese()
    try:
        return int(app(arguments, standalone_mode=False) or 0)
    except typer.Abort:
        raise KeyboardInterrupt from None
    except (Refusal, typer.TyperException) as error:
        refusal = error if isinstance(error, Refusal) else refusal_of(error)
        print(refusal.message(language), file=sys.stderr)
        return _BAD_CALL


def _allow_chinese() -> None:
    """Redirected on a Western Windows, the streams would turn every character into a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not "汉".encode(stream.encoding, "ignore"):
            stream.reconfigure(encoding="utf-8", errors="replace")
