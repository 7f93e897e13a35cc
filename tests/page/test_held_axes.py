"""In a drag, an axis keeps the widest range that it has had."""

import pytest

from tests.asking import ask


@pytest.mark.parametrize(("widest", "step"), [(12.6, 1), (101, None)])
def test_a_held_axis_has_a_tick_for_each_count_only_while_they_fit(widest, step):
    held = [{"xaxis": (-0.6, widest)}]
    reply = ask("/updating?view=prediction&trials=5", dragging=True, held=held)
    axis = reply["figures"][0]["plot"]["layout"]["xaxis"]
    assert tuple(axis["range"]) == (-0.6, widest) and axis.get("dtick") == step


@pytest.mark.parametrize(("sweeping", "top"), [(False, 6), (True, 8)])
def test_only_a_sweep_grows_a_densitys_axis_further_than_it_must(sweeping, top):
    held = [{"xaxis": (0, 1), "yaxis": (0, 4)}]
    reply = ask("/updating?a=5&b=2", dragging=True, held=held, sweeping=sweeping)
    assert reply["figures"][0]["axes"] == {"xaxis": (0, 1), "yaxis": (0, top)}
