"""The coordinates that procedural textures read, kept for exports that join many meshes."""

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.socket_types import Socket
from .basics import index, position, store


def with_texture_space(geometry: Socket) -> Socket:
    """Store on each mesh, instanced or not, the coordinates that realizing instances would lose."""
    bounds = g.FieldMinAndMax.point.vector(position()).o
    generated = (position() - (bounds.min + bounds.max) * 0.5) / (bounds.max - bounds.min) + 0.5
    geometry = store(geometry, names.OWN_POSITION, position(), "vector")
    geometry = store(geometry, names.GENERATED, generated, "vector")
    # Realize Instances gives every face the first material if each mesh holds its material index
    # as one value. A field that depends on the face makes it an array.
    slot = g.MaterialIndex().o.material_index + g.IntegerMath.minimum(index(), 0)
    geometry = g.SetMaterialIndex(geometry, material_index=slot).o.geometry
    return store(geometry, names.OWN_FACE, index(), "integer", "face")
