"""A fresh problem as a file, with comments that make it a template for a student's own."""

import re
from typing import Any

import yaml
from rich.cells import cell_len

from patrec_tutor.errors import Language
from patrec_tutor.practice.phrases import Phrases
from patrec_tutor.render.document import Paragraph, Text
from patrec_tutor.render.explanation import explanation_data
from patrec_tutor.render.terminal import as_text

_WIDTH = 80
_SAMPLE_KEYS = ("samples", "labels")


def template(method: str, keys: dict[str, Any], call: str, language: Language) -> str:
    """The problem's keys, each under its meaning, and then the method's other keys, commented out."""
    say, about = Phrases(language), explanation_data(method, language)
    described = {key["key"]: key for key in about["keys"]}
    lines = [*_comment(about["title"]), *_comment(say.plain("template-opening", call=call))]
    lines += [f"algorithm: {method}"]
    for key, value in keys.items():
        meaning = _meaning(described[key], language) if key in described else say.plain("template-classes")
        lines += ["", *_comment(meaning), *_entry(key, value)]
    given = {*keys, *(_SAMPLE_KEYS if "classes" in keys else ())}
    if others := [key for name, key in described.items() if name not in given]:
        lines += ["", *_comment(say.plain("template-others"))]
    for key in others:
        setting = f"{key['key']}:" if key["default"] is None else _entry(key["key"], key["default"])[0]
        setting, meaning = f"# {setting}".replace("'", ""), _meaning(key, language)
        beside = f"{setting.ljust(22)}  # {meaning}"
        lines += [beside] if cell_len(beside) <= _WIDTH else [setting, *_comment(meaning, "#     # ")]
    return "\n".join(lines) + "\n"


def _meaning(key: dict[str, Any], language: Language) -> str:
    choices = " | ".join(map(str, key["choices"]))
    brackets = f"（{choices}）" if language == "zh" else f" ({choices})"
    return str(key["meaning"]) + (brackets if choices else "")


def _comment(text: str, lead: str = "# ") -> list[str]:
    return [
        lead + line.strip() for line in as_text([Paragraph([Text(text)])], _WIDTH - len(lead)).splitlines()
    ]


def _flow(value: Any) -> str:
    listed = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    # A problem file's decimals are exact as typed, so they need no quotes.
    return re.sub(r"'(-?\d+\.\d+)'", r"\1", listed.strip()[1:-1])


def _entry(key: str, value: Any) -> list[str]:
    """A mapping has a line an item, and so has a list that is too long for one."""
    if isinstance(value, dict):
        return [
            f"{key}:",
            *(f"  {line}" for name, item in value.items() for line in _entry(_flow(name), item)),
        ]
    line = f"{key}: {_flow(value)}"
    if cell_len(line) <= _WIDTH - 2 or not isinstance(value, list | tuple):
        return [line]
    if all(isinstance(item, list | tuple) for item in value):
        return [f"{key}:", *(f"  - {_flow(item)}" for item in value)]
    return [line]
