"""In a drag, axes keep the widest range that they have had, and unseen parts are left out."""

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


def test_axes_only_grow_during_a_drag():
    tall = ask("/beta?a=90&b=90")["figures"][0]["axes"]
    low = ask("/beta?a=2&b=2")["figures"][0]["axes"]
    assert tall["yaxis"][1] > low["yaxis"][1]
    for link, held in (("/beta?a=2&b=2", tall), ("/beta?a=90&b=90", low)):
        layout = ask(link, held=[held], dragging=True)["figures"][0]["plot"]["layout"]
        assert layout["yaxis"]["range"] == tall["yaxis"]


def test_a_drag_leaves_out_only_what_is_out_of_sight():
    step = {"kind": "set", "name": "a", "value": "8"}
    whole, lean = ask("/updating", step), ask("/updating", step, dragging=True, details=False)
    assert lean["figures"] == whole["figures"] and lean["headline"] == whole["headline"]
    assert "details" not in lean["regions"] and ask(f"/updating?{lean['query']}") == whole
