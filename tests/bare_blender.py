"""Renders files in a Blender that has neither the add-on nor script auto-run."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path


def bring_in(blend, names, link):
    """File > Append, or Link."""
    import bpy

    operator = bpy.ops.wm.link if link else bpy.ops.wm.append
    operator(directory=f"{blend}/Object/", files=[{"name": name} for name in names])
    bpy.context.view_layer.update()


def render_bare(jobs):
    """One picture for each job, from a single process.

    A job has a `blend` to open, or to take `objects` from under a new studio `camera`, and may
    have a `frame`.
    """
    import numpy as np

    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, json.dumps(jobs, default=str), folder]
        result = subprocess.run(command, capture_output=True, text=True, cwd=folder)
        assert result.returncode == 0, result.stdout + result.stderr
        return [np.load(Path(folder, f"{number}.npy")) for number in range(len(jobs))]


def _main(jobs, folder):
    import bpy
    import numpy as np
    from studio import add_camera, render

    bpy.context.preferences.filepaths.use_scripts_auto_execute = False
    for number, job in enumerate(jobs):
        if "objects" in job:
            bpy.ops.wm.read_homefile(use_empty=True)
            bring_in(job["blend"], job["objects"], job["link"])
            add_camera(**job["camera"])
        else:
            bpy.ops.wm.open_mainfile(filepath=job["blend"], use_scripts=False)
        np.save(Path(folder, f"{number}.npy"), render("cycles", job.get("frame")))
        assert not bpy.app.autoexec_fail, bpy.app.autoexec_fail_message
    assert not [name for name in sys.modules if "greensward" in name.split(".")]


if __name__ == "__main__":
    _main(json.loads(sys.argv[1]), sys.argv[2])
