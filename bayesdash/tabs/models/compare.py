"""Which model do the data favour? Bayes' rule over models, as prior × evidence ∝ posterior."""

import math
from collections.abc import Iterator

import numpy as np

from bayesdash import charts
from bayesdash.charts import INK, LIKELIHOOD, POSTERIOR, PRIOR, Part
from bayesdash.charts.style import GRID
from bayesdash.core import Beta, PointMass, bic
from bayesdash.i18n import N_, Locale
from bayesdash.tab import Cell, Figure, Formula, Result, Table, View
from bayesdash.tabs.models import presets
from bayesdash.tabs.models.lineup import Lineup, code, largest
from bayesdash.tabs.models.panel import IMPORTER, panel
from bayesdash.tabs.models.params import ModelParams

_COLUMN_STEP = 1.12
_ROOMY = 4
_LONGEST_LABEL = 13
_NO_CHANGE = 1e-9
_STRENGTHS = (
    (3, N_("barely worth a mention")),
    (10, N_("moderate")),
    (30, N_("strong")),
    (100, N_("very strong")),
    (math.inf, N_("decisive")),
)


def result(p: ModelParams, t: Locale) -> Result:
    lineup = Lineup(p, t)
    shares = "; ".join(f"{lineup.names[i]}: {lineup.percent(i)}" for i in lineup.ranking[:3])
    factors = (
        [lineup.full_name(i), lineup.prior(i), lineup.evidence(i), lineup.posterior(i)]
        for i in lineup.indices
    )
    figure = Figure(
        t("Bayes' rule for models"),
        _bayes_rule(lineup, t),
        t(
            "Prior times evidence gives each model's posterior probability. {shares}.",
            shares=shares,
        ),
        size="tall" if len(lineup.models) > _ROOMY else "normal",
        numbers=Table(
            t("Bayes' rule for models"), [t("Model"), "p(m)", "p(D | m)", "p(m | D)"], factors
        ),
    )
    columns = [t("Model"), "p(m)", t("Log evidence"), "BIC", "p(m | D)"]
    tables = [Table(t("The models"), columns, _model_rows(lineup, t))]
    if lineup.possible:
        tables.append(_odds_table(lineup, t))
    if len(lineup.models) > 2:
        tables.append(_every_pair(lineup, t))
    return Result(
        verdict(lineup, t), [figure], tables, _formulas(lineup, t), lineup.impossibilities()
    )


def verdict(lineup: Lineup, t: Locale) -> str:
    if not lineup.possible:
        return lineup.nothing_fits()
    if not lineup.trials:
        return t("With no data yet, every model keeps its prior probability.")
    best, rival = lineup.ranking[:2]
    log_factor = lineup.log_bayes_factor(best, rival)
    words = {"best": lineup.names[best], "rival": lineup.names[rival], "p": lineup.percent(best)}
    if lineup.log_probabilities[rival] == -math.inf:
        return t("“{best}” is the only model left, so its probability is {p}.", **words)
    if len(lineup.best) > 1:
        return t("“{best}” and “{rival}” tie as the most probable model, at {p} each.", **words)
    if log_factor > -_NO_CHANGE:
        return t(
            "“{best}” is the most probable model ({p}): the data multiply its odds against "
            "“{rival}” by {factor}.",
            factor=t.exp(log_factor),
            **words,
        )
    return t(
        "“{best}” is still the most probable model ({p}), although the data divide its odds "
        "against “{rival}” by {factor}.",
        factor=t.exp(-log_factor),
        **words,
    )


def _bayes_rule(lineup: Lineup, t: Locale) -> Part:
    """A row for each model and a column for each factor, on one pair of axes to draw quickly."""
    n = len(lineup.models)
    rows, starts = np.arange(n), _COLUMN_STEP * np.arange(3)
    most = lineup.log_evidence.max()
    relative = np.exp(lineup.log_evidence - most) if most > -math.inf else np.zeros(n)

    def evidence(i: int) -> str:
        """Only the power of ten, once the whole number would not fit on its bar."""
        text = lineup.evidence(i)
        return (
            text
            if len(text) <= _LONGEST_LABEL or lineup.log_evidence[i] > -1
            else "∼" + text.rpartition("×")[2]
        )

    columns = (
        (
            PRIOR,
            t("Prior"),
            lineup.priors,
            lambda i: t.percent(float(lineup.priors[i]), exact=True),
        ),
        (LIKELIHOOD, t("Evidence, relative to the largest"), relative, evidence),
        (POSTERIOR, t("Posterior"), lineup.probabilities, lineup.percent),
    )
    width, font = 0.42, {} if n <= _ROOMY else {"size": 11}
    lying: Part = {"orientation": "h", "width": width, "hoverinfo": "skip", "hovertemplate": ""}
    tracks = {"base": np.repeat(starts, n).tolist(), "marker": {"color": GRID}}
    traces = [charts.bars(np.ones(3 * n), np.tile(rows, 3), PRIOR, **lying, **tracks)]
    for start, (style, name, lengths, text) in zip(starts.tolist(), columns, strict=True):
        labels: Part = {
            "text": [charts.plain(text(i)) for i in lineup.indices],
            "textposition": ["inside" if length > 0.5 else "outside" for length in lengths],
            "textfont": font,
            "outsidetextfont": {"color": INK},
            "textangle": 0,
            "constraintext": "none",
            "cliponaxis": False,
        }
        traces.append(charts.bars(lengths, rows, style, name, 1, base=start, **lying, **labels))
    titles = [f"{i + 1}. {charts.plain(lineup.full_name(i), 48)}" for i in lineup.indices]
    for i in lineup.best if lineup.trials else ():
        titles[i] = f"<b>{titles[i]} ★ MAP</b>"
    above: Part = {"mode": "text", "text": titles, "textposition": "top right", "cliponaxis": False}
    quiet: Part = {"hoverinfo": "skip", "hovertemplate": "", "textfont": font}
    traces.append(charts.points(np.zeros(n), rows - width / 2 - 0.03, PRIOR, **above, **quiet))
    headings = ["p(m)", "× p(D | m)", "∝ p(m | D)"]
    across = {"tickvals": (starts + 0.5).tolist(), "ticktext": headings, "side": "top"}
    across |= {"showline": False, "ticks": ""}
    return charts.plot(
        traces,
        charts.axis("", (0, starts[-1] + 1), showgrid=False, tickangle=0, **across),
        charts.axis("", (n - 0.65, -0.62 if n <= _ROOMY else -0.85), visible=False),
        barmode="overlay",
        margin={"l": 12, "r": 12, "t": 32, "b": 4},
    )


def _model_rows(lineup: Lineup, t: Locale) -> Iterator[list[Cell]]:
    for i, model in enumerate(lineup.models):
        score = bic(model, lineup.successes, lineup.failures)
        yield [
            lineup.full_name(i),
            lineup.prior(i),
            t.fixed(lineup.log_evidence[i]),
            None if math.isnan(score) else t.fixed(score),
            lineup.posterior(i),
        ]


def _odds_table(lineup: Lineup, t: Locale) -> Table:
    best, *others = lineup.ranking
    rows = []
    for other in others:
        log_factor = lineup.log_bayes_factor(best, other)
        share = lineup.priors[other]
        log_before = math.log(lineup.priors[best]) - (math.log(share) if share else -math.inf)
        before, after = t.exp(log_before), t.exp(log_before + log_factor)
        strength = next(word for limit, word in _STRENGTHS if abs(log_factor) <= math.log(limit))
        rows.append([lineup.names[other], before, t.exp(log_factor), after, t(strength)])
    return Table(
        t("How the data change the odds on “{name}”", name=lineup.names[best]),
        [t("Against"), t("Prior odds"), t("× Bayes factor"), t("= Posterior odds"), t("Change")],
        rows,
    )


def _every_pair(lineup: Lineup, t: Locale) -> Table:
    rows = (
        [name, *(lineup.bayes_factor(i, j) for j in lineup.indices)]
        for i, name in enumerate(lineup.names)
    )
    return Table(t("Bayes factors, row against column"), [t("Model"), *lineup.names], rows)


def _formulas(lineup: Lineup, t: Locale) -> list[Formula]:
    counts = {"n": lineup.trials, "ones": lineup.successes, "zeros": lineup.failures}
    formulas = []
    best, rival = lineup.ranking[:2]
    for i in sorted((best, rival)):
        model = lineup.models[i]
        values: dict[str, str] = {name: t.count(value) for name, value in counts.items()}
        if isinstance(model, PointMass):
            factor = r"{@theta}^{@ones} \allowbreak (1 - @theta)^{@zeros}"
            values["theta"] = t.given(model.theta)
        else:
            factor = r"\frac{B(@after)}{B(@before)}"
            shapes = (model.a + lineup.successes, model.b + lineup.failures)
            values["after"] = t.join(map(t.given, shapes))
            values["before"] = t.join(map(t.given, (model.a, model.b)))
            if not isinstance(model, Beta):
                factor += r"\allowbreak \cdot \frac{@kept}{@had}"
                values["kept"] = lineup.from_log(model.update(*lineup.counts).log_share)
                values["had"] = lineup.from_log(model.log_share)
        latex = rf"p(D \mid m) = \binom{{@n}}{{@ones}} \allowbreak {factor} \allowbreak = @value"
        label = t("Evidence for “{name}”", name=lineup.names[i])
        formulas.append(Formula(label, latex, values | {"value": lineup.evidence(i)}))
    if lineup.possible:
        formulas.append(
            Formula(
                t("Posterior probability of “{name}”", name=lineup.names[best]),
                r"p(m \mid D) = \frac{p(D \mid m)\,p(m)}{\sum_{j} p(D \mid j)\,p(j)} \allowbreak"
                r"= \frac{@evidence \cdot @prior}{@total} \allowbreak = @value",
                {
                    "evidence": lineup.evidence(best),
                    "prior": lineup.prior(best),
                    "total": lineup.from_log(lineup.log_total_evidence),
                    "value": lineup.posterior(best),
                },
            )
        )
    return formulas


def snippet(p: ModelParams) -> str:
    return code(p) + (
        'print("log evidence", *result.log_evidence)\n'
        'print("posterior probability", *result.probabilities)\n'
    )


VIEW = View(
    "compare",
    N_("Compare"),
    controls=panel,
    result=result,
    snippet=snippet,
    presets=[
        presets.BIASED,
        presets.NEARLY_EVEN,
        presets.THREE_BELIEFS,
        presets.ONE_SIDED,
        presets.TRICK_COIN,
    ],
    largest=largest,
    importer=IMPORTER,
)
