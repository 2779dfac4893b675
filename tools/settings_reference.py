"""Write docs/settings.md from the declarations in the settings package."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from greensward.core.setting import Setting
from greensward.formats.colors import to_hex
from greensward.settings import (
    actors,
    drift,
    grass,
    ground,
    output,
    scatter,
    shot,
    stream,
    terrain,
    weather,
)

PAGE = Path(__file__).resolve().parents[1] / "docs" / "settings.md"
INTRODUCTION = """\
# Settings

Each name is a keyword argument, an attribute of its handle, and a key in a [recipe](recipes.md).
The sidebar shows it in Title Case. Colors are hex text, or linear red, green and blue.
`tools/settings_reference.py` writes this page from the declarations in `settings/`.
"""
SECTIONS = {
    "Terrain": (terrain.TERRAIN, "`add_terrain()`, `[terrain]`"),
    "Erosion": (terrain.ERODE, "`terrain.erode()`, `[erosion]`"),
    "Ground": (ground.GROUND, "`ground()` and any terrain, `[ground]`"),
    "Layer": (ground.LAYER, "`ground.add_layer()`, `[[layers]]`"),
    "Grass": (grass.GRASS, "`add_grass()`, `[[grass]]`"),
    "Scatter": (scatter.SCATTER, "`add_scatter()`, `[[scatters]]`"),
    "Plant": (scatter.PLANT, "`add_prop()` and `[[props]]`, with a scatter's kind"),
    "Mask": (grass.MASK, "`grass.add_mask()`, `[[grass.masks]]`"),
    "Path": (
        actors.PATH | shot.PATH_POINTS,
        "`add_path()`, `[[paths]]`; points in recipes only",
    ),
    "Stream": (stream.STREAM, "`add_stream()`, `find_streams()`, `[[streams]]`"),
    "Character": (actors.CHARACTER, "`add_character()`, `[props.character]`"),
    "Weather": (weather.WEATHER, "`weather()`, `[weather]`"),
    "Gust": (actors.GUST | shot.GUST_PLACE, "`add_gust()`, `[[gusts]]`"),
    "Drift": (drift.DRIFT, "`add_drift()`, `[[drifts]]`"),
    "Pixel Art": (output.PIXEL_ART, "`set_pixel_art()`, `[pixel_art]`"),
    "Baked Maps": (output.MAPS, "`bake_maps()`"),
    "Baked Mesh": (output.MESH, "`bake_mesh()`, `export_animation()`"),
    "glTF": (output.GLTF, "`export_gltf()`"),
    "Sun": (shot.SUN, "`[sun]`"),
    "Camera": (shot.CAMERA, "`[camera]`"),
    "Render": (shot.RENDER, "`[render]`"),
    "Prop": (shot.PROP, "`[[props]]`"),
    "Lamp": (shot.LAMP, "`[[lamps]]`"),
}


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
        f"`{name}`" + ("" if wanted is True else " " + " or ".join(map(str, wanted)))
        for name, wanted in setting.when.items()
    ]
    return setting.tip.replace("|", "\\|") + (f". Needs {', and '.join(needs)}" if needs else "")


def rows(settings: dict[str, Setting]) -> Iterator[str]:
    yield "| Setting | Default | Values | Meaning |\n|---|---|---|---|"
    for name, setting in settings.items():
        cells = (f"`{name}`", shown(setting, setting.default), span(setting), meaning(setting))
        yield "| " + " | ".join(cell.strip() for cell in cells) + " |"


def style_starts() -> Iterator[str]:
    yield "\nSome styles start with other values:\n\n| Style | Starts with |\n|---|---|"
    for style, starts in grass.STYLE_DEFAULTS.items():
        values = (f"`{name}` {value}" for name, value in starts.items())
        yield f"| `{style}` | {', '.join(values)} |"


def kind_starts(kinds: dict[str, Any]) -> Iterator[str]:
    names = list(next(iter(kinds.values())))
    yield "\nEach kind starts with its own values:\n"
    yield f"| Kind | {' | '.join(f'`{name}`' for name in names)} |\n|{'---|' * (len(names) + 1)}"
    for kind, starts in kinds.items():
        yield f"| `{kind}` | {' | '.join(str(starts[name]).lower() for name in names)} |"


def reference() -> str:
    links = (f"[{title}](#{title.lower().replace(' ', '-')})" for title in SECTIONS)
    lines = [INTRODUCTION, " · ".join(links)]
    for title, (settings, users) in SECTIONS.items():
        lines += [f"\n## {title}\n\n{users}\n", *rows(settings)]
        lines += style_starts() if settings is grass.GRASS else ()
        lines += kind_starts(scatter.KIND_DEFAULTS) if settings is scatter.SCATTER else ()
        lines += kind_starts(drift.DRIFT_DEFAULTS) if settings is drift.DRIFT else ()
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
