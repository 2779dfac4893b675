"""The scenes of the manual's picture of the air."""

import greensward as gs


def add_misty_lake() -> None:
    gs.add_preset("highlands", seed=12)
    gs.weather().update(day_cycle=True, time_of_day=17.4, mist=0.45, mist_height=9, sun_shafts=0.25)


def add_sunlit_wood() -> None:
    gs.add_preset("brook", seed=77)
    gs.weather().update(day_cycle=True, time_of_day=16, mist=0.3, sun_shafts=0.5)
