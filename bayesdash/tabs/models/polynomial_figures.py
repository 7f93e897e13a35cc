"""The figures of the polynomial view: the two fits, and the three ways to choose a degree."""

import math
from dataclasses import replace

import numpy as np

from bayesdash import charts
from bayesdash.charts import ACCENT, DATA, GUIDE, LIKELIHOOD, POSTERIOR, Part, Style
from bayesdash.core import DegreeComparison
from bayesdash.core.checks import Floats
from bayesdash.core.regression import CURVE_SPAN, CURVES
from bayesdash.i18n import Locale
from bayesdash.tab import Figure
from bayesdash.tabs.models.params import ModelParams

# Denser towards the ends, where a polynomial of high degree swings fastest.
_ALONG = (1 - np.cos(np.linspace(0, np.pi, 241))) / 2
_FEW_POINTS = 100
_DOTS = replace(DATA, symbol="circle")
_LEAST_SQUARES = replace(ACCENT, dash="dash", width=2)


def fits(
    fit: DegreeComparison, degree: int, x: Floats, y: Floats, p: ModelParams, t: Locale
) -> Figure:
    low, high = (float(x.min()), float(x.max())) if p.x else CURVE_SPAN
    margin = 0.02 * (high - low) or max(1.0, abs(low) / 100)
    # A fit that passes through the points must be drawn through them.
    grid = np.union1d(
        low - margin + (high - low + 2 * margin) * _ALONG,
        x[: _FEW_POINTS * (len(x) <= _FEW_POINTS)],
    )
    truth = None if p.x else CURVES[p.curve](grid)
    bottom, top = _height(y if truth is None else np.append(y, truth))

    def drawable(values: Floats) -> Floats:
        far = 1000 * (top - bottom)
        return np.clip(np.nan_to_num(values), bottom - far, top + far)

    mean, lower, upper = map(drawable, fit.predict(degree, grid, p.mass))
    band_name = t("{mass} predictive band", mass=t.percent(p.mass))
    traces = [
        charts.band(grid, lower, upper, POSTERIOR, band_name) | {"fillcolor": POSTERIOR.tint(0.13)}
    ]
    if truth is not None:
        traces.append(charts.line(grid, truth, GUIDE, t("True curve")))
    if degree <= fit.highest_unique_degree:
        curve = drawable(fit.least_squares(degree, grid))
        traces.append(charts.line(grid, curve, _LEAST_SQUARES, t("Least squares")))
    traces.append(charts.line(grid, mean, POSTERIOR, t("Bayesian fit")))
    size = 8 if len(x) <= _FEW_POINTS else 5 if len(x) <= 1000 else 3
    traces.append(charts.points(x, y, _DOTS, t("Data"), size))
    x_name, y_name = (charts.plain(name if p.x else "") for name in (p.x_name, p.y_name))
    figure = charts.plot(
        traces,
        charts.axis(x_name or "x", (grid[0], grid[-1])),
        charts.axis(y_name or "y", (bottom, top)),
    )
    summary = t(
        "The data, N = {n}, with the least-squares and the Bayesian polynomial of degree {degree}.",
        n=len(x),
        degree=degree,
    )
    return Figure(t("Degree {degree}", degree=degree), figure, summary)


def _height(y: Floats) -> tuple[float, float]:
    """Round limits with room for the band; the fits have no say, so the axis holds still."""
    spread = float(np.ptp(y)) or max(1.0, abs(float(y[0])) / 10)
    step = charts.ceiling(spread / 8)
    low, high = y.min() - 0.3 * spread, y.max() + 0.3 * spread
    return step * math.floor(low / step), step * math.ceil(high / step)


def criteria(fit: DegreeComparison, drawn: int, t: Locale) -> list[Figure]:
    degrees = np.arange(len(fit.log_evidence), dtype=float)

    def figure(title: str, winner: int | None, traces: list[Part], height: Part) -> Figure:
        ticks = 1 if len(degrees) <= 9 else 2 if len(degrees) <= 15 else 5
        across = charts.axis(t("Degree"), (-0.7, len(degrees) - 0.3), dtick=ticks, tick0=0)
        verdict = (
            t("{criterion}: too few points", criterion=title)
            if winner is None
            else t("{criterion} picks degree {degree}", criterion=title, degree=winner)
        )
        plot = charts.plot(traces, across, height, shapes=[charts.vline(drawn)])
        return Figure(verdict, plot, f"{verdict}.", size="third")

    def scores(values: Floats, winner: int | None, style: Style, name: str) -> list[Part]:
        known = np.isfinite(values)
        marker = {"color": style.colour, "symbol": style.symbol, "size": 6}
        look: Part = {"mode": "lines+markers", "marker": marker}
        stroke = replace(style, dash="solid", width=1.5)
        traces = [charts.line(degrees[known], values[known], stroke, name, **look)]
        return traces + _star(winner, values) if winner is not None and known[winner] else traces

    best, chances = fit.best_by_evidence, fit.probabilities
    bars = [charts.bars(degrees, chances, POSTERIOR, "p(m | D)"), *_star(best, chances)]
    by_bic = scores(fit.bic, fit.best_by_bic, ACCENT, t("BIC (larger is better)"))
    unseen, seen = (
        np.where(e > 0, e, np.nan) for e in (fit.leave_one_out_error, fit.training_error)
    )
    errors = [
        *scores(seen, None, GUIDE, t("Fitted points")),
        *scores(unseen, fit.best_by_leave_one_out, LIKELIHOOD, t("Left-out points")),
    ]
    return [
        figure(t("Evidence"), best, bars, charts.axis("p(m | D)", (0, 1.08))),
        figure("BIC", fit.best_by_bic, by_bic, charts.axis("BIC")),
        figure(t("Leave-one-out"), fit.best_by_leave_one_out, errors, _error_axis(seen, unseen, t)),
    ]


def _star(winner: int, values: Floats) -> list[Part]:
    place = np.array([winner], dtype=float), values[winner : winner + 1]
    return [charts.points(*place, replace(DATA, symbol="star"), size=14, cliponaxis=False)]


def _error_axis(seen: Floats, unseen: Floats, t: Locale) -> Part:
    """Up to a few times the error of a constant: overfitting leaves through the top."""
    reference = np.nan_to_num([seen[0], unseen[0]]).max()
    return charts.axis(t("Root mean square error"), (0, charts.ceiling(2 * reference)))
