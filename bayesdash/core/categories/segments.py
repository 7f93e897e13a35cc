"""Quantiles of Σ wₖθₖ, and the probability that one such sum exceeds another.

The density is smooth between two neighbouring weights, but may be infinite at a weight. So a point
is given by its segment and by u, the logit of how far along the segment it lies. In u every
density is smooth, and a point keeps its digits however near a weight it is.

The `knots` are the weights, distinct and rising. `alpha` has a row for each knot.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from bayesdash.core._numerics.checks import Floats
from bayesdash.core.categories.gamma_sums import NEAREST, Accuracy, Tails, tails

Indices = NDArray[np.intp]

_DEEPEST = -np.log(NEAREST)
_MOST_STEPS = 80
_CLOSE = 1e-5  # Newton's next step squares this error, and is taken without another look.
_NOISE = 1e-12
# Nearer to a knot than the outermost of these cuts, every distribution is a pure power law.
_CUTS = np.array([-55.0, -28.0, -14.0, -6.0, -2.0, 2.0, 6.0, 14.0, 28.0, 55.0])
_SPREADS = np.array([-7.0, -2.5, 2.5, 7.0])
_RULE = Accuracy.of_order(16)
_SMOOTH = 1e-5  # Gauss's rule is exact to twice the degree of the series, so it errs far less.
_MOST_HALVINGS = 12


class SegmentPoints(NamedTuple):
    """Points between the knots. At u = −∞ a point is the knot where its segment starts."""

    segment: Indices
    u: Floats

    @classmethod
    def at(cls, t: Floats, knots: Floats) -> "SegmentPoints":
        segment = np.clip(knots.searchsorted(t) - 1, 0, len(knots) - 2)
        along = (t - knots[segment]) / np.diff(knots)[segment]
        return cls(segment, special.logit(np.clip(along, 1e-15, 1 - 1e-15)))

    def from_nearest(self, knots: Floats) -> tuple[Floats, Floats]:
        """The nearest knot, and the step from it to the point."""
        right = self.u > 0
        distance = np.diff(knots)[self.segment] * special.expit(-np.abs(self.u))
        return knots[self.segment + right], np.where(right, -distance, distance)

    def tails(self, alpha: Floats, knots: Floats) -> Tails:
        """Both tails, and the density of u."""
        nearest, step = self.from_nearest(knots)
        below, above, density = tails(alpha, (knots[:, None] - nearest) - step)
        stretch = np.abs(step) * special.expit(np.abs(self.u))
        return Tails(below, above, np.where(step == 0, 0.0, density) * stretch)


class Moments(NamedTuple):
    """The mean, the variance and the third central moment."""

    mean: Floats
    variance: Floats
    third: Floats


def moments(alpha: Floats, knots: Floats) -> Moments:
    """Those of Σ wθ for each column of `alpha`."""
    total = alpha.sum(axis=0)
    mean = knots @ alpha / total
    gaps = knots[:, None] - mean
    squares = alpha * gaps**2 / (total * (total + 1))
    return Moments(mean, squares.sum(axis=0), 2 * (squares * gaps).sum(axis=0) / (total + 2))


def quantiles(alpha: Floats, knots: Floats, p: Floats) -> SegmentPoints:
    """For each column of `alpha`, the point with its own p below it, where 0 < p < 1."""
    size, inner = len(p), len(knots) - 2
    guess = SegmentPoints.at(_rough_quantiles(alpha, knots, p), knots)
    # One pass finds the tails at the guesses and at the inner knots.
    first = SegmentPoints(
        np.append(guess.segment, np.arange(1, inner + 1).repeat(size)),
        np.append(guess.u, np.full(inner * size, -np.inf)),
    )
    found = Tails(*np.reshape(first.tails(np.tile(alpha, inner + 1), knots), (3, -1, size)))
    # An upper quantile is sought by its own small tail. Less 1, that still rises with t.
    upper, columns = p > 0.5, np.arange(size)
    levels, target = np.where(upper, -found.above, found.below), p - upper
    at_knots = np.vstack([0.0 - upper, levels[1:], 1.0 - upper])
    segment = (at_knots[1:-1] < target).sum(axis=0)
    floor, ceiling = at_knots[segment, columns], at_knots[segment + 1, columns]
    on_floor, on_ceiling = (abs(end - target) <= _NOISE * abs(target) for end in (floor, ceiling))
    u = np.where(segment == guess.segment, guess.u, np.where(segment < guess.segment, 3.0, -3.0))
    u = np.where(on_floor, -np.inf, np.where(on_ceiling, np.inf, u))
    low, high = np.full(size, -_DEEPEST), np.full(size, _DEEPEST)
    active, level, density = np.isfinite(u), levels[0], found.density[0]
    stale = active & (segment != guess.segment)
    for _ in range(_MOST_STEPS):
        if stale.any():
            now = SegmentPoints(segment[stale], u[stale]).tails(alpha[:, stale], knots)
            level[stale] = np.where(upper[stale], -now.above, now.below)
            density[stale] = now.density
        low, high = np.where(level < target, u, low), np.where(level < target, high, u)
        # The logit of the share of the segment's probability is almost a straight line in u.
        with np.errstate(all="ignore"):
            before, after = level - floor, ceiling - level
            error = np.log(before / (target - floor)) - np.log(after / (ceiling - target))
            newton = np.clip(u - error / (density / before + density / after), -_DEEPEST, _DEEPEST)
            middle = np.sinh((np.arcsinh(low) + np.arcsinh(high)) / 2)
            usable = (low <= newton) & (newton <= high)
            moved = np.where(usable, newton, middle)
            close = usable & (abs(error) < _CLOSE) & (abs(moved - u) < _CLOSE)
            settled = close | (abs(moved - u) < _NOISE)
        u = np.where(active, moved, u)
        stale = active = active & ~settled
        if not active.any():
            break
    return SegmentPoints(segment, np.where(abs(u) < _DEEPEST - 1, u, np.copysign(np.inf, u)))


def _rough_quantiles(alpha: Floats, knots: Floats, p: Floats) -> Floats:
    """Those of a shifted and stretched Beta with the same Σα and the same first three moments."""
    mean, variance, third = moments(alpha, knots)
    total = alpha.sum(axis=0)
    skew = third / variance * (total + 2) / 2
    length = np.sqrt(skew**2 + 4 * variance * (total + 1))
    share = np.clip((1 - skew / length) / 2, 1e-14, 1 - 1e-14)
    standard = special.betaincinv(total * share, total * (1 - share), p)
    return np.asarray(mean + length * (np.nan_to_num(standard) - share))


def prob_exceeds(first: Floats, second: Floats, knots: Floats) -> float:
    """P(X > Y) = ∫ F_Y dF_X for two lists of shapes, of which the first gives the narrower sum."""
    both = np.column_stack([first, second])

    def evaluate(points: SegmentPoints) -> tuple[Tails, Tails]:
        twice = SegmentPoints(np.tile(points.segment, 2), np.tile(points.u, 2))
        x, y = np.hsplit(np.array(twice.tails(both.repeat(len(points.u), axis=1), knots)), 2)
        return Tails(*x), Tails(*y)

    cuts = _cuts(first, knots)
    # The first cut is the first knot, where nothing lies below. The last knot closes the list.
    x, y = evaluate(SegmentPoints(cuts.segment[1:], cuts.u[1:]))
    below_x, below_y = (np.concatenate([[0.0], each.below, [1.0]]) for each in (x, y))
    mass_x, mass_y = np.diff(below_x), np.diff(below_y)
    start, end = cuts.u, np.append(cuts.u[1:], -np.inf)
    # Beside a knot, the power law with the higher exponent is more often the farther from it.
    knot = cuts.segment + np.isinf(end)
    # That exponent is the sum of the other α. Subtracting from the total would lose a tiny one.
    power_x, power_y = ((knot[:, None] != np.arange(len(knots))) @ both).T
    wins = np.where(np.isinf(start), power_x, power_y) / (power_x + power_y)
    rough = np.isfinite(start) & np.isfinite(end) & (mass_x * mass_y > _NOISE)
    total = float((mass_x * (below_y[:-1] + wins * mass_y))[~rough].sum())
    segment, start, width = cuts.segment[rough], start[rough], end[rough] - start[rough]
    for halvings in range(_MOST_HALVINGS + 1):
        if not len(segment):
            break
        nodes = start[:, None] + width[:, None] * _RULE.nodes
        x, y = evaluate(SegmentPoints(segment.repeat(nodes.shape[1]), nodes.ravel()))
        values = (x.density * y.below).reshape(nodes.shape) * width[:, None]
        last_terms = abs(values @ _RULE.to_series[:, -2:]).sum(axis=1)
        rough = (last_terms > _SMOOTH) & (halvings < _MOST_HALVINGS)
        total += float((values[~rough] @ _RULE.weights).sum())
        segment, width = np.tile(segment[rough], 2), np.tile(width[rough] / 2, 2)
        start = np.append(start[rough], start[rough] + width[: rough.sum()])
    return min(max(total, 0.0), 1.0)


def _cuts(alpha: Floats, knots: Floats) -> SegmentPoints:
    """Rising points that close in on every knot, and bracket the bulk of this distribution."""
    mean, variance, _ = moments(alpha[:, None], knots)
    bulk = mean + np.sqrt(variance) * _SPREADS
    around = SegmentPoints.at(bulk[(bulk > knots[0]) & (bulk < knots[-1])], knots)
    each = np.append(-np.inf, _CUTS)
    segment = np.append(np.arange(len(knots) - 1).repeat(len(each)), around.segment)
    u = np.append(np.tile(each, len(knots) - 1), around.u)
    order = np.lexsort((u, segment))
    return SegmentPoints(segment[order], u[order])
