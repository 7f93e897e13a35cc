"""Star ratings: the quick curves against the Dirichlet's own integrals, and against symmetry."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy import integrate

from bayesdash.core import Beta, Difference, Dirichlet, MeanRatings
from tests.runs import IS_FULL

EXAMPLES = 400 if IS_FULL else 25
SEEDED = settings(derandomize=True, deadline=None, max_examples=EXAMPLES, database=None)
UNIFORM = Dirichlet([1] * 5)
FIVE_AND_MANY = [[0, 0, 0, 0, 2], [3, 6, 15, 60, 216]]
shapes = st.floats(0.25, 3) | st.floats(-0.6, 9).map(lambda power: 10**power)
priors = st.just(UNIFORM) | st.lists(shapes, min_size=5, max_size=5).map(Dirichlet)


def market(seed, sellers, digits):
    """Sellers of one kind, so that they are hard to tell apart however many reviews they have."""
    random = np.random.default_rng(seed)
    reviews = (10**digits * random.uniform(0.3, 1, sellers)).astype(int)
    return random.multinomial(reviews, random.dirichlet([random.choice([0.05, 1])] * 5))


@SEEDED
@given(priors, st.integers(0, 999), st.floats(0, 9), st.sampled_from([0.01, 0.95, 0.9999]))
@example(UNIFORM, 1, 2.0, 0.9999)
def test_a_pair_agrees_with_the_weighted_sums(prior, seed, digits, mass):
    shops = MeanRatings(prior, market(seed, 2, digits))
    one, two = shops.posterior(0), shops.posterior(1)
    assert shops.prob_exceeds(0, 1) == pytest.approx(one.prob_exceeds(two), abs=1e-6)
    for belief, ends in zip((one, two), shops.central_intervals([0, 1], mass), strict=True):
        assert ends == pytest.approx(belief.central_interval(mass), abs=1e-5 * belief.sd)


def test_no_answer_depends_on_what_was_asked_before():
    counts = [*FIVE_AND_MANY, [900, 0, 0, 0, 0], [4e5, 0, 0, 0, 36e5]]
    asked = MeanRatings(UNIFORM, counts)
    assert len(asked.contest.prob_best) > asked.contenders
    together = asked.central_intervals(range(-4, 0), 0.95)
    for k, ends in enumerate(together):
        (alone,) = MeanRatings(UNIFORM, counts).central_intervals([k], 0.95)
        assert alone == pytest.approx(ends, rel=1e-14, abs=0)
        assert alone == pytest.approx(asked.posterior(k).central_interval(0.95), abs=1e-7)
    fresh = MeanRatings(UNIFORM, counts).prob_exceeds(0, 1)
    assert fresh == pytest.approx(asked.prob_exceeds(0, 1), abs=1e-14)


@SEEDED
@given(priors, st.integers(0, 999), st.floats(0, 9))
@example(Dirichlet([1, 0.25, 0.25, 0.25, 0.5]), 0, 0.0)
def test_the_chances_sum_to_one_and_the_highest_mean_loses_least(prior, seed, digits):
    shops = MeanRatings(prior, market(seed, 6, digits))
    assert shops.contest.prob_best.sum() == pytest.approx(1, abs=1e-6)
    assert shops.contest.expected_loss.argmin() == shops.standings.order[0]


def test_the_contest_equals_simpsons_rule():
    shops = MeanRatings(UNIFORM, [*FIVE_AND_MANY, [1, 0, 2, 9, 38], [90, 0, 0, 0, 0]])
    beliefs = [shops.posterior(k) for k in range(4)]
    x = np.linspace(3, 5, 801)
    below = np.maximum([belief.cdf(x) for belief in beliefs], 1e-300)
    densities = [belief.pdf(x) for belief in beliefs] * (below.prod(axis=0) / below)
    assert shops.contest.prob_best == pytest.approx(integrate.simpson(densities, x=x), abs=1e-8)
    highest = 3 + integrate.simpson(1 - below.prod(axis=0), x=x)
    assert shops.contest.expected_loss == pytest.approx(highest - shops.means, abs=1e-8)
    assert shops.contenders == 3


def test_two_kinds_of_review_come_down_to_two_betas():
    shops = MeanRatings(UNIFORM, [[4e8, 0, 0, 0, 6e8], [4e8, 0, 0, 0, 6.0005e8]])
    delta = Difference(Beta(6e8, 4e8), Beta(6.0005e8, 4e8))
    assert shops.prob_exceeds(0, 1) == pytest.approx(delta.prob_positive, abs=1e-6)


def test_twenty_thousand_twins_share_the_chance():
    shops = MeanRatings(UNIFORM, [[0, 0, 1, 0, 2]] * 20_000)
    assert shops.contenders == 1
    assert shops.contest.prob_best * 20_000 == pytest.approx(np.ones(20_000), rel=1e-5)


def test_the_curve_holds_the_mass():
    shops = MeanRatings(UNIFORM, FIVE_AND_MANY)
    for k in (0, 1):
        x, density = shops.curve(k)
        assert density == pytest.approx(shops.posterior(k).pdf(x), abs=1e-5)
        assert np.trapezoid(density, x) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: MeanRatings([1] * 5, FIVE_AND_MANY), "prior"),
        (lambda: MeanRatings(Dirichlet([0.1] * 5), FIVE_AND_MANY), "at least 0.25"),
        (lambda: MeanRatings(UNIFORM, [1, 2, 3, 4, 5]), "counts"),
        (lambda: MeanRatings(UNIFORM, FIVE_AND_MANY).prob_exceeds(0, 2), "second"),
    ],
)
def test_bad_arguments_are_named(call, name):
    with pytest.raises(ValueError, match=name):
        call()
