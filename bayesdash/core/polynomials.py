"""Bayesian polynomial regression with the noise integrated out.

    y = Σ wₖ Pₖ(u) + noise,    noise ~ N(0, σ²),    wₖ ~ N(0, σ² · weight_scale²)

Pₖ is the Legendre polynomial, u is x scaled to [−1, 1], and σ² is inverse-gamma. The degrees
are nested, so one QR factorisation of the design stacked on the prior serves them all.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.polynomial.legendre import legvander
from numpy.typing import ArrayLike
from scipy import linalg, optimize, special

from bayesdash.core import checks
from bayesdash.core.checks import Floats

# Towards a scale of 0 every degree collapses into the constant, and the comparison with it.
WEIGHT_SCALES = (0.5, 1e6)


def polynomial_log_evidence(
    x: ArrayLike,
    y: ArrayLike,
    max_degree: int,
    weight_scale: float,
    noise_shape: float,
    noise_rate: float,
) -> Floats:
    """log p(y | degree) for each degree from 0, with y taken as it is.

    If every x is the same, it is scaled to u = 0.
    """
    models = BayesianPolynomials(
        *checked_points(x, y),
        checks.count("max_degree", max_degree),
        checks.positive("noise_shape", noise_shape),
        checks.positive("noise_rate", noise_rate),
    )
    return models.log_evidence(checks.positive("weight_scale", weight_scale))


def checked_points(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    x, y = checks.numbers("x", x).copy(), checks.numbers("y", y).copy()
    for name, values in (("x", x), ("y", y)):
        if values.ndim != 1 or not values.size or not np.isfinite(values).all():
            raise ValueError(f"{name} must be a list of at least one finite number")
    if len(x) != len(y):
        raise ValueError(f"x and y must be equally long, not {len(x)} and {len(y)}")
    return x, y


@dataclass(frozen=True, eq=False)
class BayesianPolynomials:
    """The models of degree 0 to `max_degree` for the points (x, y)."""

    x: Floats
    y: Floats
    max_degree: int
    noise_shape: float
    noise_rate: float

    def log_evidence(self, weight_scale: ArrayLike) -> Floats:
        """log p(y | degree) along the last axis, for one weight scale or an array of them."""
        scale = np.asarray(weight_scale, dtype=float)
        factor = self._factor(scale)
        pivots = np.abs(np.diagonal(factor, axis1=-2, axis2=-1)[..., :-1])
        occam_penalty = np.cumsum(np.log(pivots * scale[..., None]), axis=-1)
        half_misfit = _misfit(factor) / 2
        return np.asarray(
            self._log_constant
            - occam_penalty
            - self.noise_shape * np.log1p(half_misfit / self.noise_rate)
            - len(self.y) / 2 * np.log(self.noise_rate + half_misfit)
        )

    def best_weight_scale(self) -> float:
        """The one scale, within WEIGHT_SCALES, with the most evidence summed over the degrees."""

        def loss(scale: ArrayLike) -> Floats:
            return np.asarray(-np.logaddexp.reduce(self.log_evidence(scale), axis=-1))

        grid = np.geomspace(*WEIGHT_SCALES, 20)
        losses = loss(grid)
        best = int(losses.argmin())
        if best in (0, len(grid) - 1):
            inwards = grid[best] * (1.0001 if best == 0 else 0.9999)
            if loss(inwards) >= losses[best]:
                return float(grid[best])
        around = np.log(grid[max(best - 1, 0) : best + 2])
        found = optimize.minimize_scalar(
            lambda log_scale: float(loss(np.exp(log_scale))),
            bounds=(around[0], around[-1]),
            method="bounded",
            options={"xatol": 1e-6},
        )
        return float(np.exp(found.x))

    def predict(self, at: Floats, weight_scale: float, mass: float) -> tuple[Floats, Floats]:
        """Mean and half-width of the central Student-t interval for a new y; a row per degree."""
        factor = self._factor(np.asarray(weight_scale))
        whitened = linalg.solve_triangular(factor[:-1, :-1], self._design(at).T, trans="T")
        mean = np.cumsum(factor[:-1, -1:] * whitened, axis=0)
        shape = self.noise_shape + len(self.y) / 2
        noise = (self.noise_rate + _misfit(factor) / 2) / shape
        spread = np.sqrt(noise[:, None] * (1 + np.cumsum(whitened**2, axis=0)))
        return mean, special.stdtrit(2 * shape, (1 + mass) / 2) * spread

    def _design(self, at: Floats) -> Floats:
        low, high = self.x.min(), self.x.max()
        u = ((at - low) - (high - at)) / (high - low or np.inf)
        return np.asarray(legvander(u, self.max_degree), dtype=float)

    @cached_property
    def _summary(self) -> Floats:
        """A triangle that stands in for all the points, however many."""
        return _triangle(np.column_stack([self._design(self.x), self.y]))

    def _factor(self, scale: Floats) -> Floats:
        prior = np.eye(self.max_degree + 1, self.max_degree + 2) / scale[..., None, None]
        data = np.broadcast_to(self._summary, scale.shape + self._summary.shape)
        return _triangle(np.concatenate([data, prior], axis=-2))

    @cached_property
    def _log_constant(self) -> float:
        """log Γ(shape + N/2) − log Γ(shape) − N/2 · log 2π, as a sum so that nothing cancels."""
        pairs, odd = divmod(len(self.y), 2)
        rising = np.log(self.noise_shape + odd / 2 + np.arange(pairs)).sum()
        half_step = np.log(special.poch(self.noise_shape, odd / 2))
        return float(rising + half_step - len(self.y) / 2 * np.log(2 * np.pi))


def _triangle(matrix: Floats) -> Floats:
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def _misfit(factor: Floats) -> Floats:
    """min ‖y − Φw‖² + ‖w‖²/scale² for each degree: what the higher terms leave or would explain."""
    return np.cumsum(factor[..., :0:-1, -1] ** 2, axis=-1)[..., ::-1]
