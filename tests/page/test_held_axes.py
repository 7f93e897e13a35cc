"""In a drag, an axis keeps the widest range that it has had."""

import pytest

from tests.asking import ask


@pytest.mark.parametrize(("widest", "step"), [(12.6, 1), (101, None)])
def test_a_held_axis_has_a_tick_for_each_count_only_while_they_fit(widest, step):
    held = [{"xaxis": (-0.6, widest)}]
    reply = ask("/updating?view=prediction&trials=5", dragging=True, held=held)
    axis = reply["figures"][0]["plot"]["layout"]["xaxis"]
    assert tuple(axis["range"]) == (-0.6, widest) and axis.get("dtick") == step
