"""Build the extension's zip with Blender's own builder, and validate it: build_zip.py [FOLDER]"""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import bpy

from greensward.core.nodebpy import PRIVATE_COPY
from greensward.core.stock import STOCK
from greensward.upgrades.groups import write_stock

ROOT = Path(__file__).resolve().parents[1]
MANIFEST = tomllib.loads((ROOT / "blender_manifest.toml").read_text(encoding="utf-8"))
# What building a tree needs. The rest are tools that run code and start other programs, which the
# Extensions platform refuses.
NODEBPY_PARTS = ("builder", "layout", "nodes", "types.py")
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


def add_stock(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(archive, "a") as zipped:
        write_stock(Path(scratch, STOCK.name))
        for path in sorted(Path(scratch).iterdir()):
            zipped.write(path, f"{STOCK.parent.name}/{path.name}")


def build_zip(folder: Path) -> Path:
    scripts = Path(bpy.utils.system_resource("SCRIPTS"))
    builder = scripts / "addons_core/bl_pkg/cli/blender_ext.py"
    tags = ("--valid-tags", scripts / "modules/_bpy_internal/extensions/tags.py")
    archive = folder / f"{MANIFEST['id']}-{MANIFEST['version']}.zip"
    folder.mkdir(parents=True, exist_ok=True)
    python(builder, "build", *tags, "--source-dir", ROOT, "--output-filepath", archive)
    add_stock(archive)
    add_nodebpy(archive)
    python(builder, "validate", *tags, archive)
    return archive


if __name__ == "__main__":
    fetch_wheels()
    print(build_zip(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"))
