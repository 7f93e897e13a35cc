"""The largest of many independent Betas.

Every density is integrated cumulatively on panels that they all share, in z = logit θ.
"""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.special import expit

from bayesdash.core._numerics import logit_arrays, panels
from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logit_beta import LogitBeta
from bayesdash.core._numerics.saddle import log_peak

_FEW = 4  # Up to here, using everyone's knots costs less than choosing shared ones.
# A log-concave density that has fallen this far has under 4e-17 of its mass farther out.
_SPENT = panels.DEPTHS[-1]
_NEGLIGIBLE = 1e-13
_NODES_AT_ONCE = 30_000
_ALMOST_ONE = 1 - 2.0**-53


def chances_and_losses(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """P(θᵢ is the largest) and E[max θ − θᵢ], where θᵢ is Beta(a[i], b[i])."""
    if len(a) == 1:
        return np.ones(1), np.zeros(1)
    # Equal Betas are integrated once. Complex numbers let NumPy sort the pairs quickly.
    pairs, place, repeats = np.unique(a + 1j * b, return_inverse=True, return_counts=True)
    shapes = np.array([pairs.real, pairs.imag])
    cuts, ends = _own_cuts(shapes) if len(a) <= _FEW else _shared_cuts(shapes, len(a))
    best, largest = _from_the_top(shapes, repeats.astype(float), cuts, ends)
    return np.clip(best, 0.0, 1.0)[place], np.maximum(largest - a / (a + b), 0.0)


def first_ahead(pairs: Sequence[tuple[LogitBeta, LogitBeta]]) -> Floats:
    """P(θ₁ > θ₂) for each pair, to an absolute 1e-11."""
    knots = {beta: panels.knots(beta) for beta in set(chain(*pairs))}
    cuts = np.array([[knots[one], knots[two]] for one, two in pairs]).reshape(len(pairs), -1)
    z, widths = panels.nodes(np.sort(cuts))
    a, b, peaks = np.array([[(x.a, x.b, x.log_peak) for x in pair] for pair in pairs]).T
    (mass_of_first, _), (_, second_above) = _masses_and_tails(a, b, peaks, z, widths)
    return np.asarray(((mass_of_first * (1 - second_above)) @ panels.EXACT.weights).sum(axis=1))


def _own_cuts(shapes: Floats) -> tuple[Floats, Floats]:
    """Everyone's knots from where the maximum begins, and the z at which each Beta is spent."""
    each = np.array([panels.knots(LogitBeta(a, b)) for a, b in shapes.T.tolist()])
    return np.unique(np.maximum(each, each[:, 0].max())), each[:, -1]


def _shared_cuts(shapes: Floats, crowd: int) -> tuple[Floats, Floats]:
    """As `_own_cuts`, but each step is as long as the Betas not yet spent will all allow."""
    a, b = shapes
    cuts, ends, left = [_start(a, b)], np.empty(len(a)), np.arange(len(a))
    # With a shape below 1 the density bends not at its peak, but where it meets the other wall.
    bend = np.log(np.maximum(a, 1.0) / np.maximum(b, 1.0))
    # The maximum of a crowd is narrower than any of its members.
    steepness = 0.5 + 0.25 * math.log(crowd)
    while True:
        z = cuts[-1]
        theta, rest = expit(z), expit(-z)
        depth, slope = logit_arrays.drop(a, b, z), a * rest - b * theta
        ends[left] = z
        alive = (depth < _SPENT) | (slope > 0)
        if not alive.all():
            a, b, bend, depth, slope = (x[alive] for x in (a, b, bend, depth, slope))
            left = left[alive]
        if not len(left):
            return np.array(cuts), ends
        # A density may fall fast only where even a whole crowd of its like has little mass.
        fall = 2.5 + 0.8 * np.maximum(depth - math.log(crowd), 0.0)
        pace = ((np.abs(slope) + steepness * np.sqrt((a + b) * (theta * rest))) / fall).max()
        to_bend = max(0.6 * np.abs(z - bend).min(), panels.GRADED[0])
        cuts.append(z + to_bend / max(pace * to_bend, 1.0))


def _start(a: Floats, b: Floats) -> float:
    """The highest of the points at which each Beta begins. The maximum is never below it."""
    centres = np.log(a / b)
    k = centres.argmax()
    while True:
        start = LogitBeta(a.item(k), b.item(k)).level_point(_SPENT, -1.0)
        depths = np.where(centres > start, logit_arrays.drop(a, b, start), 0.0)
        k = depths.argmax()
        if depths[k] < _SPENT + 1:
            return start


def _from_the_top(
    shapes: Floats, repeats: Floats, cuts: Floats, ends: Floats
) -> tuple[Floats, float]:
    """P(best) of each Beta, and E[max θ], adding panels downwards while the maximum may be there.

    A Beta joins in below its end, so the many that are far behind cost nothing.
    """
    (a, b), weights = shapes, panels.EXACT.weights
    peaks, best, beyond, excess = log_peak(a, b), np.zeros(len(a)), np.zeros(len(a)), 0.0
    stride = 1 + _NODES_AT_ONCE // (len(weights) * np.count_nonzero(ends > cuts[0]))
    for top in range(len(cuts) - 1, 0, -stride):
        block = cuts[max(top - stride, 0) : top + 1]
        rows = np.flatnonzero(ends > block[0])
        z, widths = panels.nodes(block)
        mass, above = _masses_and_tails(a[rows], b[rows], peaks[rows], z, widths)
        above = np.minimum(above + beyond[rows, None, None], _ALMOST_ONE)
        all_below = np.exp(np.einsum("i,ijk->jk", repeats[rows], np.log1p(-above)))
        best[rows] += np.einsum("ijk,jk->i", mass / (1 - above), all_below * weights)
        beyond[rows] += np.einsum("ijk,k->i", mass, weights)
        # E[max θ] is θ at the lowest cut, plus the integral of P(max θ > θ) from there on.
        excess += (((1 - all_below) * expit(z) * expit(-z) * widths) @ weights).sum()
        if all_below[0, 0] < _NEGLIGIBLE:
            break
    return best, float(expit(block[0]) + excess)


def _masses_and_tails(
    a: Floats, b: Floats, peaks: Floats, z: Floats, widths: Floats
) -> tuple[Floats, Floats]:
    """At each node, the density times its panel's width, and the mass above it on these panels."""
    a, b, peaks = (x[..., None, None] for x in (a, b, peaks))
    mass = np.exp(peaks - logit_arrays.drop(a, b, z)) * widths
    flat = mass.reshape(-1, mass.shape[-1])
    totals = (flat @ panels.EXACT.weights).reshape(mass.shape[:-1])
    above = (flat @ panels.EXACT.beyond).reshape(mass.shape)
    return mass, above + panels.sum_beyond(totals)[..., None]
