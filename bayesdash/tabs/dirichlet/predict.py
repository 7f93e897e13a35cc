"""The posterior predictive: the next observation, and the next M."""

import math
from collections.abc import Iterator

import numpy as np

from bayesdash import charts
from bayesdash.charts import LIKELIHOOD, POSTERIOR
from bayesdash.charts.intervals import LONGEST_LABEL, row_bars, rows_plot
from bayesdash.core import PointMass
from bayesdash.core.checks import Floats
from bayesdash.i18n import N_, Locale
from bayesdash.tab import Cell, Figure, Formula, Group, Result, Table, View
from bayesdash.tabs.dirichlet import presets
from bayesdash.tabs.dirichlet.model import Model, chosen, code
from bayesdash.tabs.dirichlet.params import DirichletParams, picker, prior_and_data

_MOST_BARS = 120
_MOST_POINTS = 400
_STEEP = 1e-3  # Where a curve is this tall it may be narrow, so no point is left out.
_MOST_ROWS = 12
_UNSEEN = 1e-4  # of the tallest bar


def controls(p: DirichletParams, t: Locale) -> list[Group]:
    question = Group(t("Question"), [picker("first", "", p, t), "trials", "mass"])
    return [question, *prior_and_data(p, t)]


def result(p: DirichletParams, t: Locale) -> Result:
    model, k = Model(p, t), chosen(p, "first")
    beta = model.marginals[k]
    chances = beta.predictive(p.trials)
    low, high = _central(chances, p.mass)
    words = {"name": model.names[k], "p": t.percent(beta.mean)}
    if p.trials == 1:
        headline = t("The next observation is “{name}” with probability {p}.", **words)
    else:
        headline = t(
            "The next observation is “{name}” with probability {p}; expect it {mean} times "
            "in the next {trials}.",
            trials=p.trials,
            mean=t.number(p.trials * beta.mean),
            **words,
        )
    columns = [t("Category"), t("Count"), t("P(next)"), t("Expected in M")]
    table = Table(
        t("Predictions for M = {trials}", trials=p.trials),
        [*columns, model.interval_title(), t("P(none in M)")],
        _rows(model),
    )
    formulas = [
        model.mean_formula(k, t("The next observation"), r"P(x = k \mid D)"),
        Formula(
            t("The count of “{name}” in the next M", name=model.names[k]),
            r"P(m \mid D) = \binom{@trials}{m} \allowbreak"
            r"\frac{B(@a + m, @b + @trials - m)}{B(@a, @b)}",
            {"trials": t.count(p.trials), "a": t.given(beta.a), "b": t.given(beta.b)},
        ),
    ]
    figures = [_next_many(model, k, chances, (low, high)), _next_one(model)]
    return Result(headline, figures, [table], formulas)


def _central(chances: Floats, mass: float) -> tuple[int, int]:
    """The counts that leave at most (1 − mass) / 2 on each side."""
    tail = (1 - mass) / 2 + 1e-12
    below, above = (int(np.searchsorted(x.cumsum(), tail)) for x in (chances, chances[::-1]))
    return below, len(chances) - 1 - above


def _rows(model: Model) -> Iterator[list[Cell]]:
    p, t = model.p, model.t
    for k, beta in enumerate(model.marginals):
        logs = beta.log_predictive(p.trials)
        chances = np.exp(logs)
        low, high = _central(chances, p.mass)
        none = t.probability(chances[0], chances[1:].sum())
        yield [
            model.names.full(k),
            t.count(p.counts[k]),
            t.probability(beta.mean, beta.b / (beta.a + beta.b)),
            t.number(p.trials * beta.mean),
            t("{low} to {high}", low=low, high=high),
            none if logs[0] > math.log(0.5) else t.exp(logs[0]),
        ]


def _next_many(model: Model, k: int, chances: Floats, central: tuple[int, int]) -> Figure:
    p, t = model.p, model.t
    counts = np.arange(p.trials + 1)
    if len(counts) > _MOST_BARS / 3:
        seen = counts[chances > _UNSEEN * chances.max()]
        counts = counts[min(seen[0], central[0]) : max(seen[-1], central[1]) + 1]
    plug_in = PointMass(p.counts[k] / (model.total or 1)).predictive(p.trials)
    if len(counts) > _MOST_POINTS:
        kept = (counts % (len(counts) // _MOST_POINTS) == 0) | np.isin(counts, central)
        counts = counts[kept | (np.maximum(plug_in, chances)[counts] > _STEEP)]
    inside = counts[(central[0] <= counts) & (counts <= central[1])]
    many, name = len(counts) > _MOST_BARS, t("Posterior predictive")
    if many:
        traces = [
            charts.area(inside, chances[inside], POSTERIOR, model.interval_title()),
            charts.line(counts, chances[counts], POSTERIOR, name),
        ]
    else:
        outside = np.setdiff1d(counts, inside)
        traces = [
            charts.bars(outside, chances[outside], POSTERIOR, name, 0.2, width=0.8),
            charts.bars(inside, chances[inside], POSTERIOR, model.interval_title(), width=0.8),
        ]
    top = chances.max()
    if model.total:
        draw = charts.line if many else charts.points
        traces.append(draw(counts, plug_in[counts], LIKELIHOOD, t("If θ were the MLE")))
        top = max(top, min(plug_in.max(), 3 * top))
    whole: charts.Part = {"dtick": 1} if len(counts) < 12 else {}
    x = charts.axis(t("Count in the next M"), (counts[0] - 0.6, counts[-1] + 0.6), **whole)
    y = charts.axis(t("Probability"), (0, min(charts.ceiling(top), 1.05)), automargin=True)
    return Figure(
        t("“{name}” in the next {trials}", name=model.names[k], trials=p.trials),
        charts.plot(traces, x, y, barmode="overlay"),
        t(
            "The count is from {low} to {high} with probability {p}.",
            low=central[0],
            high=central[1],
            p=t.percent(chances[central[0] : central[1] + 1].sum(), exact=central == (0, p.trials)),
        ),
    )


def _next_one(model: Model) -> Figure:
    t, shown = model.t, sorted(model.ranked()[:_MOST_ROWS])
    chances = model.posterior.mean[shown]
    labels = [model.names.short(k, LONGEST_LABEL) for k in shown]
    texts = [t.percent(chance) for chance in chances]
    x = charts.axis(t("Probability"), (0, charts.ceiling(1.25 * chances.max())))
    title = t("The next observation")
    if len(shown) < model.size:
        title = t("{title}: the {n} largest", title=title, n=len(shown))
    return Figure(
        title,
        rows_plot([row_bars(chances, texts, POSTERIOR)], labels, x),
        t("Every category keeps some probability, even one that was never seen."),
        size="short" if len(shown) <= 6 else "normal",
        numbers=Table(title, [t("Category"), t("Probability")], zip(labels, texts, strict=True)),
    )


def snippet(p: DirichletParams) -> str:
    return code(p) + (
        "for k, chance in enumerate(posterior.mean):\n"
        f"    future = posterior.marginal(k).predictive({p.trials})\n"
        f'    print("next", chance, "expected", {p.trials} * chance, "none", future[0])\n'
    )


VIEW = View(
    "predict",
    N_("Predict"),
    controls=controls,
    result=result,
    snippet=snippet,
    presets=presets.ALL,
    largest=presets.largest,
    importer=presets.IMPORTER,
)
