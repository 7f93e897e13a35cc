"""The likelihood of data that are known only as a range of counts, as a function of z = logit θ.

At least k of N trials succeed when the k-th smallest of N uniform numbers falls below θ, and that
number is Beta(k, N − k + 1). So the likelihood is a difference of two Betas' tails, however many
counts the range holds. It rises at one Beta, falls at the other, and is log-concave in z.
"""

import math

import numpy as np

from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logit_arrays import log_difference, log_tails
from bayesdash.core._numerics.logit_beta import LogitBeta
from bayesdash.core._numerics.logs import log_between

# Far inside a wide range the slope underflows, but its sign still says which way the peak lies.
_FAINTEST = 1e-280


class CountRange:
    """P(fewest ≤ successes ≤ most | θ) in that many trials."""

    def __init__(self, trials: int, fewest: int, most: int) -> None:
        self.trials, self.fewest, self.most = trials, fewest, most
        self.rise = LogitBeta(float(fewest), trials - fewest + 1.0) if fewest else None
        self.fall = LogitBeta(most + 1.0, float(trials - most)) if most < trials else None

    def log_likelihood(self, z: float) -> float:
        """The lower tail of `rise` is P(at least fewest); the upper of `fall`, P(at most most)."""
        rise, fall = self.rise, self.fall
        if rise and fall:
            return log_between(fall.log_tails_at_logit(z), rise.log_tails_at_logit(z))
        if fall:
            return fall.log_tails_at_logit(z)[1]
        return rise.log_tails_at_logit(z)[0] if rise else 0.0

    def log_likelihoods(self, z: Floats) -> Floats:
        """`log_likelihood` for an array."""
        rise, fall = self.rise, self.fall
        if rise and fall:
            return log_difference(log_tails(fall.a, fall.b, z), log_tails(rise.a, rise.b, z))
        if fall:
            return log_tails(fall.a, fall.b, z)[1]
        return log_tails(rise.a, rise.b, z)[0] if rise else np.zeros_like(z)

    def slope(self, z: float) -> float:
        """The derivative of `log_likelihood`."""
        here = self.log_likelihood(z)
        up, down = (
            cliff.log_peak - cliff.drop(z) - here if cliff else -math.inf
            for cliff in (self.rise, self.fall)
        )
        return math.exp(up) - math.exp(down) + _FAINTEST * ((up > down) - (up < down))

    def near_end(self, end: int) -> tuple[float, float]:
        """The power p and log c, where the likelihood is c·dᵖ at a tiny distance d from 0 or 1."""
        power = self.trials - self.most if end else self.fewest
        rest = self.trials - power
        if not power:
            return 0.0, 0.0
        # c is the binomial coefficient, 1 / [p · B(p, N − p + 1)].
        return power, -math.log(power) - LogitBeta(float(power), rest + 1.0).log_normaliser()
