"""ShaderMaterials, and the files of their shaders."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

from bpy.types import Material, World

from ..description import Description
from ..level.pixel_art import pixel_art_of
from ..level.waters import mirroring_grounds
from ..shading.inputs import Inputs
from ..shading.materials import Twin, Twins
from ..shading.mirror import use_mirror_picture
from ..shading.text import ShaderText
from .library import Library
from .passes import NAMES, LightWatch, passes_of
from .shaders import GodotText
from .values import File, Resource

RUNTIME = Path(__file__).with_name("runtime")


class Materials(Twins[File]):
    def __init__(self, description: Description, library: Library) -> None:
        super().__init__(description, library, GodotText, NAMES)
        art = pixel_art_of(description)
        self.has_outlines = bool(art and art.outline_strength)
        self.has_mirror = bool(mirroring_grounds(description))
        self._watch: LightWatch | None = None
        self._folder = library.folder
        self._write("formulas.gdshaderinc", self.formulas)
        self._shared: dict[Hashable, Resource] = {}

    def _adapt(self, inputs: Inputs) -> None:
        self._watch = LightWatch(inputs)
        if self.has_mirror:
            use_mirror_picture(inputs)

    def _twin(
        self, name: str, label: str, inputs: Inputs, write: Callable[[ShaderText], str]
    ) -> Twin:
        def with_passes(shader: ShaderText) -> str:
            assert isinstance(shader, GodotText)
            lighting = self._watch.lighting if self._watch else None
            shader.passes = passes_of(name, inputs, lighting, self.has_outlines, self.has_mirror)
            return write(shader)

        return super()._twin(name, label, inputs, with_passes)

    def _write(self, name: str, text: str) -> None:
        (self._folder / name).write_text(text, "utf-8", newline="\n")

    def _shader(self, name: str) -> File:
        file = File("Shader", f"{name}.gdshader")
        if not (self._folder / file.path).exists():
            self._write(file.path, self.shaders[name])
        return file

    def sky(self, world: World, inputs: Inputs) -> Resource | None:
        twin = self.sky_twin(world, inputs)
        return twin and self.new(twin)

    def new(self, twin: Twin, name: str = "", /, **values: Any) -> Resource:
        properties: dict[str, Any] = {
            # Each copy of the scene needs its own materials, since the script writes the copy's
            # placement into them.
            "resource_local_to_scene": True,
            "resource_name": name,
            "shader": self._shader(twin.shader),
        }
        values = {key: x for key, x in (twin.values | values).items() if x is not None}
        properties |= {f"shader_parameter/{key}": value for key, value in values.items()}
        if twin.keys:
            properties["metadata/keys"] = twin.keys
        return Resource("ShaderMaterial", properties)

    def shared(self, twin: Twin, material: Material | None) -> Resource:
        """One ShaderMaterial for all meshes that need no values of their own."""
        name = material.name if material else ""
        key = (name, twin.shader, repr(twin.values))
        return self._shared.setdefault(key, self.new(twin, name))
