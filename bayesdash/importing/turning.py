"""Tables that run sideways, with a column for each group and a row for each count."""

from itertools import zip_longest
from typing import Any

from bayesdash.i18n import Message
from bayesdash.importing.cells import Cells, clean, is_number
from bayesdash.importing.header import Head
from bayesdash.importing.reading import Reading
from bayesdash.importing.vocabulary import TOTALS, denies, is_result, part_of, words_in

_WAYS = {"down": Message("Down the rows"), "across": Message("Across: turn the table")}
_COUNTS = {"good", "bad", "total", "rate", "event"}
_MOST_COUNTS = 9


def runs_across(names: Cells, body: Head, reading: Reading[Any]) -> bool:
    evident = _evident_way(names, body)
    label = Message("Which way do the data run?")
    if evident is None:
        label = Message(
            "Both the first row and the first column seem to name counts. Which way do the data "
            "run?"
        )
    return reading.ask("turned", label, _WAYS, evident) == "across"


def turned(names: Cells, body: Head) -> tuple[Cells, Head]:
    """The first column as the names, and the other columns as rows."""
    # The corner is dropped, because it does not name what the columns were.
    top = [["", *names[1:]]] if any(names) else []
    first, *others = map(list, zip_longest(*top, *body.values(), fillvalue=""))
    return list(map(clean, first)), dict(enumerate(others or [[]], 2))


def _evident_way(names: Cells, body: Head) -> str | None:
    """Across if only the first column names counts, and None if the first row does so too."""
    labels = [row[0] for row in body.values()]
    all_have_numbers = all(any(map(is_number, row)) for row in body.values())
    may_list_counts = all_have_numbers and len(set(labels)) == len(labels) <= _MOST_COUNTS
    if not may_list_counts or any(map(is_result, names)):
        return "down"
    counts = [label for label in labels if part_of(label) in _COUNTS]
    has_pair = len(set(map(part_of, counts))) > 1
    has_pair |= any(denies(one, other) for one in labels for other in labels)
    if {"good", "bad"}.isdisjoint(map(part_of, names[1:])):
        return "across" if has_pair else "down"
    # A row called "Total", or a group called "N", is no sign of a table that runs across.
    is_hinted = any(len(label) > 1 and TOTALS.isdisjoint(words_in(label)) for label in counts)
    return None if has_pair or is_hinted else "down"
