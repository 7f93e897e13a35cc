"""P(best) and expected loss of proportions and of star ratings, against bayesian-testing."""

import time
from statistics import median

import numpy as np
from bayesian_testing.experiments import BinaryDataTest, DiscreteDataTest
from scipy import integrate, stats

from bayesdash.core import Beta, Dirichlet, MeanRatings, Proportions, contest
from benchmarks.report import Effort, table

_STARS = [1, 2, 3, 4, 5]
_COLUMNS = "Sellers", "bayesdash, ms", "Peer, ms", "Times as fast", "Error", "Peer's error"
_CROWD = 20_000


def ranking(effort: Effort) -> None:
    _proportions(effort)
    _crowds()
    _star_ratings(effort)


def _proportions(effort: Effort) -> None:
    rounds, random = effort.of(20), np.random.default_rng(1)
    rows = []
    for sellers in (3, 20, 50):
        reviews = random.integers(5, 500, (rounds + 1, sellers))
        positive = random.binomial(reviews, random.beta(40, 6, reviews.shape))
        markets = list(zip(positive.tolist(), reviews.tolist(), strict=True))
        truth = _reference(positive[-1], reviews[-1])
        rows.append((sellers, *_compared(_exact, _simulated, markets, truth)))
    table(
        "P(best) and expected loss",
        f"Median over {rounds} random markets, against bayesian-testing's default of 20,000 draws. "
        "The error is the largest in the last market, against adaptive quadrature.",
        _COLUMNS,
        rows,
    )


def _crowds() -> None:
    random, each = np.random.default_rng(1), np.arange(_CROWD)
    any_size, similar = (10 ** random.uniform(0, 9, _CROWD)).astype(int), 1000 + each // 10
    markets = {
        "Varied sellers, 1 to 1e9 reviews": (
            1,
            random.binomial(any_size, random.beta(8, 2, _CROWD)),
            any_size,
        ),
        "One true θ, 1,000 to 3,000 reviews": (1, random.binomial(similar, 0.8), similar),
        "All different and all level, 1e9 reviews": (1, 5 * 10**8 + each, np.full(_CROWD, 10**9)),
        "No successes, and a = 0.001": (0.001, 0 * each, each),
    }
    rows = []
    for name, (a, positive, reviews) in markets.items():
        start = time.process_time()
        chances, _ = Proportions(Beta(a, 1), positive, reviews - positive).contest
        rows.append((name, (time.process_time() - start) * 1e3, abs(float(chances.sum()) - 1)))
    table(
        "P(best) and expected loss of 20,000 sellers",
        "One run of each market. The error is that of the sum of the probabilities.",
        ("Market", "CPU, ms", "Error"),
        rows,
    )


def _star_ratings(effort: Effort) -> None:
    rounds, random = effort.of(20), np.random.default_rng(1)
    rows = []
    for sellers in (2, 5, 20):
        reviews = random.integers(5, 500, (rounds + 1, sellers))
        counts = random.multinomial(reviews, random.dirichlet([2, 2, 4, 12, 30], reviews.shape))
        markets = [(market,) for market in counts.tolist()]
        truth = _rating_reference(counts[-1])
        rows.append((sellers, *_compared(_exact_stars, _simulated_stars, markets, truth)))
    table(
        "Star ratings: P(best), expected loss and 95% intervals",
        f"Median over {rounds} random markets, against bayesian-testing's default of 20,000 draws. "
        "The error is the largest in the last market, against Simpson's rule on the exact density.",
        _COLUMNS,
        rows,
    )


def _compared(ours, theirs, markets, truth) -> tuple[float, ...]:
    """Both median times in ms, their ratio, and both errors. The first market only warms up.

    CPU time would count the BLAS threads that go on spinning after the reference's integrals.
    """
    medians, errors = [], []
    for method in (ours, theirs):
        times = []
        for market in markets:
            start = time.perf_counter()
            answer = method(*market)
            times.append(time.perf_counter() - start)
        medians.append(median(times[1:]) * 1e3)
        errors.append(float(np.abs(np.array(answer) - truth).max()))
    return *medians, medians[1] / medians[0], *errors


def _exact(positive, reviews):
    betas = [Beta(1 + k, 1 + n - k) for k, n in zip(positive, reviews, strict=True)]
    return contest(betas)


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


def _exact_stars(counts):
    shops = MeanRatings(Dirichlet([1] * 5), counts)
    return [*shops.contest, *shops.central_intervals(range(len(counts)), 0.95).T]


def _simulated_stars(counts):
    test = DiscreteDataTest(_STARS)
    for name, row in enumerate(counts):
        test.add_variant_data_agg(str(name), row)
    keys = "prob_being_best", "expected_loss"
    return np.transpose([[*map(x.get, keys), *x["credible_interval"]] for x in test.evaluate()])


def _rating_reference(counts):
    ratings, x = [Dirichlet(row + 1).weighted(_STARS) for row in counts], np.linspace(1, 5, 2001)
    below = np.maximum([rating.cdf(x) for rating in ratings], 1e-300)
    densities = [rating.pdf(x) for rating in ratings] * (below.prod(axis=0) / below)
    highest = 1 + integrate.simpson(1 - below.prod(axis=0), x=x)
    losses = [highest - rating.mean for rating in ratings]
    ends = np.transpose([rating.central_interval(0.95) for rating in ratings])
    return np.array([integrate.simpson(densities, x=x), losses, *ends])
