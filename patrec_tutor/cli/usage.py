"""Help and mistaken calls, in both languages. The argument parser knows only English."""

import re
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from patrec_tutor.cli.language import say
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
    r"('.*') is not one of (.*)\.": r"\1 不在 \2 之中。",
    r"(\S+) is not in the range (.*)\.": r"\1 不在范围 \2 内。",
    r"Input should be less than or equal to (.*)\.": r"不能大于 \1。",
    r"Input should be greater than or equal to (.*)\.": r"不能小于 \1。",
    r"(?:Input should be|\S+ is not) a valid int.*": "应为整数。",
    r"(?:Input should be|\S+ is not) a valid (?:number|float).*": "应为数值。",
}
_CHINESE_HELP = {
    r"^Usage: ": "用法：",
    r"^Options:": "选项：",
    r"^Arguments:": "参数：",
    r"^Commands:": "命令：",
    r"Show this message and exit\.": "显示本帮助。",
    r"Install completion for the current shell\.": "为当前 shell 安装命令补全。",
    r"Show completion for[^.]*\.": "显示当前 shell 的补全脚本。",
    r"\[default:\s+": "[默认：",
    r"\[required\]": "[必填]",
}
_UNBROKEN = re.compile(r"(?:\[[^]]*\]|（?(?:[!-~]+|.))[，。；：、）]* *")
_WIDTH = 80


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _worded(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _worded(super().get_help(ctx))


def _worded(text: str) -> str:
    """Without Python's types, which mean nothing to a user."""
    text = re.sub(r" <(?:list\[\w+\]|str|path)>", lambda found: " " * len(found[0]), text)
    text = re.sub(r"\{(\[ALGORITHM\].*)\}\.\.\.|\{(\w+)\}", r"\1\2", text, count=1)
    for pattern, zh in _CHINESE_HELP.items():
        text = re.sub(pattern, say(r"\g<0>", zh), text, flags=re.MULTILINE)
    return "\n".join(row for line in text.splitlines() for row in _fitted(line.rstrip()))


def _fitted(line: str) -> list[str]:
    """The parser counts a Chinese character as one column, so its lines can be too wide."""
    if line.isascii():
        return [line]
    from rich.cells import cell_len

    lead = re.match(r" *(?:[!-~]+(?: [!-~]+)*  +)?", line)
    rows = [lead[0] if lead else ""]
    indent = " " * len(rows[0])
    for piece in _UNBROKEN.findall(line, len(indent)):
        if cell_len(rows[-1] + piece.rstrip()) > _WIDTH:
            rows.append(indent)
        rows[-1] += piece
    return [row.rstrip() for row in rows]


def refusal_of(error: typer.TyperException) -> Refusal:
    en = error.format_message().replace("Value error, ", "")
    zh = en = en if en.endswith((".", "?", ")")) else f"{en}."
    for pattern, sentence in _CHINESE.items():
        zh = re.sub(pattern, sentence, zh)
    call = getattr(getattr(error, "ctx", None), "command_path", "pr")
    return Refusal(f"{en} `{call} --help` shows the usage.", f"{zh}用 `{call} --help` 可以查看用法。")
