"""The probability that a sum of independent Gammas, with coefficients of both signs, is negative.

A Dirichlet is a vector of independent Gammas Gₖ over their sum, so Σ wₖθₖ ≤ t exactly when
Σ cₖGₖ ≤ 0 with cₖ = wₖ − t. That sum has the moment function M(s) = ∏ (1 − cₖs)^(−αₖ), and

    P(Σ cₖGₖ > 0) = ∫ M(s) / s ds / 2πi,        density at t = (Σα − 1) ∫ M(s) ds / 2πi,

along any path that rises through the real axis between 0 and the first pole. The path taken here
crosses at the saddle point, so that a small tail keeps its digits, and leans towards where M
falls, so that M hardly oscillates.

Arrays have a column for each sum, and a row for each category or for each point on the path.
NumPy is fastest with the long axis last.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.polynomial import legendre
from numpy.typing import NDArray

from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.panels import Rule

Complexes = NDArray[np.complex128]

# The path must pass the pole at 1 / c, so no c but 0 may be a smaller share of the largest.
NEAREST = 1e-280
_STEEPEST_LEAN = 0.7
_PAST_THE_POLES = 4.0
_BISECTIONS = 12  # These find the odds of the saddle to 1%, for any Σα up to 1e17.
_BATCH = 1000  # This many coefficients at once keep the work arrays in the processor's cache.


class Accuracy(NamedTuple):
    """A Gauss rule on [0, 1], and the log of the height at which the integrand is dropped.

    `values @ to_series` is the Legendre series that passes through values at the nodes.
    """

    nodes: Floats
    weights: Floats
    to_series: Floats
    log_negligible: float

    @classmethod
    def of_order(cls, order: int) -> "Accuracy":
        nodes, weights, _ = Rule.of_order(order)
        to_series = np.linalg.inv(legendre.legvander(2 * nodes - 1, order - 1)).T
        # Such a rule gains about one digit with each node.
        return cls(nodes, weights, to_series.astype(float), -order * math.log(10))


EXACT = Accuracy.of_order(12)
FOR_DRAWING = Accuracy.of_order(4)


class Tails(NamedTuple):
    """P(Σ wθ ≤ t), P(Σ wθ > t) and the density at t."""

    below: Floats
    above: Floats
    density: Floats


def tails(alpha: Floats, c: Floats, accuracy: Accuracy = EXACT) -> Tails:
    """The tails for each column of coefficients, which must hold both signs."""
    alpha, step = np.broadcast_to(alpha, c.shape), max(_BATCH // len(c), 1)
    result = np.empty((3, c.shape[1]))
    with np.errstate(over="ignore", divide="ignore"):
        for start in range(0, c.shape[1], step):
            batch = np.s_[:, start : start + step]
            result[batch] = _both_tails(alpha[batch], c[batch], accuracy)
    return Tails(*result)


def _both_tails(alpha: Floats, c: Floats, accuracy: Accuracy) -> Tails:
    """Integrate the tail that lies away from the mean, and find the other by subtraction."""
    flipped = (alpha * c).sum(axis=0) > 0
    sizes = np.abs(c)
    c = np.sign(np.where(flipped, -c, c)) * np.maximum(sizes, NEAREST * sizes.max(axis=0))
    top = c.max(axis=0)
    c = c / top
    saddle = _saddle(alpha, c)
    # From here on s = saddle + width · z, and M(s) = M(saddle) ∏ (1 − dₖz)^(−αₖ).
    d = c / (1 - c * saddle)
    width = ((alpha * d * d).sum(axis=0) + saddle**-2 + (1 - saddle) ** -2) ** -0.5
    tail, density = _integrals(alpha, d * width, saddle / width, accuracy)
    log_height = -(alpha * np.log1p(-c * saddle)).sum(axis=0) - math.log(math.pi)
    tail = np.clip(tail * np.exp(log_height), 0.0, 1.0)
    density = np.exp(np.log(np.maximum(density, 0.0) * width) + log_height - np.log(top))
    return Tails(np.where(flipped, tail, 1 - tail), np.where(flipped, 1 - tail, tail), density)


def _saddle(alpha: Floats, c: Floats) -> Floats:
    """Roughly where M(s) / s(1 − s) is least in (0, 1), by bisection on the odds of s.

    The first pole is at 1. The factor 1 − s keeps the path clear of it when its α is tiny.
    """
    step = np.log(alpha.sum(axis=0) + 2)
    odds_against, pulls, gaps = np.ones(c.shape[1]), alpha * c, 1 - c
    for _ in range(_BISECTIONS):
        step /= 2
        slope = (pulls / (odds_against + gaps)).sum(axis=0) + 1 / odds_against - 1
        odds_against *= np.exp(np.copysign(step, slope))
    return 1 / (1 + odds_against)


def _integrals(alpha: Floats, d: Floats, origin: Floats, rule: Accuracy) -> tuple[Floats, Floats]:
    """Im ∫ m(z) / (z + origin) dz and (Σα − 1) Im ∫ m(z) dz, from 0 up to i∞."""
    corners, lengths, unfinished = _path(alpha, d, origin, rule.log_negligible)
    column, panel = np.nonzero(np.arange(len(corners)) < lengths[:, None])
    start = corners[panel, column]
    step = corners[panel + 1, column] - start
    z = start + step * rule.nodes[:, None]
    values = np.exp(_log_moments(alpha.take(column, 1), d.take(column, 1), z))
    terms = values * (step * rule.weights[:, None])
    tail = np.bincount(column, (terms / (z + origin[column])).imag.sum(axis=0)).astype(float)
    density = np.bincount(column, terms.imag.sum(axis=0)) * (alpha.sum(axis=0) - 1)
    if unfinished.any():
        ends = corners[lengths[unfinished], unfinished]
        more = _to_infinity(alpha[:, unfinished], d[:, unfinished], origin[unfinished], ends, rule)
        tail[unfinished] += more[0]
        density[unfinished] += more[1]
    return tail, density


def _path(
    alpha: Floats, d: Floats, origin: Floats, log_negligible: float
) -> tuple[Complexes, NDArray[np.intp], NDArray[np.bool_]]:
    """Corners that double in height, how many panels each sum needs, and if more lies beyond."""
    farthest = np.maximum(1 / np.abs(d).min(axis=0, where=d != 0, initial=1.0), origin)
    most = np.ceil(np.log2(_PAST_THE_POLES * farthest)).astype(int) + 1
    heights = 2.0 ** np.arange(most.max())[:, None]
    # One Newton step sideways, from straight above the saddle towards the least |m / (z + origin)|.
    reach = np.vstack([d, -1 / origin])[:, None] * heights
    powers = np.vstack([alpha, np.ones_like(origin)])[:, None]
    slope = (powers / (reach + 1 / reach)).sum(axis=0)
    curvature = (powers / (1 + 1 / (reach * reach))).sum(axis=0)
    corners = heights * (1j - np.clip(slope / curvature, -_STEEPEST_LEAN, _STEEPEST_LEAN))
    log_modulus = _log_modulus(alpha, d[:, None] * corners.real, d[:, None] * corners.imag)
    negligible = log_modulus + np.log(heights) < log_negligible
    needed = np.where(negligible.any(axis=0), negligible.argmax(axis=0) + 1, len(heights) + 1)
    from_zero = np.vstack([np.zeros_like(origin), corners])
    return from_zero, np.minimum(needed, most), needed > most


def _to_infinity(
    alpha: Floats, d: Floats, origin: Floats, end: Complexes, rule: Accuracy
) -> tuple[Floats, Floats]:
    """The rest of both integrals when m falls slowly, as it does if Σα is small.

    Past every pole, m(end / v) is v^power times a smooth function of v in (0, 1). The smooth part
    is replaced by its Legendre series, whose terms have known integrals against a power.
    """
    v, total, power = rule.nodes[:, None], alpha.sum(axis=0), alpha.sum(axis=0, where=d != 0)
    smooth = np.exp(_log_moments(alpha, d, end / v) - power * np.log(v)) * end
    tail = _power_mean((smooth / (end + origin * v)).imag.T @ rule.to_series, power)
    # Where t is one of the weights, a power of 1 or less makes the density infinite.
    at_weight = (d == 0).any(axis=0)
    finite = ~at_weight | (power > 1)
    factor = np.divide(total - 1, power - 1, out=np.ones_like(total), where=at_weight & finite)
    density = factor * _power_mean(smooth.imag.T @ rule.to_series, power - 1)
    return tail / power, np.where(finite, density, np.inf)


def _power_mean(series: Floats, power: Floats) -> Floats:
    """∫ g(v) d(v^power) over (0, 1), for the g in each row of Legendre coefficients."""
    n, a = np.arange(1, series.shape[1]), power[:, None]
    result: Floats = series[:, 0] + (series[:, 1:] * np.cumprod((a - n) / (a + n), 1)).sum(axis=1)
    return result


def _log_moments(alpha: Floats, d: Floats, z: Complexes) -> Complexes:
    """log m(z) = −Σ αₖ log(1 − dₖz), for a column of z to each column of d."""
    x, y = d[:, None] * z.real, d[:, None] * z.imag
    angle = np.einsum("kc,kzc->zc", alpha, np.arctan2(y, 1 - x))
    result: Complexes = _log_modulus(alpha, x, y) + 1j * angle
    return result


def _log_modulus(alpha: Floats, x: Floats, y: Floats) -> Floats:
    """log |m(z)|, where dₖz = x + iy.

    NumPy's complex log1p would lose the digits that an α of 1e9 needs.
    """
    logs = np.log1p(x * (x - 2) + y * y)
    if (overflowed := np.isinf(logs)).any():
        logs[overflowed] = 2 * np.log(np.hypot(x[overflowed], y[overflowed]))
    result: Floats = -0.5 * np.einsum("kc,kzc->zc", alpha, logs)
    return result
