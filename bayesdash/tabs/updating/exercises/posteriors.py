"""Calculations that turn a prior and some counts into a posterior."""

from numpy.random import Generator

from bayesdash.core import Beta, Mixture, PointMass
from bayesdash.i18n import N_, Locale
from bayesdash.tabkit import address
from bayesdash.tabkit.exercises import (
    EXACT,
    THOUSANDTH,
    Calculation,
    Mistake,
    Numeric,
    pick,
    updating_step,
    whole,
    worked,
)
from bayesdash.tabkit.exercises.topics import POSTERIOR


def posterior_a(rng: Generator, t: Locale) -> Numeric:
    a, b, ones, zeros = whole(rng, 2, 9), whole(rng, 2, 9), whole(rng, 4, 40), whole(rng, 4, 40)
    posterior = Beta(a, b).update(ones, zeros)
    return Numeric(
        question=t(
            "You toss a drawing pin {n} times, and it lands point up {ones} times. Your prior for "
            "the probability θ that it lands point up is {prior}. The posterior is a Beta too. "
            "What is its parameter a?",
            n=ones + zeros,
            ones=ones,
            prior=t.call("Beta", a, b),
        ),
        value=posterior.a,
        tolerance=EXACT,
        mistakes=[
            Mistake(ones, t("You have left out the prior.")),
            Mistake(posterior.a - 1, t("That is the exponent of θ, which is a − 1.")),
            Mistake(
                a + ones + zeros,
                t("Add only the successes to the parameter a, not all the trials."),
            ),
        ],
        hint=t("Multiply the prior by the likelihood, and collect the powers of θ."),
        solution=[
            updating_step(a, b, ones, zeros, t),
            worked(
                t,
                t("Only the successes go into the parameter a."),
                r"a + N_1 = @a + @ones = @after",
                a=a,
                ones=ones,
                after=a + ones,
            ),
        ],
        address=address("updating", a=a, b=b, successes=ones, failures=zeros),
    )


def two_batches(rng: Generator, t: Locale) -> Numeric:
    a, b = whole(rng, 2, 6), whole(rng, 2, 9)
    ones, zeros, more_ones, more_zeros = (whole(rng, 3, 25) for _ in range(4))
    between = Beta(a, b).update(ones, zeros)
    posterior = between.update(more_ones, more_zeros)
    return Numeric(
        question=t(
            "A shop's prior for the share θ of visitors who buy is {prior}. On Monday {ones} of "
            "{n} visitors buy, and on Tuesday {more} of {m}. What is the parameter b of the "
            "posterior after both days?",
            prior=t.call("Beta", a, b),
            ones=ones,
            n=ones + zeros,
            more=more_ones,
            m=more_ones + more_zeros,
        ),
        value=posterior.b,
        tolerance=EXACT,
        mistakes=[
            Mistake(zeros + more_zeros, t("You have left out the prior.")),
            Mistake(posterior.b + b, t("You have counted the prior twice. It enters only once.")),
            Mistake(
                b + more_zeros, t("You have left out Monday. Its posterior is Tuesday's prior.")
            ),
            Mistake(posterior.a, t("That is the parameter a. The failures go into b.")),
        ],
        hint=t("Monday's posterior is Tuesday's prior. A visitor who does not buy is a failure."),
        solution=[
            updating_step(a, b, ones, zeros, t),
            worked(
                t,
                t("That is Tuesday's prior. Add Tuesday's failures to its b."),
                r"@b + (@m - @more) = @after",
                b=b + zeros,
                m=more_ones + more_zeros,
                more=more_ones,
                after=posterior.b,
            ),
        ],
        address=address(
            "updating", a=between.a, b=between.b, successes=more_ones, failures=more_zeros
        ),
    )


def two_values(rng: Generator, t: Locale) -> Numeric:
    high, low = pick(rng, [0.6, 0.7, 0.8, 0.9]), pick(rng, [0.2, 0.3, 0.4, 0.5])
    weight, ones, zeros = pick(rng, [0.1, 0.2, 0.25, 0.3, 0.4]), whole(rng, 2, 5), whole(rng, 2, 3)
    points = [PointMass(high), PointMass(low)]
    chance = Mixture(points, [weight, 1 - weight]).update(ones, zeros).weights[0]
    if_equally_common = Mixture(points, [0.5, 0.5]).update(ones, zeros).weights[0]
    first = weight * high**ones * (1 - high) ** zeros
    second = (1 - weight) * low**ones * (1 - low) ** zeros
    product = r"@weight \times @theta^{@ones} \times (1 - @theta)^{@zeros} = @product"
    return Numeric(
        question=t(
            "In a box, {weight} of the coins land heads with probability {high}, and the others "
            "with probability {low}. You take one at random, and it gives {ones} heads and {zeros} "
            "tails. What is the probability that it is of the first kind?",
            weight=t.percent(weight),
            high=high,
            low=low,
            ones=ones,
            zeros=zeros,
        ),
        value=chance,
        tolerance=THOUSANDTH,
        mistakes=[
            Mistake(
                first,
                t(
                    "That is prior × likelihood. Normalise it: divide by the sum of that product "
                    "over both kinds."
                ),
            ),
            Mistake(
                if_equally_common,
                t("You have left out the prior: the two kinds are not equally common."),
            ),
        ],
        hint=t(
            "Compute prior × likelihood for each kind of coin. The two results must be scaled to "
            "add up to 1."
        ),
        solution=[
            worked(
                t,
                t(
                    "Multiply prior and likelihood for the first kind. The binomial coefficient "
                    "would cancel, so it can be left out."
                ),
                product,
                weight=weight,
                theta=high,
                ones=ones,
                zeros=zeros,
                product=first,
            ),
            worked(
                t,
                t("Do the same for the second kind."),
                product,
                weight=1 - weight,
                theta=low,
                ones=ones,
                zeros=zeros,
                product=second,
            ),
            worked(
                t,
                t("Normalise, so that the probabilities add up to 1."),
                r"\frac{@first}{@first + @second} = @chance",
                first=first,
                second=second,
                chance=chance,
            ),
        ],
        address=address(
            "updating",
            prior="mixture",
            kind=("point", "point"),
            point=(high, low),
            weight=(weight, round(1 - weight, 2)),
            successes=ones,
            failures=zeros,
        ),
    )


EXERCISES = (
    Calculation("posterior-a", POSTERIOR, N_("The posterior's parameters"), posterior_a),
    Calculation("two-batches", POSTERIOR, N_("Updating twice"), two_batches),
    Calculation("two-values", POSTERIOR, N_("A prior with two values"), two_values),
)
