"""Send a command's report to the terminal or to a file."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from patrec_tutor.cli.plots import figure_blocks
from patrec_tutor.errors import Language, Refusal

if TYPE_CHECKING:
    from patrec_tutor.render.document import Block
    from patrec_tutor.render.figures.scene import Scene


class Report(NamedTuple):
    """A command's outcome. Only the form that is asked for is built."""

    blocks: Callable[[], list["Block"]]
    data: Callable[[], object]
    language: Language
    scene: Callable[[], "Scene"] | None = None


EXTENSIONS = (".txt", ".md", ".tex", ".html", ".pdf", ".json")


def files_of(report: Report, path: Path) -> dict[Path, bytes]:
    """The contents of this file, by its extension, and of any figure that goes beside it."""
    if path.suffix.lower() == ".json":
        return {path: (json.dumps(report.data(), ensure_ascii=False) + "\n").encode()}
    if path.suffix.lower() == ".txt":
        from patrec_tutor.render.terminal import as_text

        return {path: as_text(report.blocks()).encode()}

    from patrec_tutor.render.export.files import files

    figure = figure_blocks(report.scene, path, report.language) if report.scene else []
    return files([*report.blocks(), *figure], report.language, path)


def emit(report: Report, format: str = "text", output: Path | None = None) -> None:
    if output:
        check_output(output)
        for path, contents in files_of(report, output).items():
            write_file(path, contents)
    elif format == "json":
        print_json(report.data())
    else:
        from patrec_tutor.render.terminal import print_document

        print_document(report.blocks())


def print_json(data: object) -> None:
    """In ASCII, with escapes, so that no stream's encoding can spoil it."""
    print(json.dumps(data))


def print_text(text: str) -> None:
    """In UTF-8 where it goes to a file or a pipe, whatever the system's code page."""
    if sys.stdout.isatty():
        sys.stdout.write(text)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())


def check_output(output: Path | None, *inputs: str, also: tuple[str, ...] = ()) -> None:
    """Refuse, before any work is done, a file of an unknown kind or one that the command reads."""
    if output is None:
        return
    _check_extension(output, (*EXTENSIONS, *also))
    if os.path.realpath(output) in map(os.path.realpath, inputs):
        raise Refusal(
            "Writing here would replace the input. Give `-o` another name.",
            "写到这里会覆盖输入文件。请给 `-o` 换一个文件名。",
            file=str(output),
        )


def check_new(output: Path, extensions: tuple[str, ...]) -> None:
    """For a file that its user goes on to edit."""
    _check_extension(output, extensions)
    if os.path.lexists(output):
        raise Refusal(
            "This file exists, and may hold your own changes. Give `-o` another name, or delete the file.",
            "这个文件已存在，其中可能有你的修改。请给 `-o` 换一个文件名，或先删除该文件。",
            file=str(output),
        )


def _check_extension(output: Path, extensions: tuple[str, ...]) -> None:
    if output.suffix.lower() not in extensions:
        raise Refusal(
            f"The extension picks the format. Use one of {' '.join(extensions)}.",
            f"输出格式由扩展名决定。请使用 {' '.join(extensions)} 之一。",
            file=str(output),
        )


def write_file(path: Path, contents: bytes, make_folder: bool = False) -> None:
    """Whole or not at all: an earlier file stays until the new one is complete."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".patrec-{os.getpid()}.part")
    try:
        if make_folder:
            target.parent.mkdir(exist_ok=True)
        try:
            draft.write_bytes(contents)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError:
        raise Refusal(
            "It cannot be written. "
            "Check that its folder exists and has room, and that no program has it open.",
            "无法写入。请确认所在的文件夹存在且有空间，并且该文件没有被其他程序打开。",
            file=str(path),
        ) from None
