"""P(best) and expected loss, against bayesian-testing's simulation."""

import time
from statistics import median

import numpy as np
from bayesian_testing.experiments import BinaryDataTest
from scipy import integrate, stats

from bayesdash.core import Beta, expected_loss, prob_best
from benchmarks.report import Effort, table


def ranking(effort: Effort) -> None:
    rounds, random = effort.of(20), np.random.default_rng(1)
    rows = []
    for sellers in (3, 20, 50):
        reviews = random.integers(5, 500, (rounds + 1, sellers))
        positive = random.binomial(reviews, random.beta(40, 6, reviews.shape))
        ours, our_error = _measure(_exact, positive, reviews)
        theirs, their_error = _measure(_simulated, positive, reviews)
        rows.append((sellers, ours, theirs, theirs / ours, our_error, their_error))
    table(
        "P(best) and expected loss",
        f"Median over {rounds} random markets, against bayesian-testing's default of 20,000 draws. "
        "The error is the largest in the last market, against adaptive quadrature.",
        ("Sellers", "bayesdash, ms", "Peer, ms", "Times as fast", "Error", "Peer's error"),
        rows,
    )


def _measure(method, positive, reviews) -> tuple[float, float]:
    times = []
    for market in zip(positive.tolist(), reviews.tolist(), strict=True):
        start = time.perf_counter()
        answer = method(*market)
        times.append(time.perf_counter() - start)
    error = np.abs(np.array(answer) - _reference(positive[-1], reviews[-1])).max()
    return median(times[1:]) * 1e3, float(error)


def _exact(positive, reviews):
    betas = [Beta(1 + k, 1 + n - k) for k, n in zip(positive, reviews, strict=True)]
    return prob_best(betas), expected_loss(betas)


def _simulated(positive, reviews):
    test = BinaryDataTest()
    for name, (k, n) in enumerate(zip(positive, reviews, strict=True)):
        test.add_variant_data_agg(str(name), totals=n, positives=k, a_prior=1, b_prior=1)
    results = test.evaluate()
    return [[result[key] for result in results] for key in ("prob_being_best", "expected_loss")]


def _reference(positive, reviews):
    sellers = stats.beta(1 + positive, 1 + reviews - positive)
    is_self = np.eye(len(positive), dtype=bool)

    def integrands(theta):
        below = sellers.cdf(theta)
        rivals_below = np.where(is_self, 1, below).prod(axis=1)
        return np.append(sellers.pdf(theta) * rivals_below, 1 - below.prod())

    knots = np.linspace(0.5, 0.99, 20)
    integrals, _ = integrate.quad_vec(integrands, 0, 1, epsabs=1e-13, epsrel=0, points=knots)
    return np.array([integrals[:-1], integrals[-1] - sellers.mean()])
