"""The evidence of every Beta(a, b): the chapter's family of models, seen from above."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from bayesdash import charts
from bayesdash.charts import GUIDE, INK, LIKELIHOOD, Part
from bayesdash.charts.regions import joined, rings_above
from bayesdash.core import (
    Beta,
    Floats,
    PointMass,
    TruncatedBeta,
    evidence_map,
    log_evidence_towards_data,
    max_log_likelihood,
    mle,
)
from bayesdash.i18n import N_, Locale
from bayesdash.tabkit import Cell, Changes, Figure, Formula, Handle, Result, Table, View
from bayesdash.tabs.models import presets, snippets
from bayesdash.tabs.models.given import asking
from bayesdash.tabs.models.lineup import Lineup
from bayesdash.tabs.models.panel import IMPORTER, panel, titles
from bayesdash.tabs.models.params import ModelParams
from bayesdash.tabs.models.styles import model_style

_USUAL_SHAPES = (0.1, 1000.0)
_GRID_POINTS = 65
# Each share of the map's highest evidence has its strength of colour.
_SHADES = {0.01: 0.08, 0.03: 0.17, 0.1: 0.29, 0.25: 0.44, 0.5: 0.61, 0.8: 0.8}
_HOVER_STRIDE = 4


def result(p: ModelParams, t: Locale) -> Result:
    lineup = Lineup(p, t)
    ceiling = max_log_likelihood(Beta(1, 1), *lineup.counts)
    rows: list[list[Cell]] = [
        [
            lineup.full_name(i),
            t.fixed(log_evidence),
            lineup.from_log(min(log_evidence - ceiling, 0)),
        ]
        for i, log_evidence in enumerate(lineup.log_evidence)
    ]
    table = Table(
        t("How near each model comes"),
        [t("Model"), t("Log evidence"), t("Share of the ceiling")],
        rows,
    )
    if not lineup.trials:
        headline = t("With no data, every Beta(a, b) has the same evidence, 1: the map is flat.")
        return Result(headline, [_map(lineup, t)], [table])
    share = mle(*lineup.counts)
    headline = t(
        "No Beta(a, b) is best: the evidence keeps rising as the prior narrows on θ = {share}.",
        share=t.aloud.probability(share, exact=True),
    )
    notes = [
        t(
            "The evidence is an average of the likelihood, so it stays below the likelihood's "
            "maximum, which is its ceiling. Drag a Beta model to see how near it can come."
        )
    ]
    if any(isinstance(model, PointMass) for model in lineup.models):
        notes.append(
            t("A point model, the limit of ever larger a and b, is marked where it leaves the map.")
        )
    if any(isinstance(model, TruncatedBeta) for model in lineup.models):
        notes.append(t("A truncated Beta is outside this family, and is not marked."))
    formula = Formula(
        t("The ceiling"),
        r"\log p(\mathcal{D} \mid a, b) \allowbreak"
        r" = \log \binom{N}{N_1} \frac{B(a + N_1, b + N_0)}{B(a, b)} \allowbreak"
        r" < \log p(\mathcal{D} \mid \hat\theta = @share) \allowbreak = @ceiling",
        {"share": t.probability(share, exact=True), "ceiling": t.fixed(ceiling)},
    )
    figures = [_map(lineup, t), _ridge(lineup, ceiling, t)]
    return Result(headline, figures, [table], [formula], notes)


def _along(axis: Part) -> Floats:
    first, last = axis["range"]
    return np.asarray(np.logspace(first, last, _GRID_POINTS))


def _map(lineup: Lineup, t: Locale) -> Figure:
    betas = [model for model in lineup.models if isinstance(model, Beta)]
    shapes = [*_USUAL_SHAPES, *(shape for beta in betas for shape in (beta.a, beta.b))]
    across = charts.log_axis("a", min(shapes), max(shapes))
    grid = _along(across)
    heights = evidence_map(grid, grid, *lineup.counts).round(10)
    traces = [*_shades(grid, heights, t), _readings(grid, heights, t)]
    for i, model in enumerate(lineup.models):
        if isinstance(model, Beta):
            a, b = model.a, model.b
        elif isinstance(model, PointMass):
            reach = grid[-1] / max(model.mean, 1 - model.mean)
            a, b = (max(reach * share, grid[0]) for share in (model.mean, 1 - model.mean))
        else:
            continue
        name = charts.plain(lineup.names[i])
        mark = charts.points(np.array([a]), np.array([b]), model_style(i), name, 16)
        mark["marker"]["line"] = {"color": INK, "width": 1}
        evidence = t("Log evidence") + f": {t.fixed(lineup.log_evidence[i])}"
        hover = f"{charts.plain(lineup.full_name(i), 60)}<br>{evidence}<extra></extra>"
        traces.append(mark | {"cliponaxis": False, "hovertemplate": hover})
    up = charts.log_axis("b", min(shapes), max(shapes))
    figure = charts.plot(traces, across, up, hoverdistance=40)
    summary = t(
        "Each shade shows where the evidence reaches a share of the highest on the map, whose "
        "logarithm is {top}.",
        top=t.aloud.fixed(heights.max()),
    )
    numbers = Table(t("Evidence map"), ["a", "b", t("Log evidence")], _cells(grid, heights, t))
    return Figure(t("Evidence map"), figure, summary, numbers=numbers)


def _shades(grid: Floats, heights: Floats, t: Locale) -> Iterator[Part]:
    exponents, levels = np.log10(grid), heights.max() + np.log(list(_SHADES))
    regions = rings_above(exponents, exponents, heights, levels)
    for (share, strength), rings in zip(_SHADES.items(), regions, strict=True):
        a, b = (10 ** joined(rings, 2)).T.astype(np.float32)
        look: Part = {"fill": "toself", "fillcolor": LIKELIHOOD.paled(strength)}
        yield charts.area(a, b, LIKELIHOOD, f"≥ {t.percent(share)}", **look)


def _readings(grid: Floats, heights: Floats, t: Locale) -> Part:
    """Unseen points that read out the log evidence."""
    few = slice(None, None, _HOVER_STRIDE)
    a, b = (each.ravel().astype(np.float32) for each in np.meshgrid(grid[few], grid[few]))
    lines = ["a = %{x:.3~g}", "b = %{y:.3~g}", t("Log evidence") + ": %{customdata:.3f}"]
    hover: Part = {
        "hovertemplate": "<br>".join(lines) + "<extra></extra>",
        "hoverlabel": {"bgcolor": INK},
    }
    return charts.points(a, b, GUIDE, mode="none", customdata=heights[few, few].ravel(), **hover)


def _cells(grid: Floats, heights: Floats, t: Locale) -> Iterator[list[Cell]]:
    for (b, a), height in zip(product(grid, grid), heights.flat, strict=True):
        yield [t.number(a), t.number(b), t.fixed(height)]


def _ridge(lineup: Lineup, ceiling: float, t: Locale) -> Figure:
    across = charts.log_axis(
        t("Strength of a prior centred on the data"), 0.1, 1000 * lineup.trials
    )
    strengths = _along(across)
    heights = log_evidence_towards_data(strengths, *lineup.counts)
    depth = ceiling - heights.min()
    figure = charts.plot(
        [charts.line(strengths, heights, LIKELIHOOD)],
        across,
        charts.axis(t("Log evidence"), (ceiling - 1.05 * depth, ceiling + 0.2 * depth)),
        shapes=[charts.hline(ceiling, GUIDE)],
        annotations=[
            charts.label(
                0.01,
                ceiling,
                t("Ceiling: the maximum likelihood"),
                xref="paper",
                xanchor="left",
                yanchor="bottom",
            )
        ],
    )
    summary = t(
        "From the uniform prior to ever narrower ones, the log evidence rises towards {ceiling}.",
        ceiling=t.aloud.fixed(ceiling),
    )
    return Figure(t("Along the ridge"), figure, summary, size="short")


def _moved(p: ModelParams, row: int, a: float, b: float) -> Changes:
    return {
        name: (*column[:row], float(f"{value:.2g}"), *column[row + 1 :])
        for name, column, value in (("a", p.a, a), ("b", p.b, b))
    }


def handles(p: ModelParams, t: Locale) -> list[Handle]:
    return [
        Handle(f"model-{row}", name, p.a[row], p.b[row], partial(_moved, p, row), along="xy")
        for row, name in enumerate(titles(p, t))
        if p.kind[row] == "beta"
    ]


def snippet(p: ModelParams) -> str:
    return f"""{snippets.opening(p, ["Beta", "max_log_likelihood"])}\
print("log evidence", *result.log_evidence)
if successes + failures > 0:
    print("MLE", successes / (successes + failures))
    print("ceiling", max_log_likelihood(Beta(1, 1), successes, failures))"""


VIEW = View(
    "map",
    N_("Evidence map"),
    controls=panel,
    result=result,
    question=asking(N_("After {data}, which Beta(a, b) has the most evidence?")),
    snippet=snippet,
    presets=[presets.RIDGE, presets.BIASED, presets.NO_FAILURES],
    largest=presets.largest,
    importer=IMPORTER,
    handles=handles,
)
