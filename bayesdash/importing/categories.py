"""Counts of named categories: one label a row, a label and its count, or a column for each."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from bayesdash.i18n import InputError, Message
from bayesdash.importing.data import Categories
from bayesdash.importing.labels import names_in
from bayesdash.importing.limits import CATEGORIES
from bayesdash.importing.numerals import parse
from bayesdash.importing.parts import IGNORE, OWN, Hints, Parts, assign, candidates, count_hints
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.source import reader
from bayesdash.importing.totals import CHANCE_SUM
from bayesdash.importing.variable import Variable
from bayesdash.importing.vocabulary import words_in

_PARTS = {"name": Message("Category"), "count": Message("Count"), OWN: Message("Its own count")}
_EXTRAS = {"alpha": Message("Prior α"), "expected": Message("Expected")}
_LABELS = ("name", "label", "outcome", "rating")
_DIE = {"face", "side", "roll", "die", "dice", "cara", "dado"}


@reader(open_ended=True)
def read_categories(sheet: Worksheet) -> Categories:
    layouts = ["name", "count name? alpha? expected?", OWN]
    parts = assign(sheet, _PARTS | _EXTRAS, layouts, _hints(sheet))
    if OWN in parts:
        return _with_unseen_faces(sheet, _from_columns(sheet), parts)
    categories = _from_rows(sheet, parts)
    lists_all = categories.alpha or categories.expected or sheet.is_exported
    return categories if lists_all else _with_unseen_faces(sheet, categories, parts)


def _from_columns(sheet: Worksheet) -> Categories:
    own = list(compress(sheet.columns, (part.answer == OWN for part in sheet.reading.parts)))
    CATEGORIES.check(len(own))
    names = tuple(column.name if column.is_named else "" for column in own)
    return Categories(names, tuple(map(sheet.total, sheet.numbers(*own))))


def _from_rows(sheet: Worksheet, parts: Parts) -> Categories:
    extras = {part: parts[part] for part in _EXTRAS if part in parts}
    counts, reals = np.ones(len(sheet.rows)), []
    if "count" in parts:
        counts, *reals = sheet.numbers(parts["count"], *extras.values(), reals=extras.values())
    names, codes = names_in(sheet, parts.get("name"), CATEGORIES, are_cases="count" not in parts)
    sums = sheet.sums(counts, codes)
    if extras and len(sums) < sheet.keep.sum():
        raise InputError("With a prior or expected proportions, each category needs one row.")
    lists = {part: tuple(x[sheet.keep].tolist()) for part, x in zip(extras, reals, strict=True)}
    return Categories(names or ("",) * len(sums), sums, **lists)


def _with_unseen_faces(sheet: Worksheet, categories: Categories, parts: Parts) -> Categories:
    """Numbered categories are put in order, with any that could have come up and did not."""
    numbers = parse(list(categories.names), ".")
    if not np.isin(numbers, range(10_000)).all():
        return categories
    faces = _ask_faces(sheet, sorted(set(map(int, numbers))), parts)
    counts = tuple(int(np.dot(numbers == face, categories.counts)) for face in faces)
    return Categories(tuple(map(str, faces)), counts)


def _ask_faces(sheet: Worksheet, seen: list[int], parts: Parts) -> Sequence[int]:
    """A face that never came up is still a face of the die."""
    low, high = seen[0], seen[-1]
    spans = [(low, high), *((min(low, 1), max(high, top)) for top in (1, 5, 6, 10))]
    wider = {f"{a} {b}": range(a, b + 1) for a, b in spans if len(seen) <= b - a < CATEGORIES.most}
    options = {"seen": Message("Only those in the file")}
    for key, faces in wider.items():
        options[key] = Message("From {low} to {high}", low=faces[0], high=faces[-1])
    # Where the numbers run across the top, the corner may say what they are.
    headings = [parts["name"]] if "name" in parts else sheet.columns
    evident = None if wider and _may_lack_faces(seen, headings) else "seen"
    listed = ", ".join(map(str, seen))
    label = Message("The file has {seen}. Which could have come up?", seen=listed)
    return wider.get(sheet.reading.ask("unseen", label, options, evident) or "seen", seen)


def _may_lack_faces(seen: list[int], headings: Sequence[Variable]) -> bool:
    low, high = seen[0], seen[-1]
    has_gap = high - low >= len(seen)
    is_die = any(not _DIE.isdisjoint(words_in(column.name)) for column in headings)
    are_stars = any(column.part == "rating" for column in headings)
    may_lack_six = (is_die and high < 6) or ((low, high) == (1, 5) and not are_stars)
    return has_gap or 1 < low < 6 or may_lack_six


def _hints(sheet: Worksheet) -> Hints:
    extras = {c: {c.part} for c in sheet.columns if c.part and c.part in _EXTRAS and c.is_numeric}
    columns = [column for column in candidates(sheet) if column not in extras]
    whole = [column for column in columns if column.is_whole and column.part != "rate"]
    if len(sheet.rows) == 1 and len(whole) > 1 and not extras:
        return _one_row_hints(whole)
    counts = [column for column in columns if column.part == "count" and column.is_numeric]
    if not counts and len(whole) < 3:
        counts = [column for column in whole if column.part == "total"]
    labels = [column for column in columns if not column.is_numeric or column.part in _LABELS]
    varying = [column for column in labels if column.varies]
    labels = varying if varying or counts else labels
    unknown = [column for column in whole if column not in labels and column not in counts]
    if counts:
        return _tally_hints(sheet, counts, labels, unknown, extras) | extras
    return extras | _hints_without_counts(sheet, columns, labels, unknown)


def _one_row_hints(whole: list[Variable]) -> Hints:
    """Each category has a column, but a year or the sum of the others may be no category."""
    own = [column for column in whole if column.part != "total"] or whole
    half = sum(column.magnitudes[0] for column in own if not column.is_period) / 2
    sums = [c for c in own if len(own) > 2 and c.magnitudes[0] == half >= CHANCE_SUM]
    return {c: {OWN, IGNORE} if c.is_period or c in sums else {OWN} for c in own}


def _tally_hints(
    sheet: Worksheet,
    counts: list[Variable],
    labels: list[Variable],
    unknown: list[Variable],
    extras: Hints,
) -> Hints:
    """Some columns are named as counts, so the categories should differ from row to row."""
    distinct = [column for column in labels if not column.repeats] or labels
    numbered = [column for column in sheet.columns if column in unknown or column.is_serial]
    found = [column for column in distinct if column.part in _LABELS] or distinct or numbered
    names = [column for column in found if column not in counts and column not in extras]
    is_sure = not any(column.repeats for column in names)
    is_sure |= count_hints(sheet, names).get(counts[0]) == {"count"}
    hints = {column: {"count"} if is_sure else {"count", IGNORE} for column in counts}
    return hints | {column: {"name"} for column in names}


def _hints_without_counts(
    sheet: Worksheet, columns: list[Variable], labels: list[Variable], unknown: list[Variable]
) -> Hints:
    """No column is named as a count, so `unknown` numbers may be counts or be observations."""
    if repeating := [column for column in labels if column.repeats]:
        observed = [*repeating, *filter(_seems_observed, unknown)]
        return count_hints(sheet, repeating) | {column: {"name"} for column in observed}
    if len(unknown) == 1:
        (numbers,) = unknown
        if labels and (not numbers.repeats or labels[0].is_numeric):
            may_be_shares = numbers.magnitudes.sum() == 100
            hints = {numbers: {"count", IGNORE} if may_be_shares else {"count"}}
            return hints | {column: {"name"} for column in labels}
        if len(columns) == 1 and _seems_observed(numbers):
            return {numbers: {"name"}}
    names = labels or [column for column in sheet.columns if column.is_serial]
    anything = {"name", "count", OWN} if len(unknown) > 1 else {"name", "count"}
    return {column: {"name", IGNORE} for column in names} | dict.fromkeys(unknown, anything)


def _seems_observed(column: Variable) -> bool:
    """Many rows of few numbers are the rolls of a die, and not its counts."""
    return len(column.codes) >= max(13, 2 * len(column.values))
