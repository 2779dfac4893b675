"""Adds instances to the nodes of a written glTF file. Blender would need an object for each."""

import numpy as np

from .gltf_file import GltfFile, poses_of

_EXTENSION = "EXT_mesh_gpu_instancing"


def add_instances(file: GltfFile, placements: dict[str, np.ndarray], uses_extension: bool) -> None:
    """Add copies of nodes to a glTF file.

    `placements` has their world matrices by node name. Without the instancing extension, each copy
    is a node of its own.
    """
    gltf = file.json
    for node in [node for node in gltf["nodes"] if node.get("name") in placements]:
        poses = poses_of(matrices := placements[node["name"]])
        copies = [{name: x[n].tolist() for name, x in poses.items()} for n in range(len(matrices))]
        if len(copies) == 1:
            node |= copies[0]
        elif uses_extension:
            # An importer that lacks the extension then shows the first plant, in its right place.
            node["translation"] = copies[0]["translation"]
            poses["translation"] -= node["translation"]
            attributes = {name.upper(): file.add_accessor(x) for name, x in poses.items()}
            node["extensions"] = {_EXTENSION: {"attributes": attributes}}
            file.use(_EXTENSION)
        else:
            mesh, first = node.pop("mesh"), len(gltf["nodes"])
            node["children"] = list(range(first, first + len(copies)))
            gltf["nodes"] += [copy | {"mesh": mesh} for copy in copies]
