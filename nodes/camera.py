"""What the scene's camera sees, and how large."""

from typing import NamedTuple

from ..core.found import Found
from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket
from ..core.trees import framed, geometry_group
from ..formulas.basics import vector

# The width that a 50 mm lens sees at one meter.
_NORMAL_SPREAD = 36 / 50
# What lies this many tuft sizes outside the view is kept, for wide tufts and their shadows.
MARGIN = 8.0


def panoramic_input(tree: Builder) -> Socket:
    return tree.inputs.boolean("Panoramic", description="The camera sees all around")


class Pose(NamedTuple):
    place: Socket
    rotation: Socket
    projection: Socket


def _zeros() -> Socket:
    return g.CombineMatrix(**{f"column_{n}_row_{n}": 0.0 for n in range(1, 5)}).o.matrix


def active_pose() -> Pose:
    camera = g.ActiveCamera().o.active_camera
    placed, lens = g.ObjectInfo(camera).o, g.CameraInfo(camera).o
    projection = (lens.clip_end > 0.0).switch.matrix(_zeros(), lens.projection_matrix)
    return Pose(placed.location, placed.rotation, projection)


@geometry_group("Lens View")
def lens_view(tree: Builder) -> None:
    """What a pose of the camera sees. With no camera, everything is near and in view."""
    place, rotation = tree.inputs.vector("Place"), tree.inputs.rotation("Rotation")
    projection, is_panoramic = tree.inputs.matrix("Projection"), panoramic_input(tree)
    entries = g.SeparateMatrix(projection).o
    zoom = entries.column_1_row_1.min(entries.column_2_row_2)
    exists, width = zoom > 0.0, 2.0 / _NORMAL_SPREAD / zoom
    is_orthographic = entries.column_4_row_4 > 0.5
    exists >> tree.outputs.boolean("Exists")
    is_orthographic.switch.vector(vector(y=width), vector(x=width)) >> tree.outputs.vector(
        "Spread", description="x + y × distance is where a 50 mm lens would see the same size"
    )
    g.RotateVector((0, 0, -1), rotation) >> tree.outputs.vector("Forward")
    all_in_view = g.CombineTransform(scale=(0, 0, 0)).o.transform
    to_clip = projection @ g.CombineTransform(place, rotation).o.transform.invert()
    (exists & ~is_panoramic).switch.matrix(all_in_view, to_clip) >> tree.outputs.matrix("To Clip")


@geometry_group("In View")
def in_view(tree: Builder) -> None:
    """Whether a box, grown by a radius, reaches inside the four sides of the view."""
    entries = g.SeparateMatrix(tree.inputs.matrix("To Clip")).o
    center, radius = tree.inputs.vector("Center"), tree.inputs.float("Radius")
    extent = tree.inputs.vector("Extent", description="From its center to a corner")

    def row(number: int) -> tuple[Socket, Socket]:
        x, y, z, w = (entries[f"Column {column} Row {number}"] for column in range(1, 5))
        return vector(x, y, z), w

    depth, depth_offset = row(4)
    clearance: Found[Socket] = None
    for edges, (axis, offset) in (("Left and right", row(1)), ("Bottom and top", row(2))):
        with framed(edges):
            for side in (1.0, -1.0):
                normal = depth + axis * side
                inside = center.dot(normal) + extent.dot(abs(normal))
                inside = (inside + depth_offset + offset * side) / normal.length()
                clearance = inside if clearance is None else clearance.min(inside)
    (clearance + radius > 0.0) >> tree.outputs.boolean("Is Seen")
