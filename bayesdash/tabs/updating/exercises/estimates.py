"""Calculations that summarise a posterior in one number."""

from numpy.random import Generator

from bayesdash.core import Beta
from bayesdash.i18n import N_, Locale
from bayesdash.tabkit import address
from bayesdash.tabkit.exercises import (
    ONE_PERCENT,
    THOUSANDTH,
    Calculation,
    Mistake,
    Numeric,
    mle_mistake,
    updating_step,
    whole,
    worked,
)
from bayesdash.tabkit.exercises.topics import ESTIMATES


def _prior_and_counts(rng: Generator) -> tuple[int, int, int, int]:
    return whole(rng, 2, 8), whole(rng, 2, 8), whole(rng, 3, 18), whole(rng, 2, 12)


def _link(a: int, b: int, ones: int, zeros: int) -> str:
    return address("updating", view="procedure", a=a, b=b, successes=ones, failures=zeros)


def map_estimate(rng: Generator, t: Locale) -> Numeric:
    a, b, ones, zeros = _prior_and_counts(rng)
    posterior = Beta(a, b).update(ones, zeros)
    return Numeric(
        question=t(
            "A player scores {ones} of {n} free throws. Your prior for her probability θ of "
            "scoring is {prior}. What is the MAP estimate of θ?",
            ones=ones,
            n=ones + zeros,
            prior=t.call("Beta", a, b),
        ),
        value=posterior.modes[0],
        tolerance=THOUSANDTH,
        mistakes=[
            mle_mistake(ones, ones + zeros, t),
            Mistake(
                posterior.mean, t("That is the posterior mean. The MAP is the posterior's mode.")
            ),
        ],
        hint=t("Find the posterior first. The MAP is the value at which its density is highest."),
        solution=[
            updating_step(a, b, ones, zeros, t),
            worked(
                t,
                t("The MAP is the mode of that Beta."),
                r"\hat{\theta}_{\mathrm{MAP}} = \frac{@a - 1}{@a + @b - 2} = @mode",
                a=a + ones,
                b=b + zeros,
                mode=posterior.modes[0],
            ),
        ],
        address=_link(a, b, ones, zeros),
    )


def posterior_mean(rng: Generator, t: Locale) -> Numeric:
    a, b, ones, zeros = _prior_and_counts(rng)
    posterior = Beta(a, b).update(ones, zeros)
    return Numeric(
        question=t(
            "In a trial, {ones} of {n} patients recover. The prior for the recovery rate θ is "
            "{prior}. What is the posterior mean of θ?",
            ones=ones,
            n=ones + zeros,
            prior=t.call("Beta", a, b),
        ),
        value=posterior.mean,
        tolerance=THOUSANDTH,
        mistakes=[
            mle_mistake(ones, ones + zeros, t),
            Mistake(
                posterior.modes[0], t("That is the MAP. The mean subtracts nothing from a or b.")
            ),
            Mistake(
                (a + ones) / (a + b + 2 * ones + zeros),
                t("Add only the failures to b, not all the trials."),
            ),
        ],
        hint=t("Find the posterior first. The mean of a Beta is a / (a + b)."),
        solution=[
            updating_step(a, b, ones, zeros, t),
            worked(
                t,
                t("The mean of a Beta is a / (a + b)."),
                r"E[\theta \mid \mathcal{D}] = \frac{@a}{@a + @b} = @mean",
                a=a + ones,
                b=b + zeros,
                mean=posterior.mean,
            ),
        ],
        address=_link(a, b, ones, zeros),
    )


def posterior_variance(rng: Generator, t: Locale) -> Numeric:
    a, b, ones, zeros = _prior_and_counts(rng)
    posterior, n = Beta(a, b).update(ones, zeros), ones + zeros
    return Numeric(
        question=t(
            "A biologist finds eggs in {ones} of {n} nests. Her prior for the share θ of nests "
            "with eggs is {prior}. What is the posterior variance of θ?",
            ones=ones,
            n=n,
            prior=t.call("Beta", a, b),
        ),
        value=posterior.variance,
        tolerance=ONE_PERCENT,
        mistakes=[
            Mistake(
                posterior.variance**0.5,
                t("That is the standard deviation. The variance is its square."),
            ),
            Mistake(
                ones * zeros / n**3,
                t("That is the squared standard error of the MLE, which leaves out the prior."),
            ),
            Mistake(
                Beta(a, b).variance,
                t("That is the variance of the prior. Update it with the data first."),
            ),
        ],
        hint=t("The variance of a Beta is mean × (1 − mean) / (a + b + 1)."),
        solution=[
            updating_step(a, b, ones, zeros, t),
            worked(
                t,
                t("Put its parameters into the variance of a Beta."),
                r"\frac{ab}{(a+b)^2 (a+b+1)} = \frac{@a \times @b}{@size^2 \times @more} = "
                r"@variance",
                a=a + ones,
                b=b + zeros,
                size=a + b + n,
                more=a + b + n + 1,
                variance=posterior.variance,
            ),
        ],
        address=address("updating", a=a, b=b, successes=ones, failures=zeros),
    )


def prior_weight(rng: Generator, t: Locale) -> Numeric:
    a, b, ones, zeros = _prior_and_counts(rng)
    # If the prior mean were the MLE, every λ would give the posterior mean.
    while a * zeros == b * ones:
        a, b, ones, zeros = _prior_and_counts(rng)
    size, n = a + b, ones + zeros
    weight = size / (size + n)
    return Numeric(
        question=t(
            "A team wins {ones} of {n} matches, and your prior for its probability θ of winning is "
            "{prior}. The posterior mean is λ × prior mean + (1 − λ) × MLE. What is the weight λ?",
            ones=ones,
            n=n,
            prior=t.call("Beta", a, b),
        ),
        value=weight,
        tolerance=THOUSANDTH,
        mistakes=[
            Mistake(1 - weight, t("That is 1 − λ, the weight of the data.")),
            Mistake(
                size / n, t("Divide by all the observations, the prior's and the data's together.")
            ),
        ],
        hint=t("The prior counts as a + b observations."),
        solution=[
            worked(
                t,
                t("The prior's weight is its share of all the observations."),
                r"\lambda = \frac{a+b}{a+b+N} = \frac{@size}{@size + @n} = @weight",
                size=size,
                n=n,
                weight=weight,
            ),
            worked(
                t,
                t("As a check, that weight gives the posterior mean."),
                r"@weight \times \frac{@a}{@size} + @rest \times \frac{@ones}{@n} = @mean",
                weight=weight,
                a=a,
                size=size,
                rest=1 - weight,
                ones=ones,
                n=n,
                mean=Beta(a, b).update(ones, zeros).mean,
            ),
        ],
        address=_link(a, b, ones, zeros),
    )


EXERCISES = (
    Calculation("map", ESTIMATES, N_("The MAP estimate"), map_estimate),
    Calculation("posterior-mean", ESTIMATES, N_("The posterior mean"), posterior_mean),
    Calculation("posterior-variance", ESTIMATES, N_("The posterior variance"), posterior_variance),
    Calculation("prior-weight", ESTIMATES, N_("The weight of the prior"), prior_weight),
)
