"""Polynomial regression against the textbook formulas in 400-digit arithmetic."""

import mpmath as mp
import numpy as np
import pytest

from bayesdash.core import WEIGHT_SCALES, DegreeComparison, polynomial_log_evidence, simulate_points
from bayesdash.core.regression.degrees import NOISE_RATE, NOISE_SHAPE

RNG = np.random.default_rng(3)
DESIGNS = {
    "years": np.arange(2000.0, 2021),
    "random": RNG.uniform(-5, 5, 24),
    "repeated": np.repeat([1.0, 2, 4, 8, 9], [3, 1, 4, 2, 2]),
    "all twins": np.repeat([1.0, 2, 4], 2),
    "outlier": np.append(np.arange(14.0), 1e5),
    "decades": np.geomspace(1e-3, 1e4, 15),
    "three": np.array([1.0, 2, 7]),
}


@pytest.fixture(autouse=True)
def many_digits():
    with mp.workdps(400):
        yield


def noisy(x):
    return 3 + np.sin(np.arange(len(x))) + np.random.default_rng(len(x)).normal(size=len(x))


def legendre(at, x, degree):
    low, high = mp.mpf(min(x)), mp.mpf(max(x))
    rows = [[mp.mpf(1), (2 * mp.mpf(value) - low - high) / (high - low)] for value in at]
    for row in rows:
        for k in range(1, degree):
            row.append(((2 * k + 1) * row[1] * row[k] - k * row[k - 1]) / (k + 1))
    return mp.matrix([row[: degree + 1] for row in rows])


def exact_posterior(x, y, degree, scale, shape, rate):
    design, y = legendre(x, x, degree), mp.matrix(list(y))
    precision = design.T * design + mp.eye(degree + 1) / mp.mpf(scale) ** 2
    weights = mp.lu_solve(precision, design.T * y)
    misfit = (y.T * (y - design * weights))[0]
    return precision, weights, mp.mpf(shape) + mp.mpf(len(x)) / 2, rate + misfit / 2


@pytest.mark.parametrize(
    ("design", "scale", "shape", "rate"),
    [
        ("years", 1e4, 1e-3, 1e-3),
        ("random", 1e-3, 1e9, 1e9),
        ("repeated", 1e4, 2, 0.5),
        ("outlier", 30, 1, 1),
        ("three", 1e6, 0.01, 1e-12),
    ],
)
def test_evidence(design, scale, shape, rate):
    x = DESIGNS[design]
    y = noisy(x)
    got = polynomial_log_evidence(x, y, 20, scale, shape, rate)
    for degree in (0, 1, 5, 20):
        precision, _, shape_after, rate_after = exact_posterior(x, y, degree, scale, shape, rate)
        expected = (
            -len(x) * mp.log(2 * mp.pi) / 2
            - mp.log(mp.det(precision * mp.mpf(scale) ** 2)) / 2
            + (shape * mp.log(rate) - mp.loggamma(shape))
            - (shape_after * mp.log(rate_after) - mp.loggamma(shape_after))
        )
        assert got[degree] == pytest.approx(float(expected), rel=1e-9, abs=1e-8)


@pytest.mark.parametrize("design", DESIGNS)
def test_least_squares_scores(design):
    x = DESIGNS[design]
    y, n = noisy(x), len(x)
    fit = DegreeComparison(x, y, 20)
    repeats = np.unique(x, return_counts=True)[1]
    top = min(len(repeats) - 1 - (repeats.min() == 1), 20)
    assert np.isnan(fit.leave_one_out_error[top + 1 :]).all()
    for degree in {0, top // 2, top}:
        basis = legendre(x, x, degree)
        hat = basis * mp.inverse(basis.T * basis) * basis.T
        residuals = mp.matrix(list(y)) - hat * mp.matrix(list(y))
        left_out = mp.matrix([residuals[i] / (1 - hat[i, i]) for i in range(n)])
        rms, loo = (float(mp.norm(errors) / mp.sqrt(n)) for errors in (residuals, left_out))
        bic = -n / 2 * (np.log(2 * np.pi * rms**2 / y.var()) + 1) - (degree + 2) / 2 * np.log(n)
        assert fit.training_error[degree] == pytest.approx(rms, rel=1e-7)
        assert fit.leave_one_out_error[degree] == pytest.approx(loo, rel=1e-6)
        assert fit.bic[degree] == pytest.approx(bic, abs=1e-6)


def test_degree_20_passes_through_21_points_and_swings_between_them():
    x, y = simulate_points("quadratic", 21, 2, seed=1)
    fit, basis = DegreeComparison(x, y, 20), legendre(x, x, 20)
    between = legendre([0.3], x, 20) * mp.lu_solve(basis, mp.matrix(list(y)))
    assert fit.least_squares(20, [*x, 0.3]) == pytest.approx([*y, float(between[0])], rel=1e-7)
    assert fit.training_error[20] == 0
    assert np.isnan(fit.bic[20])


def test_band_is_the_student_t_predictive():
    x = DESIGNS["repeated"]
    y = noisy(x)
    band = DegreeComparison(x, y, 8, weight_scale=2).predict(6, [3.0], mass=0.9)
    z = (y - y.mean()) / y.std()
    precision, weights, shape, rate = exact_posterior(x, z, 6, 2, NOISE_SHAPE, NOISE_RATE)
    row = legendre([3.0], x, 6)
    spread = mp.sqrt(rate / shape * (1 + (row * mp.lu_solve(precision, row.T))[0]))
    t = (band.upper[0] - band.mean[0]) / y.std() / spread
    outside = mp.betainc(shape, 0.5, 0, 2 * shape / (2 * shape + t**2), regularized=True)
    assert band.mean[0] == pytest.approx(y.mean() + y.std() * float((row * weights)[0]))
    assert float(outside) == pytest.approx(0.1)


@pytest.mark.parametrize("curve", ["constant", "quadratic", "sine"])
@pytest.mark.parametrize("noise", [0, 0.001, 2, 30])
def test_no_other_weight_scale_has_more_evidence(curve, noise):
    x, y = simulate_points(curve, 25, noise, seed=4)
    best, *others = (
        np.logaddexp.reduce(DegreeComparison(x, y, 20, scale).log_evidence)
        for scale in (None, *np.geomspace(*WEIGHT_SCALES, 60))
    )
    assert best >= max(others) - 1e-7


@pytest.mark.parametrize(("unit", "origin"), [(1, 2000), (-1e-9, 0), (1e12, -3e14), (1e-200, 0)])
def test_units_and_origins_do_not_matter(unit, origin):
    x, y = simulate_points("cubic", 30, 1, seed=2, evenly_spaced=False)
    plain = DegreeComparison(x, y, 12)
    moved = DegreeComparison(unit * x + origin, unit * y - origin, 12)
    assert moved.probabilities == pytest.approx(plain.probabilities, rel=1e-5)
    assert moved.bic == pytest.approx(plain.bic)
    assert moved.leave_one_out_error / abs(unit) == pytest.approx(plain.leave_one_out_error)


@pytest.mark.slow
def test_the_true_degree_wins_more_often_as_n_grows():
    wins = [
        sum(
            DegreeComparison(*simulate_points("cubic", n, 4, seed), 6).best_by_evidence == 3
            for seed in range(200)
        )
        for n in (6, 20, 60, 5000)
    ]
    assert wins == sorted(set(wins))
    assert wins[-1] >= 190


@pytest.mark.parametrize(("curve", "degree"), [("constant", 0), ("line", 1), ("cubic", 3)])
def test_without_noise_every_criterion_finds_the_degree(curve, degree):
    x, y = simulate_points(curve, 12, 0, seed=0)
    fit = DegreeComparison(x + 1990, y + 0.1, 20)
    assert fit.best_by_evidence == fit.best_by_bic == fit.best_by_leave_one_out == degree


def test_one_point_leaves_only_the_evidence():
    fit = DegreeComparison([3], [4], 5)
    assert fit.probabilities.sum() == pytest.approx(1)
    assert (fit.best_by_bic, fit.best_by_leave_one_out) == (None, None)


def test_more_random_points_keep_the_earlier_ones():
    few, many = (simulate_points("sine", n, 1, 7, evenly_spaced=False) for n in (5, 9))
    assert np.array_equal(few, np.array(many)[:, :5])


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("x", [1, 2, np.inf]),
        ("x", [1, 2]),
        ("y", []),
        ("max_degree", 1.5),
        ("weight_scale", 0),
        ("noise_shape", -1),
        ("noise_rate", np.nan),
    ],
)
def test_bad_arguments_are_named(name, bad):
    good = {"x": [1, 2, 3], "y": [1, 0, 2], "max_degree": 2}
    good |= {"weight_scale": 1, "noise_shape": 1, "noise_rate": 1}
    with pytest.raises(ValueError, match=f"^{name} "):
        polynomial_log_evidence(**good | {name: bad})
