"""Word a mistaken call in both languages. The argument parser knows only English."""

import re

import typer

from patrec_tutor.errors import Refusal

_CHINESE = {
    r"No such command ('.*?')\.": r"没有 \1 这个命令。",
    r"No such option:? ('?[-\w]+'?)\.?": r"没有 \1 这个选项。",
    r" ?(?:Did you mean (.*)\?|\(Possible options: (.*)\))": r"是不是想写 \1\2？",
    r"Missing (?:argument|option) ('.*')\.": r"缺少 \1。",
    r"Option ('.*') requires an argument\.": r"选项 \1 需要一个值。",
    r"Option ('.*') does not take a value\.": r"选项 \1 不带值。",
    r"Got unexpected extra argument\S* \((.*)\)\.?": r"多出了 \1。",
    r"Invalid value for ('.*?'): ": r"\1 的值无效：",
    r"(?:(\S+) is not one of|[Ii]nput should be) (.*)\.": r"应为 \2。",
    r"(\S+) is not in the range (.*)\.": r"\1 不在范围 \2 内。",
    r"(\S+) is not a valid int.*": r"\1 不是整数。",
}


def refusal_of(error: typer.TyperException) -> Refusal:
    en = error.format_message()
    zh = en = en if en.endswith((".", "?", ")")) else f"{en}."
    for pattern, sentence in _CHINESE.items():
        zh = re.sub(pattern, sentence, zh)
    call = getattr(getattr(error, "ctx", None), "command_path", "pr")
    return Refusal(f"{en} `{call} --help` shows the usage.", f"{zh}用 `{call} --help` 可以查看用法。")
