"""Load a library of the `export` extra, or say how to get it."""

from importlib import import_module
from typing import Any

from patrec_tutor.errors import Refusal

INSTALL = 'pip install ".[export]"'


class MissingExtra(Refusal):
    pass


def require(module: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise MissingExtra(
            f"PDF files and pictures need the export extra ({module} is missing). In the project's folder, "
            f"run: {INSTALL}",
            f"生成 PDF 和图片需要 export 扩展（缺少 {module}）。请在项目目录中运行：{INSTALL}",
        ) from None
