"""Water's mirror as a picture that an engine draws of the scene."""

from bpy.types import NodeTree

from ...shaders.mirror import PARALLAX, mirror_image
from ..translation.reader import Sockets
from .inputs import Inputs


def use_mirror_picture(inputs: Inputs) -> None:
    """Have water show the engine's picture, and the sky where that has nothing.

    The engine's own include named "mirror" must define `mirrored_scene`.
    """
    read_sky = inputs.stand_ins[mirror_image.role]

    def read_scene(tree: NodeTree, sockets: Sockets) -> Sockets:
        inputs.includes = tuple(dict.fromkeys((*inputs.includes, "mirror")))
        sight = inputs.position, sockets["normal"], inputs.incoming
        sky = read_sky(tree, sockets)["color"]
        return {"color": inputs.graph.apply("mirrored_scene", "vec3", sky, *sight, PARALLAX)}

    inputs.stand_ins[mirror_image.role] = read_scene
