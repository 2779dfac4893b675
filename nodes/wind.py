"""The scene's wind, as Geometry Nodes read it."""

from types import SimpleNamespace

from ..core.nodebpy import g
from ..core.setting import title
from ..core.socket_types import Builder, Socket
from ..core.trees import geometry_group
from ..formulas.drift import Clock, clock
from ..formulas.wind import Wind, wind
from ..settings.weather import WIND


def wind_inputs(tree: Builder) -> SimpleNamespace:
    """Inputs for the scene's wind, which drivers fill."""
    inputs = {x.name: tree.inputs.float(x.key) for x in WIND}
    inputs |= {name: tree.inputs.vector(title(name)) for name in ("wind_way", "wind_lap")}
    fps, base = tree.inputs.float("FPS", 24.0), tree.inputs.float("FPS Base", 1.0)
    return SimpleNamespace(**inputs, fps=fps, fps_base=base)


def wind_clock(weather: SimpleNamespace) -> Clock:
    return clock(g.SceneTime().o.frame, weather.fps / weather.fps_base, weather.loop_frames)


@geometry_group("Root Wind")
def root_wind(tree: Builder) -> None:
    """The same wind at a root that the Wind group gives a shader."""
    weather = wind_inputs(tree)
    blowing = wind(
        weather, wind_clock(weather), tree.inputs.vector("Root"), tree.inputs.float("Phase")
    )
    for name, value in blowing._asdict().items():
        value >> (tree.outputs.vector if name in ("force", "bend") else tree.outputs.float)(
            title(name)
        )


def wind_at(weather: SimpleNamespace, root: Socket, phase: Socket) -> Wind:
    return Wind(*root_wind(root=root, phase=phase, **vars(weather)).o)
