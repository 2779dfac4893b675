"""What the scene's camera sees, and how large."""

from ..core.nodebpy import g
from ..core.trees import Builder, Socket, geometry_group, modifier_group
from ..formulas.basics import vector
from .basics import hand_on

# The width that a 50 mm lens sees at one meter.
_NORMAL_SPREAD = 36 / 50


def panoramic_input(tree: Builder) -> Socket:
    return tree.inputs.boolean("Panoramic", description="The camera sees all around")


@geometry_group("Camera View")
def camera_view(tree: Builder) -> None:
    """The active camera. With none, everything is near and in view."""
    is_panoramic = panoramic_input(tree)
    camera = g.ActiveCamera().o.active_camera
    placed, lens = g.ObjectInfo(camera).o, g.CameraInfo(camera).o
    exists = lens.clip_end > 0.0
    projection = g.SeparateMatrix(lens.projection_matrix).o
    width = 2.0 / _NORMAL_SPREAD / projection.column_1_row_1.min(projection.column_2_row_2)
    spread = lens.is_orthographic.switch.vector(vector(y=width), vector(x=width))
    to_camera = g.CombineTransform(placed.location, placed.rotation).o.transform.invert()
    exists >> tree.outputs.boolean("Exists")
    placed.location >> tree.outputs.vector("Eye")
    exists.switch.vector((0, 0, 0), spread) >> tree.outputs.vector(
        "Spread", description="x + y × distance is where a 50 mm lens would see the same size"
    )
    forward = g.RotateVector((0, 0, -1), placed.rotation).o.vector
    forward >> tree.outputs.vector("Forward")
    all_in_view = g.CombineTransform(scale=(0, 0, 0)).o.transform
    to_clip = lens.projection_matrix @ to_camera
    (exists & ~is_panoramic).switch.matrix(all_in_view, to_clip) >> tree.outputs.matrix("To Clip")


@modifier_group("Follow Camera")
def follow_camera(tree: Builder) -> None:
    """Tells an endless field where the camera is. Other fields must not depend on it."""
    geometry = tree.inputs.geometry("Geometry")
    view = camera_view(panoramic=panoramic_input(tree)).o
    hand_on(
        tree,
        geometry,
        has_camera=view.exists,
        eye=view.eye,
        spread=view.spread,
        forward=view.forward,
        to_clip=view.to_clip,
    )


@geometry_group("In View")
def in_view(tree: Builder) -> None:
    """Whether a sphere reaches inside the four sides of the view."""
    entries = g.SeparateMatrix(tree.inputs.matrix("To Clip")).o
    center, radius = tree.inputs.vector("Center"), tree.inputs.float("Radius")

    def row(number: int) -> tuple[Socket, Socket]:
        x, y, z, w = (entries[f"Column {column} Row {number}"] for column in range(1, 5))
        return vector(x, y, z), w

    depth, depth_offset = row(4)
    clearance: Socket = None
    for edges, (axis, offset) in (("Left and right", row(1)), ("Bottom and top", row(2))):
        with g.Frame(edges):
            for side in (1.0, -1.0):
                normal = depth + axis * side
                inside = (center.dot(normal) + depth_offset + offset * side) / normal.length()
                clearance = inside if clearance is None else clearance.min(inside)
    (clearance + radius > 0.0) >> tree.outputs.boolean("Is Seen")
