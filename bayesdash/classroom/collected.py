"""What a class has collected, as the parameters of an ordinary view."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bayesdash.classroom import addresses
from bayesdash.classroom.steps import CollectStep, GroupsStep, OutcomesStep
from bayesdash.tabkit import Column
from bayesdash.tabkit.trials import MOST_OUTCOMES

Values = tuple[int | str, ...]

_UNIFORM = {
    "updating": "/updating?view=posterior&a=1&b=1",
    "dirichlet": "/dirichlet?view=categories",
    "sellers": "/sellers?view=pair&a=1&b=1&goal=higher",
}
_VIEWS_OF_A_SEQUENCE = {("updating", "steps"), ("models", "sequence")}


class Answer(NamedTuple):
    """All that one student has said in one vote. The group matters only in a step of groups."""

    seat: int
    group: int
    values: Values


def counts_of(step: CollectStep, answers: Sequence[Answer]) -> list[int]:
    found = Counter(value for answer in answers for value in answer.values)
    return [found[option] for option in range(len(step.options))]


def counts_by_group(step: GroupsStep, answers: Sequence[Answer]) -> list[list[int]]:
    return [counts_of(step, [each for each in answers if each.group == group]) for group in (0, 1)]


def with_data(view: str, step: CollectStep, answers: Sequence[Answer]) -> str:
    """The view's address with these answers as its data. No view means a uniform prior."""
    view = view or _UNIFORM[step.tabs[0]]
    if isinstance(step, OutcomesStep):
        texts = _outcomes(view, step, answers)
    elif isinstance(step, GroupsStep):
        positive, negative = zip(*counts_by_group(step, answers), strict=True)
        texts = _columns(names=step.groups, positive=positive, negative=negative)
    else:
        texts = _columns(names=step.options, counts=counts_of(step, answers))
    return addresses.changed(view, texts)


def _columns(**columns: Sequence[object]) -> dict[str, str]:
    return {name: Column.join([*map(str, cells)]) for name, cells in columns.items()}


def _outcomes(view: str, step: OutcomesStep, answers: Sequence[Answer]) -> dict[str, str]:
    successes, failures = counts_of(step, answers)
    texts = {"successes": str(successes), "failures": str(failures)}
    tab, sequence = addresses.tab_of(view), ""
    is_ordered = (tab, addresses.texts_of(view).get("view")) in _VIEWS_OF_A_SEQUENCE
    if is_ordered and successes + failures <= MOST_OUTCOMES:
        sequence = "".join("0" if value else "1" for answer in answers for value in answer.values)
    if tab == "updating":
        texts["data"] = "sequence" if sequence else "counts"
    if sequence or "sequence" in addresses.texts_of(view):
        texts["sequence"] = sequence
    return texts
