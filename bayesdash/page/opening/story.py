"""What each screen says: one idea, and then what it means for the reader's own flips."""

from collections.abc import Callable
from typing import NamedTuple

from bayesdash.core import Beta, Candidates
from bayesdash.i18n import N_, Locale
from bayesdash.page.opening.visit import Visit

_FLAT = Beta(1, 1)
_ENOUGH_TO_GO_ON = 5
# After more flips than this, the numbers of the worked sum are too extreme to follow by hand.
_MOST_FLIPS_WORKED = 30


class Screen(NamedTuple):
    """Words between asterisks in `text` are the terms that the screen introduces."""

    title: str
    text: str
    finding: Callable[[Visit, Candidates, Locale], str]
    onward: str


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _percent(p: float, t: Locale) -> str:
    return _unbroken(t.aloud.percent(p))


def tally(visit: Visit, t: Locale) -> str:
    heads, tails = visit.counts
    return t(
        "{heads} and {tails}",
        heads=_unbroken(t.plural("{n} head", "{n} heads", heads)),
        tails=_unbroken(t.plural("{n} tail", "{n} tails", tails)),
    )


def _coin(visit: Visit, _found: Candidates, t: Locale) -> str:
    if not visit.p.flips:
        return t("Press the coin to flip it.")
    if visit.p.flips < _ENOUGH_TO_GO_ON:
        return t("Flip it a few more times.")
    return t("You have seen {tally}. Is that the coin, or is it luck?", tally=tally(visit, t))


def _theta(_visit: Visit, _found: Candidates, t: Locale) -> str:
    return t("To start simply, suppose that your coin is one of these three candidates.")


def _prior(_visit: Visit, _found: Candidates, t: Locale) -> str:
    return t("Flipping does not change these bars: they show what you believed beforehand.")


def _likelihood(visit: Visit, found: Candidates, t: Locale) -> str:
    if not visit.p.flips:
        return t("There are no flips to explain yet. Flip the coin and watch the green bars.")
    best = int(found.likelihoods.argmax())
    return t(
        "A coin with θ = {theta} gives {tally} with probability {chance}. No other candidate "
        "does better.",
        theta=t.given(found.values[best]),
        tally=tally(visit, t),
        chance=_percent(found.likelihoods[best], t),
    )


def _posterior(visit: Visit, found: Candidates, t: Locale) -> str:
    if not 0 < visit.p.flips <= _MOST_FLIPS_WORKED:
        return _favourite(visit, found, t)
    best = int(found.posteriors.argmax())
    return t(
        "For θ = {theta}, {prior} × {likelihood} ≈ {product}. The three products add up to "
        "{total}, and this one is {posterior} of that total.",
        theta=t.given(found.values[best]),
        prior=_percent(found.priors[best], t),
        likelihood=_percent(found.likelihoods[best], t),
        product=_percent(found.products[best], t),
        total=_percent(found.evidence, t),
        posterior=_percent(found.posteriors[best], t),
    )


def _favourite(visit: Visit, found: Candidates, t: Locale) -> str:
    if not visit.p.flips:
        return t("With no flips yet, the posterior is still the prior. Flip the coin to move it.")
    return t(
        "The most believable candidate is θ = {theta}, with probability {chance}.",
        theta=t.given(found.map_estimates[0]),
        chance=_percent(found.posteriors.max(), t),
    )


def _curve(visit: Visit, _found: Candidates, t: Locale) -> str:
    posterior = _FLAT.update(*visit.counts)
    return t(
        "The flat prior is {prior}. Add your {tally} to its two numbers, and you have the "
        "posterior: {posterior}.",
        prior=_unbroken(t.call("Beta", _FLAT.a, _FLAT.b)),
        tally=tally(visit, t),
        posterior=_unbroken(t.call("Beta", posterior.a, posterior.b)),
    )


def favours_heads(visit: Visit, t: Locale) -> str:
    """P(θ > ½), as a percentage."""
    return _percent(_FLAT.update(*visit.counts).sf(0.5), t)


def _answer(visit: Visit, _found: Candidates, t: Locale) -> str:
    if visit.p.reveal:
        return t(
            "This coin was made with θ = {theta}. Flip it more, and watch the curve close in on "
            "that value.",
            theta=t.given(visit.theta),
        )
    return t(
        "After {tally}, the probability that this coin favours heads is {chance}.",
        tally=tally(visit, t),
        chance=favours_heads(visit, t),
    )


STORY = {
    "coin": Screen(
        N_("Does this coin favour heads?"),
        N_(
            "It may be a fair coin, or it may be a trick coin. You cannot tell by looking at it. "
            "All you can do is flip it, and learn from what you see."
        ),
        _coin,
        N_("How can I tell?"),
    ),
    "theta": Screen(
        N_("One number describes the coin"),
        N_(
            "Call it *θ*, the Greek letter theta: it is the probability that a flip lands heads. "
            "A fair coin has θ = 0.5. Your coin has a θ too, but you do not know it."
        ),
        _theta,
        N_("Which one is it?"),
    ),
    "prior": Screen(
        N_("Start with what you believe"),
        N_(
            "Before any flip, you have no reason to prefer one candidate, so each gets a third of "
            "your belief. This starting belief is called the *prior*."
        ),
        _prior,
        N_("Bring in my flips"),
    ),
    "likelihood": Screen(
        N_("Ask each candidate to explain your flips"),
        N_(
            "If this were the true θ, how probable would your result be? The answer is that "
            "candidate's *likelihood*. The taller its bar, the better it explains what you saw."
        ),
        _likelihood,
        N_("Put the two together"),
    ),
    "posterior": Screen(
        N_("Multiply, and you have learned"),
        N_(
            "Multiply each prior by its likelihood, and scale the results to add up to 100%. This "
            "new belief is the *posterior*, and the rule that gives it is *Bayes' theorem*."
        ),
        _posterior,
        N_("Why only three?"),
    ),
    "11": Screen(
        N_("Now allow 11 candidates"),
        N_(
            "Your coin need not be one of those three. Let θ be 0, 0.1, 0.2 and so on up to 1. The "
            "rule is the same: in each column, multiply and then scale."
        ),
        _favourite,
        N_("Allow even more"),
    ),
    "101": Screen(
        N_("Now allow 101"),
        N_(
            "With steps of 0.01, each candidate holds only a sliver of your belief. What matters "
            "now is the shape that the bars make together. Flip again and watch it move."
        ),
        _favourite,
        N_("Allow every value"),
    ),
    "curve": Screen(
        N_("The bars become a curve"),
        N_(
            "Let θ be any number from 0 to 1, and the bars melt into a smooth curve: the *Beta "
            "distribution*. It is tall where θ is believable, and two numbers give its shape."
        ),
        _curve,
        N_("Answer the question"),
    ),
    "answer": Screen(
        N_("So, does it favour heads?"),
        N_(
            "Under the curve, *area is probability*. The coin favours heads if θ is above 0.5, so "
            "the answer is the share of the area that lies to the right of 0.5."
        ),
        _answer,
        N_("Go on to the lessons"),
    ),
}
