"""`pr explain`: a method, from its own declarations."""

from typing import Annotated

import typer

from patrec_tutor.cli import common
from patrec_tutor.cli.common import say

HELP = say("Describe a method, its usual mistakes and its keys.", "讲解一种方法，以及它的常见错误和各个键。")
EXAMPLES = common.examples("pr explain perceptron", "pr explain pca --lang zh")

Algorithm = Annotated[
    str,
    typer.Argument(
        metavar="ALGORITHM",
        help=say("A name or an alias from `pr list`.", "`pr list` 中的算法名或别名。"),
        autocompletion=common.method_names,
    ),
]


def command(
    algorithm: Algorithm,
    lang: common.Lang = None,
    format: common.Format = "text",
    output: common.Output = None,
) -> None:
    from patrec_tutor.wording.names import method_named

    method, _ = method_named(algorithm)

    from patrec_tutor.render.document import View
    from patrec_tutor.render.explanation import explanation, explanation_data

    language = common.language(lang)
    report = common.Report(
        lambda: explanation(method, View(language)), lambda: explanation_data(method, language), language
    )
    common.emit(report, format, output)
