"""Write docs/settings.md from the declarations in the settings package."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from greensward.core.setting import Setting, wording
from greensward.features.catalog import FEATURES
from greensward.features.feature import Chapter
from greensward.formats.colors import to_hex
from greensward.settings import (
    output,
    shot,
)

PAGE = Path(__file__).resolve().parents[1] / "docs" / "settings.md"
INTRODUCTION = """\
# Settings

Each name is a keyword argument, an attribute of its handle, and a key in a [recipe](recipes.md).
The sidebar shows it in Title Case. Colors are hex text, or linear red, green and blue.
`tools/settings_reference.py` writes this page from the declarations in `settings/`.
"""
CHAPTERS = [
    *(chapter for feature in FEATURES for chapter in feature.reference),
    Chapter("Baked Maps", output.MAPS, "`bake_maps()`"),
    Chapter("Baked Mesh", output.MESH, "`bake_mesh()`, `export_animation()`"),
    Chapter("glTF", output.GLTF, "`export_gltf()`"),
    Chapter("Sun", shot.SUN, "`[sun]`"),
    Chapter("Camera", shot.CAMERA, "`[camera]`"),
    Chapter("Render", shot.RENDER, "`[render]`"),
    Chapter("Lamp", shot.LAMP, "`[[lamps]]`"),
]


def shown(setting: Setting, value: Any) -> str:
    if value is None or value == "":
        return "none"
    if setting.kind in ("float", "integer"):
        return f"{value:,.10g}"
    if setting.kind == "points":
        return "`" + str(value).replace("(", "[").replace(",)", "]").replace(")", "]") + "`"
    return f"`{to_hex(value) if setting.kind == 'color' else str(value).lower()}`"


def span(setting: Setting) -> str:
    if setting.kind in ("float", "integer"):
        return f"{shown(setting, setting.low)} to {shown(setting, setting.high)} {setting.unit}"
    words = {"boolean": "switch", "string": "text", "points": "numbers"}
    return ", ".join(f"`{name}`" for name in setting.choices) or words.get(
        setting.kind, setting.kind
    )


def meaning(setting: Setting) -> str:
    needs = [
        f"`{name}`" + ("" if wanted is True else " " + wording(wanted))
        for name, wanted in setting.when.items()
    ]
    return setting.tip.replace("|", "\\|") + (f". Needs {', and '.join(needs)}" if needs else "")


def rows(settings: Mapping[str, Setting]) -> Iterator[str]:
    yield "| Setting | Default | Values | Meaning |\n|---|---|---|---|"
    for name, setting in settings.items():
        cells = (f"`{name}`", shown(setting, setting.default), span(setting), meaning(setting))
        yield "| " + " | ".join(cell.strip() for cell in cells) + " |"


def own_defaults(kinds: Mapping[str, Mapping[str, object]]) -> Iterator[str]:
    names = list(dict.fromkeys(name for defaults in kinds.values() for name in defaults))
    yield "\nThese have defaults of their own:\n"
    yield f"| | {' | '.join(f'`{name}`' for name in names)} |\n|{'---|' * (len(names) + 1)}"
    for kind, defaults in kinds.items():
        yield f"| `{kind}` | {' | '.join(str(defaults.get(x, '')).lower() for x in names)} |"


def reference() -> str:
    links = (f"[{x.title}](#{x.title.lower().replace(' ', '-')})" for x in CHAPTERS)
    lines = [INTRODUCTION, " · ".join(links)]
    for title, settings, used_by, defaults in CHAPTERS:
        lines += [f"\n## {title}\n\n{used_by}\n", *rows(settings)]
        lines += own_defaults(defaults) if defaults else ()
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
