"""The command line."""

import argparse
import ctypes
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, TextIO

from bpy.types import Scene

from .blender.transactions import scratch
from .core.errors import GreenswardError, collected_warnings
from .core.jobs import finish
from .core.setting import unknown
from .export.blend import save_blend
from .export.catalog import FORMATS, Format, exporting, format_of
from .export.files import atomic_file, atomic_folder
from .export.frames import checked_frames
from .export.jobs import options_of
from .export.render import STILLS, SUFFIXES, checked_slices, render_values, rendering
from .recipes.plans import presets
from .recipes.sources import load_source, parse_changes, parsed_value

_BAR_WIDTH = 30


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GreenswardError(f"{message}: see {self.prog} --help")


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,9})[x×,](\d{1,9})", text.lower()):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 640x360")


def _frames(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(?:(\d{1,9})(?:-|:|\.\.))?(\d{1,9})", text):
        return int(match[1] or 1), int(match[2])
    raise argparse.ArgumentTypeError(f"{text!r} is not a range such as 1-48")


def _distances(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not distances such as 20,100") from None


def _add_export_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--format", choices=FORMATS, help="needed for a folder; a file's ending tells it")
    add("--object", metavar="NAME", help="what to export as animation, sprites or maps")
    known = "; ".join(f"{name}: {', '.join(each.options)}" for name, each in FORMATS.items())
    add(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"an option of the format, such as player=true; may be repeated ({known})",
    )
    command.set_defaults(engine=None)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="greensward", description="Terrain and stylized grass for Blender")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("presets", help="list the built-in presets")
    for name, purpose, output in (
        ("render", "render a picture or a movie", "a .png, .exr, .mp4 or .gif file"),
        ("build", "write a self-contained .blend file", "a .blend file"),
        ("export", "write a web page, a game level, meshes, sprites or maps", "a file or a folder"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose.capitalize())
        add = command.add_argument
        add("source", help="a preset's name, a .toml recipe or a .blend file")
        add("-o", "--output", required=True, metavar="FILE", help=output)
        add("--seed", type=int, metavar="N", help="another land and other grass (default: 1)")
        when = command.add_mutually_exclusive_group()
        when.add_argument("--frame", type=int, metavar="N", help="one frame")
        when.add_argument("--frames", type=_frames, metavar="A-B", help="a range; N alone is 1-N")
        add("--size", type=_size, metavar="WxH", help="in pixels, such as 640x360")
        if name == "export":
            _add_export_arguments(command)
        else:
            add("--engine", help="eevee or cycles")
        if name == "render":
            add("--slices", type=_distances, metavar="A,B", help="cut a PNG at these distances")
        add(
            "--set",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="change a setting, such as wind_strength=1 or grass.height=0.5; may be repeated",
        )
        add("--verbose", action="store_true", help="show Blender's own messages")
    return parser


def _flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    ctypes.CDLL("ucrtbase" if os.name == "nt" else None).fflush(None)


@contextmanager
def _console(is_verbose: bool) -> Iterator[TextIO]:
    """Give a stream to the real standard error, and silence all other output unless verbose.

    Blender and Mesa write past Python's streams, so the file descriptors themselves are rerouted.
    """
    _flush()
    kept = {stream: os.dup(stream) for stream in (1, 2)}
    with Path(os.devnull).open("w") as sink, os.fdopen(os.dup(2), "w") as console:
        for stream in () if is_verbose else kept:
            os.dup2(sink.fileno(), stream)
        try:
            yield console
        finally:
            _flush()
            for stream, original in kept.items():
                os.dup2(original, stream)
                os.close(original)


class _ProgressBar:
    """A bar that is redrawn in place on a terminal.

    When the output is a log, an animation prints one line for every tenth of its progress.
    """

    def __init__(self, console: TextIO, is_animation: bool) -> None:
        self._console, self._is_animation, self._tenths = console, is_animation, 0

    def show(self, progress: float) -> None:
        bar = f"[{'#' * round(progress * _BAR_WIDTH):-<{_BAR_WIDTH}}] {progress:4.0%}"
        if self._console.isatty():
            print(f"\r{bar}", end="", file=self._console, flush=True)
        elif self._is_animation and int(progress * 10) > self._tenths:
            self._tenths = int(progress * 10)
            print(bar, file=self._console, flush=True)

    def clear(self) -> None:
        if self._console.isatty():
            print("\r" + " " * (_BAR_WIDTH + 7), end="\r", file=self._console, flush=True)


def _check_graphics() -> None:
    """Refuse to start EEVEE without EGL.

    Blender would abort, and its error message would be hidden with the rest of its output.
    """
    try:
        ctypes.CDLL("libEGL.so.1")
    except OSError:
        raise GreenswardError(
            "EEVEE needs EGL: install libegl1 and libgl1-mesa-dri, or pass --engine cycles"
        ) from None


def _render(options: argparse.Namespace, scene: Scene, console: TextIO) -> list[Path]:
    engine = render_values(None, options.engine).get("engine", scene.render.engine)
    if sys.platform == "linux" and engine != "CYCLES":
        _check_graphics()
    frames = options.frames or options.frame
    bar = _ProgressBar(console, bool(options.frames) or not options.output.lower().endswith(STILLS))
    job = rendering(
        options.output,
        frames=frames,
        size=options.size,
        engine=options.engine,
        slices=options.slices,
        scene=scene,
    )
    try:
        return finish(job, bar.show)
    finally:
        bar.clear()


def _set_shot(options: argparse.Namespace, scene: Scene) -> None:
    for name, value in render_values(options.size, options.engine).items():
        setattr(scene.render, name, value)
    if options.frames:
        scene.frame_start, scene.frame_end = options.frames
    if options.frame is not None:
        scene.frame_set(options.frame)


def _format_options(chosen: Format, assignments: list[str]) -> dict[str, object]:
    values = {}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        if name not in chosen.options:
            raise unknown(f"{chosen.name} option", name, chosen.options)
        if not equals:
            raise GreenswardError(f"{name} has no value: write {name}=value")
        values[name] = parsed_value(chosen.options[name], text)
    with scratch():
        options_of(chosen.options, values, chosen.name)
    return values


def _export(options: argparse.Namespace) -> list[Path]:
    path = Path(options.output)
    chosen = FORMATS[options.format] if options.format else format_of(path)
    if options.object and not chosen.subjects:
        raise GreenswardError(f"The {chosen.name} format holds the whole scene: leave out --object")
    values = _format_options(chosen, options.option)
    # An output that cannot be written is refused before the scene is built.
    is_file = chosen.suffixes and path.suffix and not path.is_dir()
    with atomic_file(path, chosen.suffixes) if is_file else atomic_folder(path):
        changes = parse_changes(options.set)
    with _console(options.verbose) as console:
        scene = load_source(options.source, options.seed, changes)
        _set_shot(options, scene)
        bar, warnings = _ProgressBar(console, is_animation=False), []
        try:
            with collected_warnings(warnings):
                finish(exporting(chosen, path, scene, options.object, values), bar.show)
        finally:
            bar.clear()
        for warning in warnings:
            print("greensward:", warning, file=console)
    return [path]


def _run(options: argparse.Namespace) -> list[Path]:
    is_render = options.command == "render"
    # The output path is resolved now, since opening a .blend file would change what // means.
    options.output = str(Path(options.output).absolute())
    render_values(options.size, options.engine)
    checked_frames(options.frames or options.frame or 1, None)
    if options.command == "export":
        return _export(options)
    with atomic_file(options.output, SUFFIXES if is_render else (".blend",)):
        checked_slices(options.slices if is_render else None, Path(options.output))
        changes = parse_changes(options.set)
    with _console(options.verbose) as console:
        scene = load_source(options.source, options.seed, changes)
        if is_render:
            return _render(options, scene, console)
        _set_shot(options, scene)
        return [save_blend(options.output)]


def main(arguments: Sequence[str] | None = None) -> int:
    # A render farm ends a task with SIGTERM, so that signal cleans up just as Ctrl+C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        options = _parser().parse_args(arguments)
        print(*(presets() if options.command == "presets" else _run(options)), sep="\n")
    except GreenswardError as error:
        print("greensward:", " ".join(str(error).split()), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("greensward: stopped, and nothing was written", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0


if __name__ == "__main__":
    sys.exit(main())
