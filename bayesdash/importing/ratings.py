"""Counts of 1 to 5 stars for named groups: five columns, or one review a row."""

import re

import numpy as np

from bayesdash.i18n import Message
from bayesdash.importing.data import Ratings
from bayesdash.importing.labels import meanings, names_in, values_of
from bayesdash.importing.limits import GROUPS
from bayesdash.importing.parts import Hints, Parts, assign, candidates, count_hints, name_hints
from bayesdash.importing.reading import LEAVE_OUT, OUT
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.source import reader

_STARS = {str(n): Message("{stars} ★", stars=n) for n in range(1, 6)}
_CASES = {"rating": Message("Stars"), "count": Message("Frequency")}
_LEVEL = re.compile(
    r"(?:ratings?|stars?)?[ _]?([0-9]{1,2}(?:[.,]5)?)[ _-]?(?:[★☆⭐*]|stars?|estrellas?)?"
)


def _level(text: str) -> str | None:
    """The stars that a column's name or a cell speaks of: "4", "4 stars" or "★★★★☆"."""
    if found := _LEVEL.fullmatch(text.lower()):
        return found[1] if found[1] in _STARS else None
    stars = str(text.count("★") + text.count("⭐"))
    return stars if stars in _STARS and not text.strip("★☆⭐") else None


@reader()
def read_ratings(sheet: Worksheet) -> Ratings:
    layouts = ["1 2 3 4 5 name?", "name rating count?"]
    parts = assign(sheet, {"name": Message("Name")} | _STARS | _CASES, layouts, _hints(sheet))
    if column := parts.get("rating"):
        values = values_of(column)
        settled = {value: level for value in values if (level := _level(value))}
        levels = meanings(sheet, column, values, _STARS, {"": OUT}, settled)
        cases = sheet.numbers(parts["count"])[0] if "count" in parts else np.ones(len(levels))
        stars = [cases * (levels == level) for level in _STARS]
    else:
        _ask_about_other_levels(sheet, parts)
        stars = sheet.numbers(*(parts[level] for level in _STARS))
    names, codes = names_in(sheet, parts.get("name"), GROUPS, are_cases="rating" in parts)
    row_word = parts["name"].own_word if names else ""
    return Ratings(names, tuple(sheet.sums(counts, codes) for counts in stars), row_word)


def _ask_about_other_levels(sheet: Worksheet, parts: Parts) -> None:
    """The faces of a die, half stars or a scale of ten must not pass for 1 to 5 stars."""
    unused = [column.name for column in sheet.columns if column not in parts.values()]
    if levels := [name for name in unused if _LEVEL.fullmatch(name.lower())]:
        label = Message(
            "Ratings here are whole stars from 1 to 5, but the file also has counts for "
            "{columns}. Should those be left out?",
            columns=", ".join(levels),
        )
        sheet.reading.ask("levels", label, LEAVE_OUT, None)


def _hints(sheet: Worksheet) -> Hints:
    levels = {column: {level} for column in sheet.columns if (level := _level(column.name))}
    columns = [column for column in candidates(sheet) if column not in levels]
    if levels:
        return levels | name_hints(columns, repeated=False)
    ratings = [column for column in columns if column.part == "rating"]
    ratings = ratings or [c for c in columns if c.part != "name" and all(map(_level, c.values))]
    names = name_hints([column for column in columns if column not in ratings], repeated=True)
    if not (ratings and any(name.repeats for name in names)):  # These may be mean ratings.
        anything = {column: {*_STARS, "rating"} for column in columns if column.is_whole}
        return name_hints(columns, repeated=False) | anything
    return count_hints(sheet, [*ratings, *names]) | names | {c: {"rating"} for c in ratings}
