import math

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesdash.core import (
    Beta,
    Difference,
    contest,
    expected_loss,
    log_bayes_factor_same,
    prob_best,
    strength_sensitivity,
    successes_to_lead,
)
from bayesdash.core.groups.ranking import prob_first_ahead

SEEDED = settings(derandomize=True, deadline=None, max_examples=60, database=None)
shapes = st.floats(-3, 9).map(lambda power: 10**power) | st.floats(0.3, 30)
betas = st.builds(Beta, shapes, shapes)
CHAPTER = Difference(Beta(91, 11), Beta(3, 1))


def log_beta(a, b):
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)


@SEEDED
@given(st.integers(1, 25), shapes, betas)
def test_prob_positive_equals_the_finite_sum_however_small(a, b, other):
    with mp.workdps(50):
        b1, a2, b2 = mp.mpf(b), mp.mpf(other.a), mp.mpf(other.b)
        exact = mp.log(
            mp.fsum(
                mp.exp(log_beta(a2 + i, b1 + b2) - log_beta(1 + i, b1) - log_beta(a2, b2))
                / (b1 + i)
                for i in range(a)
            )
        )
    close = pytest.approx(float(exact), rel=1e-13, abs=1e-9)
    assert Difference(Beta(a, b), other).log_signs[1] == close
    assert Difference(other, Beta(a, b)).log_signs[0] == close


@pytest.mark.parametrize(
    ("first", "second", "d"),
    [((0.5, 0.5), (0.5, 0.5), 0.3), ((2.5, 0.3), (0.2, 4), 0.9), ((0.4, 3), (0.7, 0.6), 1e-4)],
)
def test_cdf_and_pdf_equal_mpmath_where_the_ends_are_singular(first, second, d):
    def density(shapes, x, rest):
        return x ** (shapes[0] - 1) * rest ** (shapes[1] - 1) / mp.beta(*shapes)

    def integral(of_first):
        def integrand(t):
            y, rest = (1 - d) / (1 + mp.exp(-t)), (1 - d) / (1 + mp.exp(t))
            return density(second, y, d + rest) * of_first(y + d, rest) * y * rest / (1 - d)

        return float(mp.quad(integrand, [-200, -40, -9, 0, 9, 40, 200]))

    delta = Difference(Beta(*first), Beta(*second))
    tail = integral(lambda _, rest: mp.betainc(*first[::-1], 0, rest, regularized=True))
    assert 1 - delta.cdf(d) == pytest.approx(tail, abs=1e-10)
    assert delta.pdf(d) == pytest.approx(integral(lambda *x: density(first, *x)), rel=1e-9)


def test_two_uniforms_differ_by_a_triangle():
    delta = Difference(Beta(1, 1), Beta(1, 1))
    d = np.array([-2, -1, -0.4, 0, 0.25, 1, 2])
    assert delta.pdf(d) == pytest.approx([0, 0, 0.6, 1, 0.75, 0, 0], abs=1e-12)
    assert delta.cdf(d) == pytest.approx([0, 0, 0.18, 0.5, 0.71875, 1, 1], abs=1e-12)
    assert delta.central_interval(0.75) == pytest.approx((-0.5, 0.5), abs=1e-11)


def test_the_density_has_poles_where_the_shapes_are_small():
    assert Difference(Beta(0.5, 3), Beta(0.5, 2)).pdf(0) == math.inf
    assert Difference(Beta(3, 0.2), Beta(0.3, 2)).pdf(1) == math.inf
    assert Difference(Beta(0.5, 0.5), Beta(0.5, 0.5)).pdf(1) == pytest.approx(1 / math.pi)


@SEEDED
@given(betas, betas, st.floats(-1, 1))
def test_swapping_the_sellers_mirrors_the_difference(first, second, d):
    delta, mirror = Difference(first, second), Difference(second, first)
    assert delta.prob_positive + mirror.prob_positive == pytest.approx(1, abs=1e-10)
    assert delta.cdf(d) + mirror.cdf(-d) == pytest.approx(1, abs=1e-10)
    lower, upper = delta.central_interval(0.9)
    assert mirror.central_interval(0.9) == pytest.approx((-upper, -lower), rel=1e-7, abs=1e-12)


@SEEDED
@given(betas, betas, st.sampled_from([0.01, 0.5, 0.95, 0.9999]))
def test_the_interval_leaves_the_right_tails(first, second, mass):
    delta = Difference(first, second)
    for end, p in zip(delta.central_interval(mass), ((1 - mass) / 2, (1 + mass) / 2), strict=True):
        ulps = 1e-15 * abs(end) + 1e-300
        assert delta.cdf(end - ulps) - 1e-9 <= p <= delta.cdf(end + ulps) + 1e-9


def test_an_interval_ends_just_short_of_a_cliff():
    delta = Difference(Beta(1.62, 0.01017), Beta(272.6, 4127631))
    assert delta.cdf(delta.central_interval(0.5)) == pytest.approx([0.25, 0.75], abs=1e-9)


@SEEDED
@given(st.lists(betas, min_size=1, max_size=50), st.randoms())
def test_prob_best_sums_to_one_and_follows_a_permutation(sellers, random):
    order = random.sample(range(len(sellers)), len(sellers))
    before, after = contest(sellers), contest([sellers[i] for i in order])
    assert before.prob_best.sum() == pytest.approx(1, abs=1e-10)
    assert after.prob_best == pytest.approx(before.prob_best[order], abs=1e-12)
    assert after.expected_loss == pytest.approx(before.expected_loss[order], abs=1e-12)


@SEEDED
@given(betas, betas)
def test_a_contest_of_two_agrees_with_their_difference(one, two):
    assert prob_best([one, two])[0] == pytest.approx(Difference(one, two).prob_positive, abs=1e-11)
    both_ways = [Difference(one, two).prob_positive, Difference(two, one).prob_positive]
    assert prob_first_ahead([(one, two), (two, one)]) == pytest.approx(both_ways, abs=1e-11)
    largest = sum(
        x.mean * Difference(x.update(1, 0), y).prob_positive for x, y in ((one, two), (two, one))
    )
    assert expected_loss([one, two])[0] == pytest.approx(largest - one.mean, abs=1e-11)


def test_draws_repeat_extend_and_do_not_tie():
    assert CHAPTER.draws(50, 3).tolist() == CHAPTER.draws(80, 3)[:50].tolist()
    _, wins = Difference(Beta(0.001, 1), Beta(0.003, 1)).simulate(20_000, 1)
    assert wins.mean() == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("delta", [CHAPTER, Difference(Beta(3, 1), Beta(9e8, 1e8))])
def test_the_curve_holds_the_mass(delta):
    d, density = delta.curve()
    assert np.trapezoid(density, d) == pytest.approx(1, abs=0.005)


def test_the_bayes_factor_for_the_same_reliability():
    exact = log_beta(93, 11) - log_beta(91, 11) - log_beta(3, 1)
    assert log_bayes_factor_same(Beta(1, 1), (90, 10), (2, 0)) == pytest.approx(float(exact))


@pytest.mark.parametrize("probability", [0.5, 0.95])
@pytest.mark.parametrize("chaser", [Beta(3, 1), Beta(91, 11), Beta(4000, 900), Beta(0.5, 3)])
def test_one_success_fewer_does_not_lead(chaser, probability):
    leader = Beta(91, 11)
    needed = successes_to_lead(chaser, leader, probability)
    chances = [Difference(chaser.update(n, 0), leader).prob_positive for n in (needed - 1, needed)]
    assert chances[0] <= probability < chances[1]


def test_a_weak_enough_prior_reverses_the_chapters_sellers():
    chances, (turn,) = strength_sensitivity(Beta(1, 1), (90, 10), (2, 0), [1, 2, 50])
    assert chances[:2] == pytest.approx([0.4873, 0.7126], abs=5e-5)
    prior = Beta(turn / 2, turn / 2)
    level = Difference(prior.update(90, 10), prior.update(2, 0))
    assert level.prob_positive == pytest.approx(0.5, abs=1e-5)


def test_a_leader_needs_nothing_and_some_can_never_lead():
    assert successes_to_lead(Beta(91, 11), Beta(3, 1)) == 0
    assert successes_to_lead(Beta(1, 1e9), Beta(1e9, 1)) is None


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="betas"):
        prob_best([])
    with pytest.raises(ValueError, match="second"):
        Difference(Beta(1, 1), 0.5)
    with pytest.raises(ValueError, match="mass"):
        CHAPTER.central_interval(1)
