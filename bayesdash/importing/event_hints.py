"""Which columns may hold the successes and failures, by their names and by what they hold."""

from itertools import permutations

import numpy as np

from bayesdash.importing.cells import plain
from bayesdash.importing.outcome_words import WORDS, successes_among
from bayesdash.importing.parts import IGNORE, Hints, candidates, count_hints, name_hints
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Variable
from bayesdash.importing.vocabulary import TRAFFIC, denies, words_in

_ANY_COUNT = frozenset({"good", "bad", "event", "rest", "total"})
_MOST_PAIRED = 20  # Only this many columns are tried in pairs.


def event_hints(sheet: Worksheet, grouped: bool) -> Hints:
    """For a table of cases, or else for one of counts; with names if the data are `grouped`."""
    columns = candidates(sheet)
    counts, outcomes = _count_columns(columns), _outcome_columns(columns, grouped)
    # Two columns of counts outweigh a column of two values, unless its name says that it is one.
    has_pair = sum(len(parts) == 1 for c, parts in counts.items() if c not in outcomes) > 1
    is_named = any(column.part in ("good", "outcome", "rating") for column in outcomes)
    if outcomes and (is_named or not has_pair) and not _surely_has_counts(columns, counts):
        is_sure = len(outcomes) == 1 and not has_pair
        hints = _names_of_cases([c for c in columns if c not in outcomes]) if grouped else {}
        hints |= {c: {"outcome"} if is_sure else {"outcome", "name", IGNORE} for c in outcomes}
        return count_hints(sheet, list(hints)) | hints
    return counts | _names_of_counts(sheet, counts) if grouped else counts


def _surely_has_counts(columns: list[Variable], counts: Hints) -> bool:
    """Counts that happen to be all 0 or 1 look like outcomes, but cases have no column of noes."""
    lists_each_name_once = any(c.part == "name" and not c.repeats for c in columns)
    return {"rest"} in counts.values() or ({"bad"} in counts.values() and lists_each_name_once)


def _names_of_cases(columns: list[Variable]) -> Hints:
    return name_hints(columns, repeated=True) or {c: {"name", IGNORE} for c in columns if c.repeats}


def _names_of_counts(sheet: Worksheet, counts: Hints) -> Hints:
    others = [column for column in candidates(sheet) if column not in counts]
    names = name_hints(others or sheet.columns, repeated=False)
    if len(names) > 1 and any(column.part == "event" for column in counts):
        return {}  # A "y" of "n" beside several traits is a list of experiments.
    first = sheet.columns[0]
    if not names and first.repeats and not first.part:  # The groups may be numbered.
        return {first: counts.get(first, set()) | {"name", IGNORE}}
    return names


def _count_columns(columns: list[Variable]) -> Hints:
    """The parts that the columns may have if the rows hold counts."""
    numeric = [c for c in columns if c.is_numeric and c.part not in ("name", "expected")]
    good = [column for column in numeric if column.part in ("good", "event")]
    bad = [column for column in numeric if column.part == "bad"]
    totals = [column for column in numeric if column.part == "total"]
    named: Hints = {column: {column.part} for column in good + bad + totals if column.part}
    if good and bad:
        cases = good[0].magnitudes + bad[0].magnitudes
        # A larger total includes cases that are neither, such as draws, which may count or not.
        if any((abs(total.magnitudes - cases) > 0).any() for total in totals):
            return named | {column: named[column] | {IGNORE} for column in bad + totals}
        return named
    for yes, no in permutations(numeric[:_MOST_PAIRED], 2):
        if _are_opposites(yes.name, no.name):
            return {yes: {"event"}, no: {"rest"}}
    unknown = [
        c for c in numeric if c.is_whole and c not in named and c.part not in ("rate", "rating")
    ]
    if not totals:
        return named | {column: set(_ANY_COUNT) for column in unknown}
    largest = np.fmax.reduce([total.magnitudes for total in totals])
    within = [column for column in unknown if not (column.magnitudes > largest).any()]
    named |= _rival_totals(totals, [column for column in unknown if column not in within])
    if within and (good or bad):  # Another count within the total is as sensible a choice.
        return named | {column: {"good", "event", IGNORE} for column in within + good + bad}
    if within:
        return named | {column: {"event"} for column in within}
    if good or bad:
        return named
    return named | {column: {"rate"} for column in numeric if column.part == "rate"}


def _rival_totals(totals: list[Variable], larger: list[Variable]) -> Hints:
    """A site counts its traffic in several ways, so "Sessions" is as good a total as "Users"."""
    rivals = [column for column in larger if not column.is_period]
    if rivals and not any(TRAFFIC.isdisjoint(words_in(total.name)) for total in totals):
        return {column: {"total", IGNORE} for column in totals + rivals}
    return {}


def _are_opposites(yes: str, no: str) -> bool:
    """Whether the names are like "heads" and "tails", or "sold" and "not sold"."""
    return (WORDS.get(plain(yes)), WORDS.get(plain(no))) == (True, False) or denies(no, yes)


def _outcome_columns(columns: list[Variable], grouped: bool) -> list[Variable]:
    """The columns that may hold one case's outcome, of the likeliest kind that the table has."""
    likely, two_valued = [], []
    may_name_groups = {c for c in columns if c.repeats and c.part not in _ANY_COUNT}
    for column in columns:
        if column.part == "name" or (grouped and may_name_groups <= {column}):
            continue
        values = {value.removesuffix(".0") for value in column.values}
        may_be_cases = column.repeats or not column.is_numeric
        if column.part in ("outcome", "rating") or (may_be_cases and _are_usual_outcomes(values)):
            likely.append(column)
        elif may_be_cases and len(values) <= 2 and (column.repeats or len(columns) == 2):
            two_valued.append(column)
    two_valued = [column for column in two_valued if column.part == "good" or not column.is_numeric]
    return likely or two_valued or (columns if len(columns) == 1 else [])


def _are_usual_outcomes(values: set[str]) -> bool:
    is_claim_and_denial = len(values) == 2 and any(denies(*pair) for pair in permutations(values))
    return is_claim_and_denial or successes_among(values, typed=True) is not None
