"""The pass by which the compositor knows a crown as one shape, and not as many cards."""

from bpy.types import NodeTree

from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import building, shader_group
from ..formulas.basics import scaled, vector

# Red is the share of the pixel that leaves cover, and green is that times the depth of their plant.
CROWN_AOV = "gs_crown"
# A plant's model is one unit high, so this is about the middle of its crown.
_MIDDLE = (0.0, 0.0, 0.6)


@shader_group("Crown AOV")
def crown_aov(tree: Builder) -> None:
    """A pass for outlines around whole crowns. It is empty until a scene asks for the pass."""
    tree.inputs.float("Coverage", 1.0, "The surface's alpha")


def fill_crown_aov(tree: NodeTree, is_wanted: bool) -> None:
    if any(node.type == "OUTPUT_AOV" for node in tree.nodes) == is_wanted:
        return
    tree.nodes.clear()
    if not is_wanted:
        return
    with building(tree):
        middle = s.VectorTransform(
            _MIDDLE, vector_type="POINT", convert_from="OBJECT", convert_to="CAMERA"
        ).o.vector
        crown = scaled(vector(1.0, middle.z.abs()), s.GroupInput().o.coverage)
        s.AOVOutput(color=crown).node.aov_name = CROWN_AOV
