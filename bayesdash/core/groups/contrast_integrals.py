"""The integrals behind the contrasts of two Betas: the chance of each sign, and the tails.

Each tail is turned into a race: the chance that one variable on the real line exceeds another,
where both have smooth densities. The size of a contrast is given by u, the log-odds of a gap d in
(0, 1). For a difference, d is its size; for a ratio above 1, the ratio is 1 / (1 − d).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_expit

from bayesdash.core._numerics import logit_arrays, panels
from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logit_beta import LogitBeta
from bayesdash.core._numerics.logs import log_complement

_GRADED = np.array(panels.GRADED)
_AROUND = np.array([-4.0, 0.0, 4.0])
_APPROACH = np.array([1.0, 3.0, 7.0, 15.0, 32.0])


def log_signs(first: LogitBeta, second: LogitBeta, cuts: Floats) -> tuple[float, float]:
    """log P(δ < 0) and log P(δ > 0), right however small, given the knots of both Betas."""
    # A rare reversal happens far out in both tails, where the product of the densities peaks.
    product = LogitBeta(first.a + second.a, first.b + second.b)
    side = 1.0 if product.centre > first.centre else -1.0
    fallen = first.drop(product.centre)
    onwards = [first.level_point(fallen + depth, side) for depth in panels.DEPTHS]
    z, widths = panels.nodes(np.unique(np.concatenate([*cuts, panels.knots(product), onwards])))
    log_mass = first.log_peak - logit_arrays.drop(first.a, first.b, z)
    terms = np.array(logit_arrays.log_tails(second.a, second.b, z)) + log_mass
    largest = terms.max(axis=(1, 2))
    scaled = np.exp(terms - largest[:, None, None]) * widths
    positive, negative = (largest + np.log((scaled @ panels.EXACT.weights).sum(axis=1))).tolist()
    if positive < negative:
        return log_complement(positive), positive
    return negative, log_complement(negative)


class Side(NamedTuple):
    """One Beta for each u, with a row of its knots in `cuts`."""

    a: Floats
    b: Floats
    log_peak: Floats
    cuts: Floats

    @classmethod
    def of(cls, betas: Sequence[LogitBeta]) -> "Side":
        a, b, log_peak = np.array([[x.a, x.b, x.log_peak] for x in betas]).T
        return cls(a, b, log_peak, np.array([panels.knots(x) for x in betas]))

    def take(self, rows: NDArray[np.intp]) -> "Side":
        return Side(*(field[rows] for field in self))

    def mirrored(self) -> "Side":
        """The distribution of 1 − θ."""
        return Side(self.b, self.a, self.log_peak, -self.cuts[:, ::-1])

    def log_density(self, rows: NDArray[np.intp], z: Floats) -> Floats:
        result: Floats = self.log_peak[rows] - logit_arrays.drop(self.a[rows], self.b[rows], z)
        return result

    def log_density_past(self, u: Floats, rows: NDArray[np.intp], t: Floats) -> Floats:
        """The density of t where θ = d + (1 − d)·expit(t), which covers the values above d."""
        log_d = log_expit(u)[rows]
        log_odds = _log_sum(log_d, t)
        return self.log_density(rows, log_odds - (log_d - u[rows])) + (t - log_odds)

    def cuts_past(self, u: Floats) -> Floats:
        return _cuts_in_t(self.cuts - u[:, None], log_expit(u)[:, None])


class _Track:
    """The nodes `t` of a race for each row of cuts.

    A column of `t` is one panel, and `rows` says which race it belongs to. NumPy is fastest with
    the long axis last.
    """

    def __init__(self, cuts: Floats, rule: panels.Rule) -> None:
        cuts.sort(axis=1)
        all_widths = cuts[:, 1:] - cuts[:, :-1]
        self._shape, self._used, self._rule = all_widths.shape, np.nonzero(all_widths), rule
        self.rows, self._widths = self._used[0], all_widths[self._used]
        self.t = cuts[self._used] + self._widths * rule.nodes[:, None]

    def integrals(self, values: Floats) -> Floats:
        """For each race, the integral of a function that has these values at the nodes."""
        by_panel = self._rule.weights @ values * self._widths
        return np.bincount(self.rows, by_panel, self._shape[0]).astype(float)

    def integrals_beyond(self, values: Floats) -> Floats:
        """At each node, the integral from there to the end of its race."""
        mass, totals = values * self._widths, np.zeros(self._shape)
        totals[self._used] = self._rule.weights @ mass
        result: Floats = self._rule.beyond.T @ mass + panels.sum_beyond(totals)[self._used]
        return result


class Race(NamedTuple):
    """The log densities of two variables on a track, and how fast `high` slips back as u grows."""

    track: _Track
    log_high: Floats
    log_low: Floats
    log_speed: Floats

    def tail(self) -> Floats:
        """P(high > low), for each u."""
        beyond = self.track.integrals_beyond(np.exp(self.log_high))
        return np.clip(self.track.integrals(np.exp(self.log_low) * beyond), 0.0, 1.0)

    def slope(self) -> Floats:
        """How fast the tail falls with u."""
        return self.track.integrals(np.exp(self.log_high + self.log_low + self.log_speed))


def difference_race(high: Side, low: Side, u: Floats, rule: panels.Rule) -> Race:
    """The race whose tail is P(θ_high − θ_low > d).

    The substitution θ_low = (1 − d)·expit(t), θ_high = θ_low + d removes the singular ends.
    """
    low = low.mirrored()
    high_cuts, low_cuts = high.cuts_past(u), -low.cuts_past(u)
    start, end = low_cuts.min(axis=1, keepdims=True), high_cuts.max(axis=1, keepdims=True)
    track = _Track(np.minimum(np.maximum(np.hstack([high_cuts, low_cuts]), start), end), rule)
    rows, t = track.rows, track.t
    size = np.abs(t)
    log_speed = log_expit(u)[rows] + size + 2 * np.log1p(np.exp(-size))
    log_high, log_low = high.log_density_past(u, rows, t), low.log_density_past(u, rows, -t)
    return Race(track, log_high, log_low, log_speed)


def ratio_race(high: Side, low: Side, u: Floats, rule: panels.Rule) -> Race:
    """The race whose tail is P(θ_low < (1 − d)·θ_high). Here 1 − θ_low is what must pass d."""
    high, low = low.mirrored(), high.mirrored()
    # The change of variable bends at t = log d, whatever the two Betas do there.
    bends = log_expit(u)[:, None] + _AROUND
    track = _Track(np.hstack([high.cuts_past(u), low.cuts, bends]), rule)
    rows, t = track.rows, track.t
    log_speed = log_expit(u)[rows] + _log_sum(np.zeros(1), -t)
    return Race(track, high.log_density_past(u, rows, t), low.log_density(rows, t), log_speed)


def odds_race(high: Side, low: Side, u: Floats, rule: panels.Rule) -> Race:
    """The race whose tail is P(odds_low < (1 − d)·odds_high). In log-odds this is only a shift."""
    shift = -log_expit(-u)
    # The narrower Beta stays where it is, as a long shift would round away its detail.
    is_wider = np.ptp(high.cuts, axis=1) > np.ptp(low.cuts, axis=1)
    down, up = np.where(is_wider, shift, 0.0), np.where(is_wider, 0.0, shift)
    track = _Track(np.hstack([high.cuts - down[:, None], low.cuts + up[:, None]]), rule)
    rows, t = track.rows, track.t
    log_high, log_low = high.log_density(rows, t + down[rows]), low.log_density(rows, t - up[rows])
    return Race(track, log_high, log_low, log_expit(u)[rows])


def _cuts_in_t(offsets: Floats, log_d: Floats) -> Floats:
    """Knots, given as log-odds above those of d, moved to t; more are added as θ nears d."""
    top = np.maximum(offsets[:, -1:], 1e-300)
    offsets = np.concatenate([offsets, np.minimum(_GRADED, top)], axis=1)
    offsets = np.where(offsets > 0, offsets, top)
    t = log_d + offsets + np.log(-np.expm1(-offsets))
    # The nearest knot may be near by accident. The next one gives the scale.
    nearest = t.min(axis=1, keepdims=True)
    scale = np.where(t > nearest, t, t.max(axis=1, keepdims=True)).min(axis=1, keepdims=True)
    return np.concatenate([t, scale - _APPROACH], axis=1)


def _log_sum(x: Floats, y: Floats) -> Floats:
    """`np.logaddexp`, several times faster."""
    result: Floats = np.maximum(x, y) + np.log1p(np.exp(-np.abs(x - y)))
    return result
