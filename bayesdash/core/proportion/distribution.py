"""What every distribution of one proportion θ offers."""

import math
from abc import abstractmethod
from typing import Any, Self, overload

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from bayesdash.core._numerics import checks
from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logit_beta import Interval, logit
from bayesdash.core._numerics.logs import log_sum
from bayesdash.core.proportion.logit_scale import LogitScale
from bayesdash.core.proportion.regions import RangeOdds, Region


class Distribution(LogitScale):
    """An immutable belief about θ in [0, 1]: a prior, or a posterior. This class is abstract.

    `pdf`, `logpdf`, `cdf`, `sf`, `ppf` and `log_evidence` give a number for a number and an array
    for an array. Members take and give θ itself unless they have "logit" in their name.
    """

    @property
    @abstractmethod
    def mean(self) -> float:
        """E[θ], which is also the probability that the next trial is a success."""

    @property
    @abstractmethod
    def variance(self) -> float:
        """E[(θ − mean)²]."""

    @property
    def sd(self) -> float:
        """The standard deviation, which is the square root of the variance."""
        return math.sqrt(self.variance)

    @property
    def median(self) -> float:
        """The smallest θ whose `cdf` reaches ½."""
        return self.from_logit(self._quantile(0.5))

    @property
    @abstractmethod
    def modes(self) -> tuple[float, ...]:
        """Every local maximum of the density and every point mass, in order; none if it is flat."""

    @property
    def map_estimates(self) -> tuple[float, ...]:
        """arg max p(θ): usually one of the `modes`, several if they tie, and none if it is flat.

        Among infinite densities the winner is the θ whose closest neighbourhood holds the most
        probability. So the heaviest point mass comes first, however light, and then the pole that
        rises fastest.
        """
        return self.modes

    @property
    def parts(self) -> tuple[tuple[float, "Distribution"], ...]:
        """The unmixed distributions that this one is made of, each after its log weight."""
        return ((0.0, self),)

    def pdf(self, theta: ArrayLike) -> Any:
        """The density p(θ): 0 outside [0, 1], and infinite at a pole or a point mass."""
        with np.errstate(over="ignore"):
            return checks.plain(np.exp(self.logpdf(theta)))

    def logpdf(self, theta: ArrayLike) -> Any:
        """log p(θ), which keeps its digits where `pdf` rounds to 0."""
        theta = checks.numbers("theta", theta)
        inside = np.clip(theta, 0.0, 1.0)
        return checks.plain(np.where(theta == inside, self._log_density(inside), -np.inf))

    def cdf(self, theta: ArrayLike) -> Any:
        """P(θ ≤ theta), which includes a point mass at `theta`."""
        return self._tail(theta, upper=False)

    def sf(self, theta: ArrayLike) -> Any:
        """P(θ > theta), without the rounding of 1 − `cdf`."""
        return self._tail(theta, upper=True)

    def ppf(self, p: ArrayLike) -> Any:
        """The quantile: the smallest θ whose `cdf` reaches p, for p from 0 to 1."""
        p = checks.numbers("p", p)
        logits = [self._quantile(checks.probability("p", x)) for x in p.ravel().tolist()]
        return checks.plain(np.reshape([self.from_logit(z) for z in logits], p.shape))

    def probability(self, lower: float, upper: float) -> float:
        """P(lower ≤ θ ≤ upper), for 0 ≤ lower ≤ upper ≤ 1. A point mass on an end is inside."""
        return math.exp(self.log_mass_between_logits(*_range_logits(lower, upper)))

    def range_log_odds(self, lower: float, upper: float) -> RangeOdds:
        """log[P / (1 − P)] for each of θ < lower, lower ≤ θ ≤ upper, and θ > upper.

        Unlike `probability`, these tell 1 − 1e-30 from 1: they are infinite only for certainties.
        """
        logs = self._log_stretches((_range_logits(lower, upper),))
        return RangeOdds(*(logs[i] - log_sum(logs[:i] + logs[i + 1 :]) for i in range(3)))

    def central_interval(self, mass: float) -> Interval:
        """The interval that leaves (1 − mass) / 2 in each tail, for a mass between 0 and 1."""
        lower, upper = self.central_logits(mass)
        return self.from_logit(lower), self.from_logit(upper)

    def hpd_region(self, mass: float) -> Region:
        """The shortest set that holds `mass`, {θ : p(θ) ≥ p*}, as a tuple of intervals.

        A U shape or a mixture may give several. Point masses come first, heaviest first, and may
        together hold more than `mass`. Where the density is flat at p* the set is not unique, and
        this is one of them; for Beta(1, 1) it is the central interval.
        """
        pieces = self.hpd_logits(mass)
        return tuple((self.from_logit(lower), self.from_logit(upper)) for lower, upper in pieces)

    def draws(self, size: int, seed: int) -> Floats:
        """That many random values of θ. With the same seed, more draws begin with the fewer."""
        rng = np.random.default_rng(checks.count("seed", seed))
        return np.asarray(self.ppf(rng.random(checks.count("size", size))))

    @abstractmethod
    def update(self, successes: int, failures: int) -> Self:
        """The posterior, p(θ | D) ∝ θ^N₁ (1 − θ)^N₀ p(θ), after N₁ successes and N₀ failures."""

    @overload
    def log_evidence(self, successes: float, failures: float) -> float: ...

    @overload
    def log_evidence(self, successes: ArrayLike, failures: ArrayLike) -> Any: ...

    def log_evidence(self, successes: ArrayLike, failures: ArrayLike) -> Any:
        """log p(D) = log ∫ C(N, N₁) θ^N₁ (1 − θ)^N₀ p(θ) dθ. Arrays of counts broadcast.

        It is 0 for no data, and −∞ for counts that this belief rules out.
        """
        if not (np.iterable(successes) or np.iterable(failures)):
            ones, zeros = checks.count("successes", successes), checks.count("failures", failures)
            return min(self._log_evidence(ones, zeros), 0.0) if ones or zeros else 0.0
        counts = checks.count_pairs(successes, failures)
        logs = np.minimum(self._log_evidences(*counts), 0.0)
        return np.where(np.add(*counts) > 0, logs, 0.0)

    def update_range(self, trials: int, fewest: int, most: int) -> "Distribution":
        """The posterior after learning only that from `fewest` to `most` trials succeeded.

        "Fewer than 3 heads in 10" is `update_range(10, 0, 2)`. The result is the mixture of the
        posteriors for each of those counts, weighted by their evidence; a Beta becomes a
        `CensoredBeta`. A range of one count is `update`, and 0 to `trials` changes nothing.
        """
        trials, fewest, most = checks.count_range(trials, fewest, most)
        if fewest == most:
            return self.update(most, trials - most)
        return self if most - fewest == trials else self._update_range((trials, fewest, most))

    def log_evidence_range(self, trials: int, fewest: int, most: int) -> float:
        """The log probability that from `fewest` to `most` of that many trials succeed."""
        trials, fewest, most = checks.count_range(trials, fewest, most)
        if fewest == most:
            return self.log_evidence(most, trials - most)
        if most - fewest == trials:
            return 0.0
        return min(self._log_evidence_range((trials, fewest, most)), 0.0)

    def predictive(self, trials: int) -> Floats:
        """p(k) = ∫ Bin(k | trials, θ) p(θ) dθ, for k = 0, 1, …, `trials` future successes."""
        return np.exp(self.log_predictive(trials))

    def log_predictive(self, trials: int) -> Floats:
        """The log of `predictive`, which does not underflow."""
        return self._log_predictive(checks.count("trials", trials))

    # Subclasses supply the rest. They receive arguments that are already checked.

    @abstractmethod
    def _log_density(self, theta: Floats) -> Floats: ...

    @abstractmethod
    def _log_evidence(self, successes: int, failures: int) -> float: ...

    @abstractmethod
    def _update_range(self, counts: tuple[int, int, int]) -> "Distribution": ...

    @abstractmethod
    def _log_evidence_range(self, counts: tuple[int, int, int]) -> float: ...

    @abstractmethod
    def _log_predictive(self, trials: int) -> Floats: ...

    def _log_evidences(self, successes: Floats, failures: Floats) -> Floats:
        each = map(self._log_evidence, map(int, successes.flat), map(int, failures.flat))
        return np.reshape(list(each), successes.shape)

    def _tail(self, theta: ArrayLike, upper: bool) -> Any:
        theta = checks.numbers("theta", theta)
        tails = np.exp(self._log_tail_array(special.logit(np.clip(theta, 0.0, 1.0)), upper))
        return checks.plain(np.where(theta < 0, float(upper), tails))


def _range_logits(lower: float, upper: float) -> Interval:
    lower, upper = checks.probability("lower", lower), checks.probability("upper", upper)
    if lower > upper:
        raise ValueError(f"lower must not exceed upper, but {lower!r} > {upper!r}")
    return logit(lower), logit(upper)
