"""Three ways to choose a degree, side by side: the evidence, BIC and cross-validation."""

from dataclasses import replace

import numpy as np

from bayesdash import charts
from bayesdash.charts import ACCENT, DATA, GUIDE, LIKELIHOOD, POSTERIOR, Part, Style
from bayesdash.charts.parts import Series
from bayesdash.core import DegreeComparison, Floats
from bayesdash.i18n import Locale
from bayesdash.tabkit import Figure

FEWEST_TO_CHOOSE = 3
_LEFT_OUT = replace(LIKELIHOOD, dash="solid")


def criteria(fit: DegreeComparison, drawn: int, n: int, t: Locale) -> list[Figure]:
    """A star marks each criterion's winner, and a rule the degree that is drawn."""
    degrees = np.arange(len(fit.log_evidence), dtype=float)
    ticks = 1 if len(degrees) <= 9 else 2 if len(degrees) <= 15 else 5
    across = charts.axis(t("Degree"), (-0.7, len(degrees) - 0.3), dtick=ticks, tick0=0)

    def figure(name: str, winner: int | None, traces: list[Part], y: Part, summary: str) -> Figure:
        title = (
            t("{criterion}: too few points", criterion=name)
            if winner is None or n < FEWEST_TO_CHOOSE
            else t("{criterion}: degree {degree}", criterion=name, degree=winner)
        )
        plot = charts.plot(traces, across, y, shapes=[charts.vline(drawn)])
        plot["series"] = lambda: (
            Series(trace["name"], y["title"]["text"], trace["x"], trace["y"])
            for trace in traces
            if trace["name"]
        )
        return Figure(title, plot, summary, size="third")

    def scores(values: Floats, winner: int | None, style: Style, name: str) -> list[Part]:
        known = np.isfinite(values)
        marker = {"color": style.colour, "symbol": style.symbol, "size": 6}
        look: Part = {"mode": "lines+markers", "marker": marker, "showlegend": False}
        traces = [
            charts.line(degrees[known], values[known], replace(style, width=1.5), name, **look)
        ]
        return traces + _star(winner, values) if winner is not None and known[winner] else traces

    best, chances = fit.best_by_evidence, fit.probabilities
    unseen, seen = fit.leave_one_out_error, fit.training_error
    # The axis ends at twice the error of a constant, so overfitting leaves through the top.
    most = charts.ceiling(2 * np.fmax(seen[0], unseen[0]))
    known = fit.bic[np.isfinite(fit.bic)].tolist() or [0.0]
    return [
        figure(
            t("Evidence"),
            best,
            [
                charts.bars(degrees, chances, POSTERIOR, t("Evidence"), showlegend=False),
                *_star(best, chances),
            ],
            charts.axis("p(m | D)", (0, 1.08)),
            t("A star marks the winner, and an upright line marks the degree that is drawn."),
        ),
        figure(
            "BIC",
            fit.best_by_bic,
            scores(fit.bic, fit.best_by_bic, replace(ACCENT, dash="solid"), "BIC"),
            charts.axis("BIC", charts.round_span(min(known), max(known))),
            t("BIC is the best fit less a penalty for each coefficient. Larger is better."),
        ),
        figure(
            t("Cross-validation"),
            fit.best_by_leave_one_out,
            scores(seen, None, GUIDE, t("Error on fitted points"))
            + scores(unseen, fit.best_by_leave_one_out, _LEFT_OUT, t("Error on left-out points")),
            charts.axis(t("Root mean square error"), (0, most)),
            t("Diamonds show the error on left-out points, and crosses that on fitted points."),
        ),
    ]


def _star(winner: int, values: Floats) -> list[Part]:
    place = np.array([winner], dtype=float), values[winner : winner + 1]
    return [charts.points(*place, replace(DATA, symbol="star"), size=14, cliponaxis=False)]
