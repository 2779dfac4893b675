"""A scene as one web page, or as data and a module for a three.js scene."""

import base64
import gzip
import html
import json
import shutil
import struct
from pathlib import Path
from string import Template

from bpy.types import Scene

from ...blender.objects import checked_scene
from ...blender.transactions import scratch
from ...core.errors import GreenswardError
from ...core.jobs import Job, finish, part_of
from ...settings.output import WEB
from ..description import Description, described
from ..files import atomic_file, atomic_folder, output_path
from ..jobs import options_of
from ..level.losses import warn_of_losses
from .level import LevelWriter
from .props import Props
from .shot import camera_data, pixel_data, player_data

SUFFIXES = (".html", ".htm")
_RUNTIME = Path(__file__).with_name("runtime")
_BUNDLE = _RUNTIME / "bundle"
# A folder's files all start with this, so that they replace none of a site's own.
_STEM = "greensward"
# A page's progress bar moves after each piece of this many bytes.
_PIECE = 3 * 2**15


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _licenses() -> str:
    ours, theirs = _text(_RUNTIME / "LICENSE.txt"), _text(_BUNDLE / "three.LICENSE.txt")
    return f"{ours}\nThis export also holds code of three.js, under this license.\n\n{theirs}"


def _archive(*parts: bytes) -> bytes:
    """Parts in a row, each after its length. src/archive.ts reads them."""
    return b"".join(struct.pack("<I", len(part)) + part for part in parts)


def _data_tags(data: bytes) -> str:
    """The data in pieces. Styles between them show the progress before any script has arrived."""
    return "\n".join(
        f'<script type="text/x-level">{base64.b64encode(data[at : at + _PIECE]).decode()}</script>'
        f"<style>body{{--arrived:{min((at + _PIECE) / len(data), 1):.2f}}}</style>"
        for at in range(0, len(data), _PIECE)
    )


def _page_text(title: str, data: bytes) -> str:
    scripts = b"".join((_BUNDLE / name).read_bytes() for name in ("three.js", "page.js"))
    return Template(_text(_RUNTIME / "page.html")).substitute(
        title=html.escape(title),
        licenses=_licenses(),
        style=_text(_BUNDLE / "page.css"),
        data=_data_tags(data),
        scripts=base64.b64encode(_gzipped(scripts)).decode(),
        boot=_text(_BUNDLE / "boot.js"),
    )


def _write_module(draft: Path, data: bytes) -> None:
    shutil.copyfile(_BUNDLE / f"{_STEM}.js", draft / f"{_STEM}.js")
    (draft / f"{_STEM}.bin").write_bytes(data)
    (draft / f"{_STEM}.LICENSE.txt").write_text(_licenses(), "utf-8", newline="\n")


def _is_page(path: Path) -> bool:
    if path.suffix and path.suffix.lower() not in SUFFIXES and not path.is_dir():
        raise GreenswardError(
            f"Cannot write {path.name!r}: end it in .html, or give a folder for a three.js module"
        )
    return path.suffix.lower() in SUFFIXES


def _shot(description: Description, writer: LevelWriter, options: dict[str, bool]) -> bytes:
    """What only a page needs. src/page/shot.ts declares it."""
    shot = {
        "camera": camera_data(description, writer),
        "pixels": pixel_data(description),
        "player": player_data(description, writer) if options["player"] else None,
        "hasPanel": options["panel"],
    }
    return json.dumps(shot, separators=(",", ":"), allow_nan=False).encode()


def _gzipped(data: bytes) -> bytes:
    return data and gzip.compress(data, mtime=0)


def web_steps(path: str | Path, scene: Scene | None = None, **given: bool) -> Job[Path]:
    """`export_web`, as a generator of its progress."""
    scene, path = checked_scene(scene), output_path(path)
    options, is_page = options_of(WEB, given, "web"), _is_page(path)
    if options["player"] and not is_page:
        raise GreenswardError("Only a page has a player: end the path in .html, or turn player off")
    with (
        (atomic_file if is_page else atomic_folder)(path) as draft,
        described(scene, keeps_shading=True) as description,
        scratch(),
    ):
        yield 0.0
        writer = LevelWriter(description)
        props = Props(writer.materials)
        yield from part_of(writer.steps(without=props.objects), 0.05, 0.85)
        shot = _shot(description, writer, options) if is_page else b""
        yield 0.9
        glb = props.glb()
        data = _archive(writer.packed(), _gzipped(glb), _gzipped(shot))
        if is_page:
            draft.write_text(_page_text(scene.name, data), "utf-8", newline="\n")
        else:
            _write_module(draft, data)
            writer.timeline.note_played(scene.camera, "")
            writer.timeline.note_played(scene.camera and scene.camera.data, "")
        unplayed = writer.timeline.unplayed()
        yield 1.0
    warn_of_losses("The web", writer.losses, unplayed, scene.frame_current)
    return path if is_page else path / f"{_STEM}.js"


def export_web(path: str | Path, scene: Scene | None = None, **options: bool) -> Path:
    """Write a scene as one .html file, or as a three.js module in a folder.

    Returns the page or the module.
    """
    return finish(web_steps(path, scene, **options))
