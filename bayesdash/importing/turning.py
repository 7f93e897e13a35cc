"""Tables that run sideways, with a column for each group and a row for each count."""

from itertools import zip_longest
from typing import Any

from bayesdash.i18n import Message
from bayesdash.importing.cells import Cells, clean, is_number
from bayesdash.importing.header import Head
from bayesdash.importing.reading import Reading
from bayesdash.importing.vocabulary import denies, part_of

_WAYS = {"down": Message("Down the rows"), "across": Message("Across: turn the table")}
_COUNTS = {"good", "bad", "total", "rate", "event"}
_MOST_COUNTS = 9


def runs_across(names: Cells, body: Head, reading: Reading[Any]) -> bool:
    label = Message("Which way do the data run?")
    return reading.ask("turned", label, _WAYS, _evident_way(names, body)) == "across"


def turned(names: Cells, body: Head) -> tuple[Cells, Head]:
    """The first column as the names, and the other columns as rows."""
    # The corner is dropped, because it does not name what the columns were.
    top = [["", *names[1:]]] if any(names) else []
    first, *others = map(list, zip_longest(*top, *body.values(), fillvalue=""))
    return list(map(clean, first)), dict(enumerate(others or [[]], 2))


def _evident_way(names: Cells, body: Head) -> str | None:
    """Across if the first column names the counts, and the first row does not."""
    labels = [row[0] for row in body.values()]
    all_have_numbers = all(any(map(is_number, row)) for row in body.values())
    if not (all_have_numbers and len(set(labels)) == len(labels) <= _MOST_COUNTS):
        return "down"
    has_pair = len(set(map(part_of, labels)) & _COUNTS) > 1
    has_pair |= any(denies(one, other) for one in labels for other in labels)
    return "across" if has_pair and {"good", "bad"}.isdisjoint(map(part_of, names[1:])) else "down"
