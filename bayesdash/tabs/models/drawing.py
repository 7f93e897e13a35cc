"""Styles and axes that several views of this tab use."""

import math
from dataclasses import replace

from bayesdash import charts
from bayesdash.charts import Part, Style

VEIL = "rgba(255,255,255,0.8)"  # behind a label that may cross a curve
_EVERY_TICK_UP_TO = 12


def model_style(index: int) -> Style:
    """The series without its first colour, which is the posterior's; the first model is solid."""
    return replace(charts.series(index + 1), dash=charts.series(index).dash)


def count_axis(title: str, first: int, last: int) -> Part:
    """Whole counts, with half a step to spare at each end."""
    spare = max(0.5, (last - first) / 100)
    ticks = {"dtick": 1} if last - first <= _EVERY_TICK_UP_TO else {}
    return charts.axis(title, (first - spare, last + spare), **ticks)


def log_axis(title: str, lowest: float, highest: float) -> Part:
    """Whole decades around these values; `range` holds their exponents."""
    powers = [math.floor(math.log10(lowest)), math.ceil(math.log10(highest))]
    return charts.axis(title, type="log", range=powers, dtick=1 + (powers[1] - powers[0]) // 8)
