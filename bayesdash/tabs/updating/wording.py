"""Names, phrases, formulas and the table of weights, for any kind of prior."""

import math

from bayesdash.core import Beta, Distribution, Mixture, PointMass, TruncatedBeta
from bayesdash.core.distribution import Region
from bayesdash.core.logit_beta import log_sum
from bayesdash.i18n import Locale
from bayesdash.tab import Cell, Formula, Table
from bayesdash.tab.hypotheses import Hypothesis, describe
from bayesdash.tab.summaries import chance


def name_of(belief: Distribution, t: Locale) -> str:
    return describe(belief, t) if isinstance(belief, Hypothesis) else t("a mixture")


def _weights(mixture: Mixture, t: Locale) -> list[str]:
    logs = list(mixture.log_weights)
    return [chance(log, log_sum(logs[:i] + logs[i + 1 :]), t) for i, log in enumerate(logs)]


def weight_tables(
    prior: Distribution, posterior: Distribution, counts: tuple[int, int], t: Locale
) -> list[Table]:
    """How the data move the weights of a mixture; nothing for any other prior."""
    if not (isinstance(prior, Mixture) and isinstance(posterior, Mixture)):
        return []
    rows: list[list[Cell]] = [
        [name_of(before, t), was, t.exp(before.log_evidence(*counts)), now, name_of(after, t)]
        for before, was, now, after in zip(
            prior.components,
            _weights(prior, t),
            _weights(posterior, t),
            posterior.components,
            strict=True,
        )
    ]
    columns = [t("Component"), t("Prior weight"), t("Evidence"), t("Posterior weight")]
    return [Table(t("Weights"), [*columns, t("Updated component")], rows)]


def held(belief: Distribution, region: Region, mass: float, t: Locale) -> str:
    """The probability in a region, which a point mass on its rim takes past the mass asked for."""
    if not isinstance(belief, Mixture):
        return t.percent(mass)
    inside = sum(math.exp(belief.log_mass(*piece)) for piece in region)
    only_points = all(isinstance(part, PointMass) for _, part in belief.parts)
    certain = only_points and all(
        any(part.log_mass(*piece) == 0 for piece in region) for _, part in belief.parts
    )
    if certain:
        return t.percent(1, exact=True)
    return t.percent(inside if inside > mass + 1e-5 else mass)


def count_range(fewest: int, most: int, t: Locale) -> str:
    return t.count(fewest) if fewest == most else t("{low} to {high}", low=fewest, high=most)


def posterior_formula(
    label: str, prior: Distribution, counts: tuple[int, int], t: Locale
) -> Formula:
    if not isinstance(prior, Beta | TruncatedBeta):
        return Formula(
            label,
            r"p(\theta \mid \mathcal{D}) = \sum_i w_i' \, p_i(\theta \mid \mathcal{D}), \quad"
            r" \allowbreak w_i' = \frac{w_i \, p_i(\mathcal{D})}{p(\mathcal{D})}",
        )
    values: dict[str, str] = {
        "sums": t.join(
            f"{t.given(shape)} + {t.count(n)}"
            for shape, n in zip((prior.a, prior.b), counts, strict=True)
        ),
        "after": name_of(prior.update(*counts), t),
    }
    latex = (
        r"\theta \mid \mathcal{D} \sim \mathrm{Beta}(a+N_1, b+N_0) \allowbreak"
        r" = \mathrm{Beta}(@sums) \allowbreak = @after"
    )
    if isinstance(prior, TruncatedBeta):
        latex = r"\theta \mid \mathcal{D} \sim @after"
    return Formula(label, latex, values)
