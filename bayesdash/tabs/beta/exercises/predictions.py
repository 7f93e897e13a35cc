"""Choices that go after common beliefs about densities, modes and intervals."""

from numpy.random import Generator

from bayesdash.core import Beta
from bayesdash.i18n import N_, Locale
from bayesdash.tabkit import address
from bayesdash.tabkit.exercises import MultipleChoice, Prediction, near, pick, whole
from bayesdash.tabkit.exercises.topics import BETA, INTERVALS


def mode_side(rng: Generator, t: Locale, classic: bool) -> MultipleChoice:
    a, b = rng.permutation([whole(rng, 2, 3), whole(rng, 7, 19)]).tolist()
    if not classic:
        a, b = pick(rng, [(a, b), (a + 2, b + 2), (b, b)])
    beta = Beta(a, b)
    mode = beta.modes[0]
    below = beta.cdf(mode)
    if a == b:
        reason = t("With a = b the density is symmetric about its peak, so each side holds 50%.")
    else:
        reason = t(
            "{below} of the probability lies below the mode. The long tail holds more than the "
            "short one; the value that splits the probability in half is the median, {median}.",
            below=t.percent(below),
            median=beta.median,
        )
    return MultipleChoice(
        question=t(
            "{beta} peaks at {mode}. On which side of the peak is θ more likely to lie?",
            beta=t.call("Beta", a, b),
            mode=mode,
        ),
        options=[t("Below it"), t("Both sides are equally likely"), t("Above it")],
        right=1 if a == b else 0 if below > 0.5 else 2,
        hint=t("Sketch the density. Is one of its tails longer than the other?"),
        solution=[reason],
        address=address("beta", a=a, b=b, ask="range", lower=0, upper=round(mode, 8)),
    )


def density_area(rng: Generator, t: Locale, classic: bool) -> MultipleChoice:
    beta = Beta(*rng.integers(6, 30, 2).tolist())
    theta = round(beta.mean, 2)
    reach = 0.01 if classic else pick(rng, [0.01, 0.03, 0.05, 0.1, 0.15])
    lower, upper = round(theta - reach, 2), round(theta + reach, 2)
    height, area = beta.pdf(theta), beta.probability(lower, upper)
    if classic:
        values, order = [area, 0.01 * area, min(5 * area, 0.9)], rng.permutation(3).tolist()
        options = [t("About {value}", value=t.number(values[index], 2)) for index in order]
        options, right = [*options, t("A density cannot exceed 1")], order.index(0)
    else:
        options = [t("Less than 20%"), t("Between 20% and 70%"), t("More than 70%")]
        right = int(area > 0.2) + int(area > 0.7)
    return MultipleChoice(
        question=t(
            "The density of {beta} at {theta} is {height}. How probable is it that θ lies between "
            "{lower} and {upper}?",
            beta=t.call("Beta", beta.a, beta.b),
            theta=theta,
            height=height,
            lower=lower,
            upper=upper,
        ),
        options=options,
        right=right,
        close_call=near(area, 0.2, margin=0.04) or near(area, 0.7, margin=0.1),
        hint=t("A probability is an area under the density, not a height."),
        solution=[
            t(
                "A density is probability per unit of θ, so it can exceed 1. A rectangle of height "
                "{height} and width {width} has area {rough}. The density falls away from its "
                "peak, and the exact area under it is {area}.",
                height=height,
                width=2 * reach,
                rough=2 * reach * height,
                area=area,
            )
        ],
        address=address("beta", a=beta.a, b=beta.b, ask="range", lower=lower, upper=upper),
    )


def _with_its_ends(lower: float, upper: float, t: Locale) -> str:
    """Round brackets would say that a region from 0 leaves out a mode at 0."""
    return t.between(t.number(lower), t.number(upper), "[]")


def interval_mode(rng: Generator, t: Locale, classic: bool) -> MultipleChoice:
    shapes = [1, whole(rng, 4, 29)]
    if not classic:
        shapes = rng.permutation([pick(rng, [1, 1, 2, 3, 4]), shapes[1]]).tolist()
    beta = Beta(*shapes)
    mode, central, (hpd,) = beta.modes[0], beta.central_interval(0.95), beta.hpd_region(0.95)
    is_in_central = central[0] <= mode <= central[1]
    if is_in_central:
        outcome = t("Here the mode lies in neither of those tails, so both intervals contain it.")
    else:
        outcome = t("Here the mode lies at the very end of a tail, so that interval misses it.")
    only_hpd, both = t("Only the HPD region"), t("Both")
    options = [only_hpd, both]
    if classic:
        options = [t("Neither"), t("Only the central interval"), *options]
    return MultipleChoice(
        question=t(
            "Which 95% interval of {beta} contains the value of highest density?",
            beta=t.call("Beta", *shapes),
        ),
        options=options,
        right=options.index(both if is_in_central else only_hpd),
        hint=t("Find the mode first. What does each kind of interval leave out?"),
        solution=[
            t(
                "The density is highest at {mode}. The HPD region, {hpd}, keeps the highest "
                "densities, so it always contains the mode. The central interval, {central}, cuts "
                "off a tail of 2.5% at each end.",
                mode=mode,
                hpd=_with_its_ends(*hpd, t),
                central=_with_its_ends(*central, t),
            ),
            outcome,
        ],
        address=address("beta", view="intervals", a=beta.a, b=beta.b),
    )


def odds_mode(rng: Generator, t: Locale, classic: bool) -> MultipleChoice:
    a, b = rng.integers(2, 8, 2).tolist()
    beta, name = Beta(a, b), t.call("Beta", a, b)
    right = 0 if classic else whole(rng, 0, 2)
    theta = (beta.modes[0], beta.median, beta.mean)[right]
    questions = [
        N_(
            "Under {beta} the mode of θ is {theta}, which is odds of {odds}. Where does the "
            "density of the odds, θ / (1 − θ), peak?"
        ),
        N_(
            "Under {beta} the median of θ is {theta}, which is odds of {odds}. Where is the "
            "median of the odds, θ / (1 − θ)?"
        ),
        N_(
            "Under {beta} the mean of θ is {theta}, which is odds of {odds}. Where is the mean of "
            "the odds, θ / (1 − θ)?"
        ),
    ]
    reasons = [
        t(
            "It peaks at (a − 1) / (b + 1) = {odds}. The odds scale stretches large values of θ, "
            "which spreads their probability thinly and moves the peak down. The median does "
            "carry over.",
            odds=(a - 1) / (b + 1),
        ),
        t(
            "The odds grow with θ, so the half of the probability that lies below the median of θ "
            "stays below its odds. The median carries over, which the mode and the mean do not."
        ),
        t(
            "It is a / (b − 1) = {odds}. The odds scale stretches large values of θ, which pull "
            "the mean up. The median does carry over.",
            odds=a / (b - 1),
        ),
    ]
    return MultipleChoice(
        question=t(questions[right], beta=name, theta=theta, odds=theta / (1 - theta)),
        options=[t("At lower odds"), t("At those same odds"), t("At higher odds")],
        right=right,
        hint=t("The odds keep the values of θ in order, but stretch the large ones far apart."),
        solution=[reasons[right]],
        address=address("beta", view="scales", a=a, b=b),
    )


EXERCISES = (
    Prediction("mode-side", BETA, N_("The two sides of the peak"), mode_side),
    Prediction("density-area", BETA, N_("From density to probability"), density_area),
    Prediction("interval-mode", INTERVALS, N_("Intervals and the mode"), interval_mode),
    Prediction("odds-mode", BETA, N_("A change of scale"), odds_mode),
)
