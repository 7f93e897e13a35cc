"""The peaks, valleys and level sets of a mixture's density, which has no closed form for them."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby, pairwise

import numpy as np
from scipy.optimize import brentq

from bayesdash.core._numerics.logit_beta import Interval, expit, logit
from bayesdash.core._numerics.logs import log_sum
from bayesdash.core.proportion.regions import merged
from bayesdash.core.proportion.smooth import Smooth

_GUARDS = np.linspace(-24.0, 24.0, 17)
# Log densities closer than this count as one plateau.
_PLATEAU = 1e-9
_NOTHING = -1e300


class Landscape:
    """The density of θ under weighted parts, as a function of z, sampled at its turning points.

    Between neighbouring `points` the density only rises or only falls.
    """

    def __init__(self, parts: Sequence[tuple[float, Smooth]]) -> None:
        self._parts = parts
        self._terms = [(weight, part, *part.bound_logits) for weight, part in parts]
        cliffs = [z for _, part in parts for z in part.bound_logits if math.isfinite(z)]
        self._cliffs = set(cliffs)
        beside = np.nextafter.outer(cliffs, [-np.inf, np.inf]).ravel()
        knots = [part.knot_logits()[::3] for _, part in parts]
        grid = np.unique(np.concatenate([*knots, _GUARDS, cliffs, beside])).tolist()
        # The survey, the heights and the root finders keep coming back to the same points.
        self._known_terms: dict[float, list[float]] = {}
        self.points: list[float] = []
        self.peaks: list[float] = []
        self._highest_plateau = -math.inf
        self._survey(grid)
        self.heights = np.array([self.height(z) for z in self.points])

    def _log_terms(self, z: float) -> list[float]:
        if z not in self._known_terms:
            self._known_terms[z] = self._find_log_terms(z)
        return self._known_terms[z]

    def _find_log_terms(self, z: float) -> list[float]:
        """Each part's share of the density of z. Where one ends and another starts, the higher."""
        if z not in self._cliffs:
            return self._log_terms_beside(z, z)
        sides = (self._log_terms_beside(z, math.nextafter(z, to)) for to in (-math.inf, math.inf))
        return max(sides, key=log_sum)

    def _log_terms_beside(self, z: float, beside: float) -> list[float]:
        return [
            weight + part._log_logit_density(z) if lower <= beside <= upper else -math.inf
            for weight, part, lower, upper in self._terms
        ]

    def height(self, z: float) -> float:
        """The log density of θ, kept finite so that root finders can use it."""
        log_jacobian = abs(z) + 2 * math.log1p(math.exp(-abs(z)))
        return max(_NOTHING, log_sum(self._log_terms(z)) + log_jacobian)

    def _slope(self, z: float) -> float:
        """A number with the sign of the density's slope; exactly 0 where it is flat."""
        terms = self._log_terms(z)
        if (top := max(terms)) == -math.inf:
            return 0.0
        pulls = [
            math.exp(term - top) * part._slope(z)
            for term, (_, part) in zip(terms, self._parts, strict=True)
            if term > -math.inf
        ]
        total = sum(pulls)
        return total if abs(total) > 1e-13 * sum(map(abs, pulls)) else 0.0

    def _survey(self, grid: list[float]) -> None:
        """Walk the grid, adding each turning point and noting which are peaks."""
        stretches = groupby(grid, lambda z: [low <= z <= high for *_, low, high in self._terms])
        slopes = [x for _, run in stretches for x in _without_false_flats(map(self._slope, run))]
        # Each move holds the z at which it starts, and whether the density then rises or falls.
        moves: list[tuple[float, float]] = []
        for (left, before), (right, after) in pairwise(zip(grid, slopes, strict=True)):
            self.points.append(left)
            if right == math.nextafter(left, math.inf) and self._cliffs & {left, right}:
                jump = self.height(right) - self.height(left)
                where = left if left in self._cliffs else right
                moves.append((where, jump if abs(jump) > _PLATEAU else before))
            elif before > 0 > after or before < 0 < after:
                turn = _root(self._slope, left, right)
                self.points.append(turn)
                moves += [(left, before), (turn, after)]
            else:
                moves.append((left, before or after))
                if not (before or after):
                    self._highest_plateau = max(self._highest_plateau, self.height(left))
        self.points.append(grid[-1])
        moves = [(-math.inf, 1.0), (-math.inf, moves[0][1]), *moves, (math.inf, -1.0)]
        self.peaks = [z for (_, up), (z, down) in pairwise(moves) if up > 0 > down]

    @property
    def summits(self) -> tuple[float, ...]:
        """The values of θ at the highest peaks; none if the density is flat where it is highest."""
        if poles := steepest_poles(self._parts):
            return poles
        heights = {
            z: self.height(z) if math.isfinite(z) else _log_factor(self._parts, z > 0, 0.0)
            for z in self.peaks
        }
        if not heights or max(heights.values()) < self._highest_plateau - _PLATEAU:
            return ()
        edges = {logit(edge): edge for _, part in self._parts for edge in part.edges}
        return tuple(edges.get(z, expit(z)) for z in tallest(heights))

    def above(self, level: float) -> list[Interval]:
        """Where the log density is at least `level`."""
        inside = self.heights >= level
        cuts = [-math.inf] if inside[0] else []
        for i in np.flatnonzero(inside[1:] != inside[:-1]).tolist():
            left, right = self.points[i], self.points[i + 1]
            if right == math.nextafter(left, math.inf):
                cuts.append(left if inside[i] else right)
            else:
                cuts.append(_root(lambda z: self.height(z) - level, left, right))
        if inside[-1]:
            cuts.append(math.inf)
        return list(zip(cuts[::2], cuts[1::2], strict=True))

    def mass(self, region: list[Interval]) -> float:
        return sum(
            math.exp(weight + part.log_mass_between_logits(lower, upper))
            for lower, upper in region
            for weight, part in self._parts
        )

    def _rough_level(self, mass: float) -> float:
        """The threshold by the trapezoid rule on the sampled points."""
        z, order = np.array(self.points), np.argsort(-self.heights)
        jacobian = np.logaddexp(0, z) + np.logaddexp(0, -z)
        held = (np.exp(self.heights - jacobian) * np.gradient(z))[order].cumsum()
        return float(self.heights[order[min(int(held.searchsorted(mass)), len(z) - 1)]])

    def highest(self, mass: float) -> list[Interval]:
        """The region of highest density that holds `mass`, in the units of the weights."""

        @cache
        def cut_at(level: float) -> tuple[list[Interval], float]:
            region = self.above(level)
            surplus = self.mass(region) - mass
            # The root finder stops at an exact 0, and would otherwise chase the rounding.
            return region, surplus if abs(surplus) > 1e-14 * mass else 0.0

        def surplus(level: float) -> float:
            return cut_at(level)[1]

        levels = np.unique(self.heights[self.heights > _NOTHING].round(10)).tolist()
        levels = [levels[0] - 1, *levels, levels[-1] + 1]
        # Bisect the sampled heights, but begin with growing strides from a rough answer.
        low, high, stride = 0, len(levels) - 1, 1
        probe = bisect_left(levels, self._rough_level(mass))
        while high - low > 1:
            probe = probe if low < probe < high else (low + high) // 2
            if surplus(levels[probe] - _PLATEAU) >= 0:
                low, probe = probe, probe + stride
            else:
                high, probe = probe, probe - stride
            stride *= 2
        level = levels[low]
        if surplus(level + _PLATEAU) > 0:
            level = _root(surplus, level + _PLATEAU, levels[high] - _PLATEAU)
            if abs(surplus(level)) < 1e-11:
                return cut_at(level)[0]
        return self._share_plateau(level, mass)

    def _share_plateau(self, level: float, mass: float) -> list[Interval]:
        """Where the density is flat at the threshold, take the same share of each flat stretch."""
        inner, outer = self.above(level + _PLATEAU), self.above(level - _PLATEAU)
        have, most = self.mass(inner), self.mass(outer)
        share = (mass - have) / (most - have) if most > have else 0.0
        region = list(inner)
        for lower, upper in outer:
            held = [z for piece in inner if lower <= piece[0] <= upper for z in piece]
            ends = [lower, *held, upper]
            for i in range(0, len(ends), 2):
                left, right = ends[i], ends[i + 1]
                # Grow from each side that is already in the region, or else from the middle.
                from_left, from_right = i > 0, i + 2 < len(ends)
                each = share / 2 if from_left and from_right else share
                spans = [(0.0, each)] if from_left else []
                spans += [(1 - each, 1.0)] if from_right else []
                for start, stop in spans or [((1 - share) / 2, (1 + share) / 2)]:
                    if left < right:
                        region.append((_along(left, right, start), _along(left, right, stop)))
        return merged(region)


def tallest(log_heights: dict[float, float]) -> tuple[float, ...]:
    """The keys with the greatest log height, in order. Rounding does not break a tie."""
    top = max(log_heights.values())
    near = _PLATEAU + 1e-14 * abs(top)
    return tuple(sorted(key for key, height in log_heights.items() if height >= top - near))


def steepest_poles(parts: Sequence[tuple[float, Smooth]]) -> tuple[float, ...]:
    """The end or ends of [0, 1] at which an unbounded density rises fastest, if it has any."""
    power = min(part._near_end(end)[0] for _, part in parts for end in (0, 1))
    if power >= 0:
        return ()
    return tallest({float(end): _log_factor(parts, end, power) for end in (0, 1)})


def _log_factor(parts: Sequence[tuple[float, Smooth]], end: int, power: float) -> float:
    """log c for the term c·dᵖ, with that power p, of the density at a distance d from an end."""
    terms = [(weight, *part._near_end(end)) for weight, part in parts]
    return log_sum([weight + log_factor for weight, own, log_factor in terms if own == power])


def _without_false_flats(found: Iterable[float]) -> list[float]:
    """The slopes along a stretch with no cliff, where a density is flat all along or nowhere.

    A slope that only rounds to 0 takes the sign of its nearest neighbour that does not.
    """
    slopes = list(found)
    known = [i for i, slope in enumerate(slopes) if slope]
    if not known:
        return slopes
    return [x or slopes[min(known, key=lambda j: abs(j - i))] for i, x in enumerate(slopes)]


def _along(left: float, right: float, share: float) -> float:
    """The z that lies that share of the way from `left` to `right`, measured in θ."""
    if not 1e-15 < share < 1 - 1e-15:
        return left if share < 0.5 else right
    if left > 0:
        return -_along(-right, -left, 1 - share)
    theta = expit(left) + share * (expit(right) - expit(left))
    return min(max(logit(theta), left), right)


def _root(function: Callable[[float], float], left: float, right: float) -> float:
    return float(brentq(function, left, right, xtol=1e-14, rtol=1e-15, maxiter=2000))
