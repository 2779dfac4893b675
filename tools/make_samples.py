"""Write this format's samples, with the values and pictures that they must give from now on.

The samples of a released format are never written again. `--trees` writes only the fingerprints,
which is enough while a format is open and its sample still gives its values.
"""

import contextlib
import inspect
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
import zstandard
from fingerprints import fingerprints
from released_trees import write_open_format
from sample_scenes import build_scenes

import greensward as gs
from greensward.core.stamps import FORMAT_VERSION

FILES = Path(__file__).resolve().parents[1] / "tests" / "files"
LAST_RELEASED = 2
# Halfway between the keyframes at 1 and 21.
FRAME = 11


def plain_settings(handle: Any) -> dict[str, Any]:
    return {k: getattr(v, "name", v) for k, v in handle.settings().items()}


def observe(scene: Any) -> dict[str, Any]:
    """What a scene gives through the API, halfway through its keyframes."""
    bpy.context.window.scene = scene
    scene.frame_set(FRAME)
    handles, numbers = {"weather": gs.weather()}, {}
    for land in gs.grounds():
        handles[land.object.name] = land
        handles |= {f"layer {layer.name}": layer for layer in land.layers}
        if hasattr(land, "heights"):
            numbers[f"heights of {land.object.name}"] = land.heights()[::4, ::4]
    for grass in (*gs.fields(), *gs.scatters()):
        name, roots = grass.object.name, grass.roots().astype(float)
        handles[name] = grass
        handles |= {f"mask {n} of {name}": mask for n, mask in enumerate(grass.masks)}
        numbers[f"roots of {name}"] = [len(roots), *roots.mean(axis=0)]
    handles |= {x.object.name: x for x in (*gs.gusts(), *gs.drifts())}
    handles |= {f"character {member.object.name}": member for member in gs.characters()}
    handles |= {obj.name: gs.find(obj) for obj in scene.objects if obj.type == "CURVE"}
    if "Gauge" in scene.objects:
        numbers["gauge"] = scene.objects["Gauge"].empty_display_size
    return {
        "settings": {name: plain_settings(handle) for name, handle in handles.items()},
        "numbers": {k: np.round(np.array(v, float), 4).tolist() for k, v in numbers.items()},
    }


def picture_name(name: str) -> str:
    return f"{name.lower().replace(' ', '_')}.png"


def render(scene: Any, path: Path) -> None:
    gs.render(path, frames=FRAME, engine="cycles", scene=scene)


def _arguments(function: Any) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [str(parameter.replace(annotation=parameter.empty)) for parameter in parameters]


def public_surface() -> dict[str, list[str]]:
    """All that a script may use: the arguments, members or properties of each public name."""
    surface = {n: _arguments(f) for n in dir(gs) if inspect.isfunction(f := getattr(gs, n))}
    scene, grass = bpy.data.scenes["Highland"], gs.find("Meadow")
    terrain = gs.grounds(scene)[0]
    handles = (terrain, gs.find("Lawn"), terrain.layers[0], grass, grass.masks[0], gs.find("Path"))
    handles += (gs.add_scatter(terrain, kind="log"), gs.add_prop(terrain, "log"))
    handles += (gs.add_gust(scene.camera), gs.add_drift(terrain))
    handles += (*gs.find_streams(terrain, 1),)
    # The samples of earlier formats have no drawn land.
    handles += tuple(gs.find(x) for x in ("Hill", "Skyline", "Pond") if x in bpy.data.objects)
    for handle in (*handles, gs.characters(scene)[0], gs.weather(scene)):
        kind = type(handle)
        surface[kind.__name__] = [name for name in dir(handle) if not name.startswith("_")]
        for name in surface[kind.__name__]:
            if inspect.isfunction(method := getattr(kind, name, None)):
                surface[f"{kind.__name__}.{name}"] = _arguments(method)
    gs.register()
    for name in dir(bpy.ops.greensward):
        properties = getattr(bpy.ops.greensward, name).get_rna_type().properties[1:]
        menus = [p for p in properties if p.type == "ENUM"]
        surface[f"bpy.ops.greensward.{name}"] = [
            *(p.identifier for p in properties),
            *(f"{menu.identifier}={item.identifier}" for menu in menus for item in menu.enum_items),
        ]
    gs.unregister()
    return surface


def save(path: Path) -> None:
    """The scenes alone: a whole file would also hold its own path, and the file browser's."""
    for image in bpy.data.images:
        if "gs_source" in image:
            image["gs_source"] = Path(image["gs_source"]).name
    bpy.data.scenes["Pixel Art"]["gs_pixel_art"]["options"]["palette"] = "palette.hex"
    bpy.ops.wm.save_as_mainfile(filepath="whole.blend", copy=True)  # Remembers the weather.
    bpy.data.libraries.write("scenes.blend", set(bpy.data.scenes))
    path.write_bytes(zstandard.compress(Path("scenes.blend").read_bytes(), 19))


def write_samples(folder: Path) -> None:
    build_scenes()
    save(folder / "scenes.blend")
    for name in ("recipe.toml", "layers.txt", "checks.png"):
        shutil.copy(name, folder)

    bpy.ops.wm.open_mainfile(filepath=str(folder / "scenes.blend"), load_ui=False)
    facts = {scene.name: observe(scene) for scene in bpy.data.scenes}
    for scene in bpy.data.scenes:
        render(scene, folder / picture_name(scene.name))
    (folder / "api.json").write_text(json.dumps(public_surface(), indent=1) + "\n", "utf-8")
    bpy.ops.wm.read_factory_settings(use_empty=True)
    facts["Recipe"] = observe(gs.add_preset(folder / "recipe.toml"))
    render(bpy.context.scene, folder / picture_name("Recipe"))
    (folder / "values.json").write_text(json.dumps(facts, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    if FORMAT_VERSION <= LAST_RELEASED:
        sys.exit(f"Format {FORMAT_VERSION} is released: raise FORMAT_VERSION and add its step")
    target = FILES / f"format_{FORMAT_VERSION}"
    target.mkdir(exist_ok=True)
    lines = [f" {json.dumps(role)}: {json.dumps(own)}" for role, own in fingerprints().items()]
    (target / "trees.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    write_open_format()
    if "--trees" not in sys.argv:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            write_samples(target)
