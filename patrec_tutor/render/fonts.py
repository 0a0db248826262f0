"""Find a font for Chinese among the system's. Without one, Typst and matplotlib would print empty boxes."""

import re
from functools import cache
from typing import Any, NamedTuple

from patrec_tutor.errors import Refusal
from patrec_tutor.render.extra import require

_CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_BEYOND_BUILT_IN = re.compile("[^\x00-\u024f\u0300-\u04ff\u1d00-\u1eff\u2000-\u23ff\u2500-\u27bf]")
_FAMILIES = (
    "Noto Serif CJK SC", "Source Han Serif SC", "Noto Serif SC", "Songti SC", "Microsoft YaHei", "SimSun",
    "Noto Sans CJK SC", "Source Han Sans SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Heiti SC",
    "DengXian", "SimHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "AR PL UMing CN", "FandolSong",
    "Arial Unicode MS", "Droid Sans Fallback",
)  # fmt: skip


class Font(NamedTuple):
    family: str
    path: str


def has_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def needs_system_fonts(text: str) -> bool:
    """Scanning them takes time, and the fonts inside Typst cover Latin, Greek, Cyrillic and mathematics."""
    return bool(_BEYOND_BUILT_IN.search(text))


@cache
def system_fonts() -> Any:
    return require("typst").Fonts()


def chinese_font() -> Font:
    faces = [face for face in system_fonts().fonts() if face.family in _FAMILIES and face.path]
    if not faces:
        raise Refusal(
            "No Chinese font is installed, so Chinese would print as empty boxes. Install Noto Serif CJK SC "
            "(on Debian or Ubuntu: sudo apt install fonts-noto-cjk), or use --lang en.",
            "系统中没有中文字体，中文会显示成方框。请安装 Noto Serif CJK SC"
            "（Debian 或 Ubuntu：sudo apt install fonts-noto-cjk），或改用 --lang en。",
        )
    face = min(faces, key=lambda face: (_FAMILIES.index(face.family), abs(face.weight - 400)))
    return Font(face.family, face.path)
