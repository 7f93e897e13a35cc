"""Nested regions in which a surface is above some level.

They are drawn as outlines, since Plotly can move those in a drag and must redraw its own contours.
"""

from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np
from contourpy import FillType, contour_generator

from bayesdash.core import Floats

Rings = list[Floats]


def rings_above(x: Floats, y: Floats, heights: Floats, levels: Iterable[float]) -> list[Rings]:
    """The closed outlines of each level, with a point in each row. A hole runs the other way."""
    tracer = contour_generator(x, y, heights, fill_type=FillType.ChunkCombinedOffset)
    regions = []
    for level in levels:
        found = tracer.filled(level, np.inf)
        (points,), (starts,) = cast(tuple[list[Floats | None], list[list[int]]], found)
        regions.append([] if points is None else np.split(points, starts[1:-1]))
    return regions


def joined(rings: Sequence[Floats], columns: int) -> Floats:
    """The points of one trace, with a gap around each ring."""
    gap = np.full((1, columns), np.nan)
    return np.concatenate([gap, *(np.vstack([ring, gap]) for ring in rings)])
