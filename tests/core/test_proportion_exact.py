"""Betas and truncated Betas against 50-digit arithmetic, over the whole range of shapes."""

import math

import mpmath
import numpy as np
import pytest
from pytest import approx

from bayesdash.core import Beta, TruncatedBeta
from bayesdash.core._numerics import logit_arrays

mp = mpmath.mp.clone()
mp.dps = 50


def shapes(seed):
    """Log-uniform from 0.001 to 2e9; often whole, where SciPy changes its method."""
    rng = np.random.default_rng(seed)
    pair = 10 ** rng.uniform(-3, 9.3, 2)
    if seed % 3 == 0:
        pair = np.ceil(pair)
    return *pair.tolist(), rng


def log_beta(a, b):
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(mp.mpf(a) + b)


def tails(a, b, z):
    """P(Z ≤ z) and P(Z > z) by the continued fraction: mpmath's series fails for large shapes."""
    a, b, x, y = mp.mpf(a), mp.mpf(b), mp.sigmoid(z), mp.sigmoid(-z)
    if x > (a + 1) / (a + b + 2):
        return tails(b, a, -z)[::-1]
    c, m = mp.one, 0
    fraction = d = 1 / (1 - (a + b) * x / (a + 1))
    while m == 0 or abs(c * d - 1) > 1e-25:
        m += 1
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            c, d = 1 + term / c, 1 / (1 + term * d)
            fraction *= c * d
    below = x**a * y**b * fraction / a / mp.exp(log_beta(a, b))
    return below, 1 - below


def mass(a, b, lower, upper):
    left, right = tails(a, b, lower), tails(a, b, upper)
    return right[0] - left[0] if right[0] < 0.5 else left[1] - right[1]


def log_pdf(a, b, z):
    powers = (mp.mpf(a) - 1) * mp.log(mp.sigmoid(z)) + (mp.mpf(b) - 1) * mp.log(mp.sigmoid(-z))
    return powers - log_beta(a, b)


def exact_logit(theta):
    return mp.log(theta) - mp.log(1 - mp.mpf(theta))


@pytest.mark.parametrize("seed", range(60))
def test_quantiles_and_tails(seed):
    a, b, rng = shapes(seed)
    beta, upper = Beta(a, b), bool(rng.integers(2))
    tail = 10 ** -float(rng.choice([0.31, 1, 2, 4.3, 10, 99, 101, 250]))
    z = beta.quantile_logit(tail, upper)
    exact = [float(mp.log(each)) for each in tails(a, b, z)]
    assert exact[upper] == approx(math.log(tail), abs=1e-9)
    assert beta.log_tails_at_logit(z) == approx(exact, abs=1e-9)
    assert [float(each) for each in logit_arrays.log_tails(a, b, z)] == approx(exact, abs=1e-9)


@pytest.mark.parametrize(
    "shapes", [(0.001, 3), (0.01, 300), (2, 700), (40, 950), (3, 1e9)], ids=str
)
@pytest.mark.parametrize("tail", [9e-4, 1e-12, 1e-90])
def test_a_small_upper_tail_at_a_small_theta_keeps_twelve_digits(shapes, tail):
    z = Beta(*shapes).quantile_logit(tail, upper=True)
    exact = approx(float(mp.log(tails(*shapes, z)[1])), abs=1e-12)
    assert Beta(*shapes).log_tails_at_logit(z)[1] == exact
    assert logit_arrays.log_tails(*shapes, z)[1] == exact


@pytest.mark.parametrize("seed", range(60))
def test_density_and_evidence(seed):
    a, b, rng = shapes(seed)
    beta = Beta(a, b)
    for theta in np.clip([beta.ppf(rng.random()), rng.random(), 1e-200], 1e-300, 1 - 1e-16):
        exact = float(log_pdf(a, b, exact_logit(theta)))
        assert beta.logpdf(theta) == approx(exact, rel=1e-10, abs=1e-10)
    ones, zeros = (int(10 ** rng.uniform(-1, 9)) for _ in range(2))
    exact = mp.log(mp.binomial(ones + zeros, ones)) - log_beta(a, b)
    exact += log_beta(mp.mpf(a) + ones, mp.mpf(b) + zeros)
    assert beta.log_evidence(ones, zeros) == approx(float(exact), rel=1e-10, abs=1e-10)


@pytest.mark.parametrize("seed", range(60))
def test_hpd_region_holds_its_mass_at_one_level(seed):
    a, b, rng = shapes(seed)
    if seed % 4 == 1:
        a, b = 10 ** rng.uniform(-3, 0, 2)
    wanted = float(rng.choice([0.01, 0.5, 0.95, 0.9999]))
    region = Beta(a, b).hpd_logits(wanted)
    assert float(sum(mass(a, b, *piece) for piece in region)) == approx(wanted, abs=1e-10)
    levels = [float(log_pdf(a, b, z)) for piece in region for z in piece if math.isfinite(z)]
    assert levels[0] == approx(levels[-1], rel=1e-10, abs=1e-9)


@pytest.mark.parametrize("seed", range(20))
def test_longest_predictive(seed):
    a, b, rng = shapes(seed)
    logs = Beta(a, b).log_predictive(10_000)
    for k in (0, int(logs.argmax()), int(rng.integers(10_000)), 10_000):
        exact = mp.log(mp.binomial(10_000, k)) - log_beta(a, b)
        exact += log_beta(mp.mpf(a) + k, mp.mpf(b) + (10_000 - k))
        assert logs[k] == approx(float(exact), abs=2e-9)


@pytest.mark.parametrize("seed", range(60))
def test_truncated(seed):
    """Most of these leave the bulk of the Beta outside the bounds."""
    a, b, rng = shapes(seed)
    if seed % 2:
        a, b = 10 ** rng.uniform(-2, 2, 2)
    lower, upper = sorted(rng.uniform(0.001, 0.999, 2).tolist())
    lower, upper = [(lower, upper), (0.0, upper), (lower, 1.0)][seed % 5 % 3]
    belief, bounds = TruncatedBeta(a, b, lower, upper), (exact_logit(lower), exact_logit(upper))

    def integral(ones, zeros):
        first, second = mp.mpf(a) + ones, mp.mpf(b) + zeros
        return mp.exp(log_beta(first, second)) * mass(first, second, *bounds)

    # Far outside, the rounding of a bound alone moves a log probability by about (a + b) ulps.
    tolerance = 1e-10 + 3e-15 * abs(belief.log_share) + 1e-15 * (a + b)
    whole = integral(0, 0)
    mean = integral(1, 0) / whole
    assert belief.mean == approx(float(mean), rel=1e-9)
    assert belief.variance == approx(float(integral(2, 0) / whole - mean**2), rel=1e-5, abs=0)
    predictive = [float(mp.binomial(5, k) * integral(k, 5 - k) / whole) for k in range(6)]
    assert belief.predictive(5) == approx(predictive, rel=tolerance, abs=0)
    evidence = mp.log(mp.binomial(60, 20) * integral(20, 40) / whole)
    assert belief.log_evidence(20, 40) == approx(float(evidence), abs=tolerance)
    for region in ([belief.central_logits(0.9)], belief.hpd_logits(0.9)):
        held = sum(mass(a, b, *piece) for piece in region) / mass(a, b, *bounds)
        assert float(held) == approx(0.9, abs=tolerance)
