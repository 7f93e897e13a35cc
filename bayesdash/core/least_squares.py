"""Least-squares polynomials of every degree at once, scored by BIC and by leave-one-out.

The basis is made orthonormal on the points themselves (Arnoldi's method), because any fixed
basis becomes singular in floating point once the points cluster.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bayesdash.core.checks import Floats

SAME_X = 1e-12  # Closer than this share of the range, two x differ only by rounding.
HIGH_LEVERAGE = 1 - 1e-6  # Past this, 1 − h has lost six digits.


def orthonormal_polynomials(x: Floats, fitted: NDArray[np.bool_], degree: int) -> Floats:
    """Values at `x` of polynomials orthonormal on `x[mask]`, for each mask in `fitted`.

    The shape is (masks, degree + 1, points). Far from the fitted points a value may overflow.
    """
    basis = np.empty((len(fitted), degree + 1, len(x)))
    on_fitted = np.empty_like(basis)
    column = np.ones((len(fitted), 1, len(x)))
    mask = fitted[:, None, :]
    with np.errstate(all="ignore"):
        for k in range(degree + 1):
            for _ in range(2):  # The second pass removes what rounding left after the first.
                column -= (np.where(mask, column, 0) @ on_fitted[:, :k].mT) @ basis[:, :k]
            kept = np.where(mask, column, 0)
            norm = np.sqrt(kept @ kept.mT)
            basis[:, k : k + 1], on_fitted[:, k : k + 1] = column / norm, kept / norm
            column *= x / norm
    return basis


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """The fits of degree 0 to `max_degree`. Scores are NaN where they do not exist.

    Residuals whose root mean square is under `resolution` are rounding, and count as zero.
    """

    x: Floats
    y: Floats
    max_degree: int
    resolution: float

    @property
    def highest_degree(self) -> int:
        """The highest degree with a unique fit: one fewer than the number of distinct x."""
        return min(self.max_degree, len(self._repeats) - 1)

    def curve(self, degree: int, at: ArrayLike) -> Floats:
        """The fitted polynomial of this degree, evaluated `at` some x."""
        if not 0 <= degree <= self.highest_degree:
            raise ValueError(f"degree must be from 0 to {self.highest_degree}, not {degree}")
        n = len(self.x)
        points = self._centred(np.append(self.x, at))
        basis = orthonormal_polynomials(points, (np.arange(len(points)) < n)[None], degree)[0]
        with np.errstate(all="ignore"):
            return np.asarray((basis[:, :n] @ self.y) @ basis[:, n:])

    @cached_property
    def training_error(self) -> Floats:
        """Root mean square residual on the very points that were fitted."""
        error = np.sqrt(np.mean(self._residuals**2, axis=1))
        return self._by_degree(np.where(error > self.resolution, error, 0))

    @cached_property
    def bic(self) -> Floats:
        """log p(D | ŵ, σ̂) − (degree + 2)/2 · log N, so larger is better.

        It is infinite for an exact fit, and NaN if that is only because no point is left over.
        """
        n, degrees = len(self.x), np.arange(self.max_degree + 1)
        with np.errstate(divide="ignore"):
            log_likelihood = -n * (np.log(self.training_error) + np.log(2 * np.pi * np.e) / 2)
        bic = log_likelihood - (degrees + 2) / 2 * np.log(n)
        return np.where(degrees < n - 1, bic, np.nan)

    @cached_property
    def leave_one_out_error(self) -> Floats:
        """Root mean square error in predicting each point from all the others."""
        # Leaving out a point whose x has no twin costs one distinct x.
        top = min(self.highest_degree, len(self._repeats) - 1 - int(self._repeats.min() == 1))
        if top < 0:
            return self._by_degree(np.empty(0))
        leverage = np.cumsum(self._basis[: top + 1] ** 2, axis=0)
        errors = self._residuals[: top + 1] / (1 - np.minimum(leverage, HIGH_LEVERAGE))
        (refitted,) = np.nonzero(leverage[-1] > HIGH_LEVERAGE)
        if len(refitted):
            errors[:, refitted] = self._errors_by_refitting(refitted, top)
        error = np.hypot.reduce(errors, axis=1) / np.sqrt(len(self.x))
        error[~np.isfinite(error)] = np.nan
        exact = self.training_error[: top + 1] == 0
        return self._by_degree(np.where(exact, 0, error))

    def _errors_by_refitting(self, left_out: NDArray[np.intp], degree: int) -> Floats:
        others = np.arange(len(self.x)) != left_out[:, None]
        basis = orthonormal_polynomials(self._centred(self.x), others, degree)
        at_left_out = basis[np.arange(len(left_out)), :, left_out]
        weights = np.where(others[:, None, :], basis, 0) @ self.y
        with np.errstate(all="ignore"):
            return np.asarray(self.y[left_out] - np.cumsum(weights * at_left_out, axis=1).T)

    @cached_property
    def _repeats(self) -> NDArray[np.intp]:
        """How many points share each distinct x."""
        gaps = np.diff(np.sort(self._centred(self.x)), prepend=-np.inf, append=np.inf)
        return np.diff(np.flatnonzero(gaps > SAME_X))

    @cached_property
    def _basis(self) -> Floats:
        everywhere = np.ones((1, len(self.x)), dtype=bool)
        basis = orthonormal_polynomials(self._centred(self.x), everywhere, self.highest_degree)
        return np.asarray(basis[0])

    @cached_property
    def _residuals(self) -> Floats:
        terms = (self._basis @ self.y)[:, None] * self._basis
        return np.asarray(self.y - np.cumsum(terms, axis=0))

    def _centred(self, x: Floats) -> Floats:
        # About the middle point, not the midrange, so that a cluster keeps its digits.
        ordered = np.sort(self.x)
        return np.asarray((x - ordered[len(ordered) // 2]) / (ordered[-1] - ordered[0] or 1))

    def _by_degree(self, scores: Floats) -> Floats:
        return np.append(scores, np.full(self.max_degree + 1 - len(scores), np.nan))
