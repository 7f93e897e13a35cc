"""What the data alone say about θ, and Bayes' theorem on a list of candidate values."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayesdash.core._numerics import checks
from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logs import normalised
from bayesdash.core._numerics.saddle import log_binomial
from bayesdash.core.proportion.beta import Beta


def mle(successes: ArrayLike, failures: ArrayLike) -> Any:
    """The maximum likelihood estimate of θ, N₁ / N. It is NaN where there are no data.

    >>> mle(3, 17)
    0.15
    """
    if isinstance(successes, int) and isinstance(failures, int):
        # Arrays would make this one division thirty times slower.
        trials = checks.count("successes", successes) + checks.count("failures", failures)
        return successes / trials if trials else math.nan
    ones, zeros = checks.count_pairs(successes, failures)
    return checks.plain(ones / np.where(ones + zeros > 0, ones + zeros, np.nan))


def scaled_likelihood(successes: int, failures: int) -> Beta:
    """The likelihood θ^N₁ (1 − θ)^N₀ scaled to area 1, which is Beta(N₁ + 1, N₀ + 1).

    >>> scaled_likelihood(3, 17)
    Beta(a=4.0, b=18.0)
    """
    return Beta(1, 1).update(successes, failures)


class Candidates:
    """Bayes' theorem when θ is one of a few values, which are equally probable beforehand.

        p(θᵢ | D) = p(θᵢ) p(D | θᵢ) / Σⱼ p(θⱼ) p(D | θⱼ)

    `priors`, `likelihoods`, `products` and `posteriors` hold one number for each value, and
    `evidence` is the sum of the products. The likelihoods include the binomial coefficient.
    For unequal priors, use a `Mixture` of point masses.

    Args:
        values: The candidates, each from 0 to 1. At least one must allow the data.
        successes, failures: The counts N₁ and N₀.

    >>> Candidates([0.25, 0.5, 0.75], successes=2, failures=1).posteriors.round(2).tolist()
    [0.15, 0.4, 0.45]
    """

    def __init__(self, values: ArrayLike, successes: int, failures: int) -> None:
        self.values = checks.numbers("values", values).copy()
        if self.values.ndim != 1 or not self.values.size or (abs(self.values - 0.5) > 0.5).any():
            raise ValueError("values must be a list of at least one number from 0 to 1")
        counts = checks.count("successes", successes), checks.count("failures", failures)
        logs = log_binomial(*counts, self.values)
        if logs.max() == -np.inf:
            raise ValueError("successes and failures are impossible under all the values")
        self.priors: Floats = np.full(len(logs), 1 / len(logs))
        self.likelihoods: Floats = np.exp(logs)
        self.products: Floats = self.priors * self.likelihoods
        self.evidence = float(self.products.sum())
        self.posteriors: Floats = np.exp(normalised(logs))

    @property
    def map_estimates(self) -> tuple[float, ...]:
        """The most probable value, or each of them if several tie."""
        is_top = self.posteriors >= self.posteriors.max() * (1 - 1e-9)
        return tuple(self.values[is_top].tolist())
