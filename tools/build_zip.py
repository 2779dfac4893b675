"""Build the extension's zip with Blender's own builder, and validate it: build_zip.py [FOLDER]"""

import shutil
import struct
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import bpy
import zstandard

from greensward.core.nodebpy import PRIVATE_COPY
from greensward.core.stock import STOCK
from greensward.upgrades.groups import write_stock

ROOT = Path(__file__).resolve().parents[1]
MANIFEST = tomllib.loads((ROOT / "blender_manifest.toml").read_text(encoding="utf-8"))
# What building a tree needs. The rest are tools that run code and start other programs, which the
# Extensions platform refuses.
NODEBPY_PARTS = ("builder", "layout", "nodes", "types.py")
FRAME_BYTES, SKIPPABLE_MAGIC, SEEKABLE_MAGIC = 2**20, 0x184D2A5E, 0x8F92EAB1
NODEBPY_ROOT = '''"""The part of nodebpy that Greensward uses. This file replaces nodebpy's own."""

from .builder import TreeBuilder as TreeBuilder
'''


def python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], check=True)


def fetch_wheels() -> None:
    for wheel in (ROOT / path for path in MANIFEST["wheels"]):
        if not wheel.exists():
            pin = "==".join(wheel.name.split("-")[:2])
            options = ("--quiet", "--no-deps", "--only-binary=:all:", "--dest", wheel.parent)
            python("-m", "pip", "download", *options, pin)


def add_nodebpy(archive: Path) -> None:
    """The installed version, which pyproject.toml pins, with its license. See core/nodebpy.py."""
    with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(f"core/{PRIVATE_COPY}/__init__.py", NODEBPY_ROOT)
        for file in metadata.files("nodebpy") or ():
            if (
                file.parts[0] == "nodebpy"
                and file.parts[1] in NODEBPY_PARTS
                and file.suffix == ".py"
            ):
                zipped.write(file.locate(), "/".join(("core", PRIVATE_COPY, *file.parts[1:])))
            elif file.name.startswith("LICENSE"):
                zipped.write(file.locate(), f"core/{PRIVATE_COPY}/{file.name}")


def recompressed(blend: Path) -> bytes:
    """A .blend file at a higher level of compression than Blender's, which saves a tenth.

    It keeps Zstandard's seekable form, so that Blender unpacks only the frames that it needs.
    """
    with zstandard.open(blend) as stream:
        pieces = list(iter(lambda: stream.read(FRAME_BYTES), b""))
    frames = [zstandard.compress(piece, 15) for piece in pieces]
    sizes = [len(x) for pair in zip(frames, pieces, strict=True) for x in pair]
    table = struct.pack(f"<{len(sizes)}IIBI", *sizes, len(frames), 0, SEEKABLE_MAGIC)
    return b"".join([*frames, struct.pack("<II", SKIPPABLE_MAGIC, len(table)), table])


def add_stock(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(archive, "a") as zipped:
        write_stock(Path(scratch, STOCK.name))
        for path in sorted(Path(scratch).iterdir()):
            zipped.writestr(f"{STOCK.parent.name}/{path.name}", recompressed(path))


def build_zip(folder: Path) -> Path:
    scripts = Path(bpy.utils.system_resource("SCRIPTS"))
    builder = scripts / "addons_core/bl_pkg/cli/blender_ext.py"
    tags = ("--valid-tags", scripts / "modules/_bpy_internal/extensions/tags.py")
    archive = folder / f"{MANIFEST['id']}-{MANIFEST['version']}.zip"
    folder.mkdir(parents=True, exist_ok=True)
    # An unfinished zip would install, and then fail at the first click. So it is kept out of sight.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "unfinished.zip")
        python(builder, "build", *tags, "--source-dir", ROOT, "--output-filepath", draft)
        print("Building the node groups, which takes a minute or two", flush=True)
        add_stock(draft)
        add_nodebpy(draft)
        python(builder, "validate", *tags, draft)
        return Path(shutil.move(draft, archive))


if __name__ == "__main__":
    fetch_wheels()
    print(build_zip(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"))
