"""Colours and dashes. Every role differs in both, so nothing rests on colour alone.

Figures are drawn for white paper; the dark theme inverts their lightness in CSS.
"""

from dataclasses import dataclass
from functools import cache

PAPER = "#ffffff"
INK = "#1f2430"
GRID = "#e9ebef"
AXIS = "#8a909c"
VEIL = "rgba(255,255,255,0.85)"  # This goes behind a label that may cross a curve.


@dataclass(frozen=True)
class Style:
    colour: str
    dash: str = "solid"
    symbol: str = "circle"
    width: float = 2.5

    def tint(self, opacity: float) -> str:
        return f"rgba({_channels(self.colour)},{opacity})"

    def paled(self, strength: float) -> str:
        """An opaque tint. Nested translucent fills would add up, and no longer match their key."""
        inks = bytes.fromhex(self.colour[1:])
        return "#" + bytes(round(255 - strength * (255 - ink)) for ink in inks).hex()


@cache
def _channels(colour: str) -> str:
    return ",".join(map(str, bytes.fromhex(colour[1:])))


PRIOR = Style("#c25400", "dash", "square")
LIKELIHOOD = Style("#00855f", "dot", "diamond")
POSTERIOR = Style("#0b62b8", "solid", "circle", 3)
ACCENT = Style("#a8438b", "dashdot", "triangle-up")
DATA = Style(INK, "solid", "x", 1.5)
GUIDE = Style("#666d7a", "dot", "cross", 1.25)

_SERIES = (
    POSTERIOR,
    Style("#a8438b", "longdash", "triangle-up"),
    Style("#8f6f00", "dashdot", "square"),
    Style("#00808f", "longdashdot", "diamond"),
    Style("#5b4bc4", "dot", "triangle-down"),
    Style("#b8322f", "solid", "star"),
    Style("#55701a", "longdash", "pentagon"),
    Style("#50565f", "dashdot", "cross"),
    Style("#7a4a2b", "longdashdot", "hexagon"),
    Style("#2a7fc9", "dot", "x"),
)


def series(index: int) -> Style:
    """The style of the n-th seller, category or model."""
    return _SERIES[index % len(_SERIES)]
