"""The Beta explorer: one distribution, its summaries and their pitfalls."""

from pathlib import Path

from bayesdash.i18n import N_
from bayesdash.tabkit import Tab
from bayesdash.tabs.beta import belief, intervals, scales, shape, spike
from bayesdash.tabs.beta.exercises import EXERCISES
from bayesdash.tabs.beta.params import BetaParams

TAB = Tab(
    "beta",
    N_("Beta explorer"),
    params=BetaParams,
    views=[shape.VIEW, intervals.VIEW, belief.VIEW, spike.VIEW, scales.VIEW],
    exercises=EXERCISES,
    folder=Path(__file__).parent,
)
