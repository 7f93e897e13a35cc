"""The controls of the views of a proportion: counts or a sequence, and the models."""

from collections.abc import Sequence

from bayesdash.i18n import Locale
from bayesdash.tab import Button, Changes, Group, Hint, Importer, Item
from bayesdash.tab.sequences import MOST_OUTCOMES, extended, sample_outcomes
from bayesdash.tables import Outcomes, read_outcomes
from bayesdash.tabs.models.params import MODELS, ModelParams


def panel(p: ModelParams, t: Locale, *question: Group, data: Sequence[Item] = ()) -> list[Group]:
    """`data` are more controls to go with the counts."""
    successes, failures = p.counts
    items: list[Item] = ["successes", "failures", *data]
    if p.sequence:
        counted = {"sequence": "", "successes": successes, "failures": failures}
        items = [
            "sequence",
            Hint(f"N₁ = {t.count(successes)}{t.separator}N₀ = {t.count(failures)}"),
            Button("success", t("Add a success"), lambda: {"sequence": extended(p.sequence, True)}),
            Button(
                "failure", t("Add a failure"), lambda: {"sequence": extended(p.sequence, False)}
            ),
            Button("counts", t("Keep only the counts"), lambda: counted),
        ]
    return [Group(t("Data"), items), *question, Group(t("Models"), [MODELS])]


def _imported(read: Outcomes) -> Changes:
    sequence = read.sequence if len(read.sequence) <= MOST_OUTCOMES else ""
    return {"successes": read.successes, "failures": read.failures, "sequence": sequence}


IMPORTER = Importer(read_outcomes, _imported, sample_outcomes)
