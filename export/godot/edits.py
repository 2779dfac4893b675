"""Finds the files of an earlier export that were edited since, and keeps copies of them."""

import hashlib
import itertools
import json
import re
import shutil
from pathlib import Path

# Godot's editor ignores names that start with a dot.
_LIST, _KEPT = ".exported.json", ".edited"
# An export of the first release has no list, so its files are recognized by these names.
_RELEASED_DATA = re.compile(r"data/(image|mesh|shape|tufts)_\d+\.res")
_RELEASED_TEXT = re.compile(
    r"(basics|light|look|paint|tuft|weather)\.gdshaderinc|greensward\.gd|scene\.tscn"
    r"|(dirt|grass|ground|plant|prop|sky|water)\.gdshader"
)


def _digest(path: Path) -> str:
    """A file's hash. It ignores the line endings of text, which version control may change."""
    content = path.read_bytes()
    return hashlib.sha256(
        content if path.suffix == ".res" else content.replace(b"\r\n", b"\n")
    ).hexdigest()


def _files(folder: Path) -> dict[str, Path]:
    paths = [*folder.glob("*"), *folder.glob("data/*")] if folder.is_dir() else []
    return {
        x.relative_to(folder).as_posix(): x
        for x in sorted(paths)
        if x.is_file() and x.name != _LIST
    }


def _listed(folder: Path, present: dict[str, Path]) -> dict[str, str]:
    """The digest of each file of the earlier export, or "" where the digest is not known."""
    try:
        return dict(json.loads((folder / _LIST).read_bytes()))
    except (OSError, ValueError, TypeError):
        data = {
            name: _digest(path) for name, path in present.items() if _RELEASED_DATA.fullmatch(name)
        }
        return data | dict.fromkeys(filter(_RELEASED_TEXT.fullmatch, present), "")


def take_over(draft: Path, folder: Path) -> tuple[list[Path], str]:
    """Write the list of the draft's files, and copy into the draft the edited files it replaces.

    Returns the earlier export's files that the draft no longer has, and a warning if any file was
    edited.
    """
    new, present = {name: _digest(path) for name, path in _files(draft).items()}, _files(folder)
    earlier = _listed(folder, present)
    lost = {name: path for name, path in present.items() if name in new or name in earlier}
    edited = [x for x, path in lost.items() if _digest(path) not in (earlier.get(x), new.get(x))]
    kept = next(x for n in itertools.count(1) if not (folder / (x := f"{_KEPT}/{n}")).exists())
    for name in edited:
        (draft / kept / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(present[name], draft / kept / name)
    (draft / _LIST).write_text(json.dumps(new, indent=1) + "\n", "utf-8", newline="\n")
    stale = [path for name, path in lost.items() if name not in new]
    listed = ", ".join(edited[:3]) + f" and {len(edited) - 3} more" * (len(edited) > 3)
    warning = f"Replaced {listed}, which may have been edited: copies are in {folder / kept}"
    return stale, warning if edited else ""
