"""Each row's successes and failures, from whichever parts its columns have."""

import re
from itertools import permutations

import numpy as np

from bayesdash.i18n import Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing.labels import meanings, value_key, values_of
from bayesdash.importing.numerals import Floats
from bayesdash.importing.outcome_words import WORDS, successes_among
from bayesdash.importing.parts import Parts
from bayesdash.importing.reading import IN, LEAVE_OUT, OUT
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Codes, Mask, Variable
from bayesdash.importing.vocabulary import denies

_ORDER_IN_PAIRS = ("good", "event", "rate", "bad", "rest", "total")
_DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_SIDES = {"yes": Message("Success, or the event"), "no": Message("Failure, or no event")}
_RUNNING = {OUT: Message("Yes: use only the last row"), IN: Message("No: add the rows together")}
_SCALES = {"1": Message("Shares: 1 is everyone"), "100": Message("Percentages: 100 is everyone")}


def read_events(sheet: Worksheet, parts: Parts) -> tuple[Floats, Floats]:
    if "outcome" in parts:
        is_success = _successes(sheet, parts["outcome"])
        cases = sheet.numbers(parts["count"])[0] if "count" in parts else np.ones(len(is_success))
        return cases * is_success, cases * ~is_success
    one, other = (parts[part] for part in _ORDER_IN_PAIRS if part in parts)
    first, second = sheet.numbers(one, other, reals=[one] if "rate" in parts else [])
    if "total" not in parts:
        return first, second
    if "rate" in parts:
        first = _from_rates(sheet, one, first.clip(-1, 1000), second)
    label = Message("“{column}” does not fit within the total here.", column=quoted(one.name))
    sheet.ask_about((first > second) | (first < 0), "excess", label, LEAVE_OUT, None)
    return (second - first, first) if "bad" in parts else (first, second - first)


def without_running_totals(sheet: Worksheet, counts: tuple[Floats, Floats], codes: Codes) -> Codes:
    """Rows of one group that only ever grow may each include those above, and must not be added.

    It takes the group of each row that is kept, and returns those of the rows that still are.
    """
    by_group = np.flatnonzero(sheet.keep)[np.argsort(codes, kind="stable")]
    has_next = np.diff(np.sort(codes)) == 0  # These rows are not the last of their group.
    steps = np.diff([each[by_group] for each in counts])[:, has_next]
    if has_next.sum() < 2 or steps.min() < 0 or not steps.sum(axis=0).all():
        return codes
    earlier, kept_before = np.zeros_like(sheet.keep), sheet.keep.copy()
    earlier[by_group[:-1][has_next]] = True
    label = Message("The counts only grow from row to row. Are they running totals?")
    sheet.ask_about(earlier, "running", label, _RUNNING, None)
    return codes[sheet.keep[kept_before]]


def _from_rates(sheet: Worksheet, column: Variable, rates: Floats, totals: Floats) -> Floats:
    def are_whole(counts: Floats) -> bool:
        return bool((abs(counts - counts.round()) < 1e-6)[sheet.keep].all())

    is_bare = column.per_row("%" not in text for text in column.texts) & (rates > 0)
    if is_bare.any():  # 0.5 may be a half, or half of one per cent.
        is_share = are_whole(rates * totals) and not are_whole(rates * totals / 100)
        evident = "1" if is_share and "%" not in column.name else None
        evident = "100" if rates[is_bare].max() > 1 else evident
        label = Message("What are the numbers in “{column}”?", column=quoted(column.name))
        if sheet.reading.ask(f"scale:{column.name}", label, _SCALES, evident) == "100":
            rates = np.where(is_bare, rates / 100, rates)
    if not are_whole(rates * totals):
        sheet.reading.notes.append(Message("Each count is its rate times its total, rounded."))
    return (rates * totals).round()


def _successes(sheet: Worksheet, column: Variable) -> Mask:
    values = values_of(column)
    seen = set(values) - {""}
    levels = sorted(filter(_DECIMAL.fullmatch, seen), key=float)
    rated, evident = {}, {}
    if len(levels) > (2 if column.part == "rating" else 3):
        options = {level: Message("{rating} or more", rating=level) for level in levels[1:]}
        label = Message("Which ratings in “{column}” count as good?", column=quoted(column.name))
        least = sheet.reading.ask(f"least:{column.name}", label, options, None) or levels[1]
        rated = {level: "yes" if float(level) >= float(least) else "no" for level in levels}
    elif len(levels) < 3 and (column.part, seen) != ("rating", {"1"}):
        evident = _usual_meanings(sheet, column, seen)
    # Beside a single value, or if it is common, an empty cell may well mean "no".
    blank = column.per_row(not value for value in values).mean()
    if len(seen) > 1 and blank <= (0.25 if sheet.columns[1:] else 0.5):
        evident[""] = OUT
    is_success: Mask = meanings(sheet, column, values, _SIDES, evident, rated) == "yes"
    if is_success.any() and not rated:
        text = quoted(column.cell(int(is_success.argmax())))
        sheet.reading.notes.append(Message("“{text}” counts as a success.", text=text))
    return is_success


def _usual_meanings(sheet: Worksheet, column: Variable, values: set[str]) -> dict[str, str]:
    successes = successes_among(values)
    if len(values) == 2:
        for one, other in permutations(values):
            if (answer := sheet.reading.answers.get(value_key(column, one))) in _SIDES:
                return {other: "no" if answer == "yes" else "yes"}  # The reader need only name one.
            if denies(other, one):
                successes = {one}
    if successes is None and len(values) > 2:  # A stray value leaves yes and no as they are.
        values = values & WORDS.keys()
        successes = successes_among(values)
    is_one_sided = successes in (set(), values) and len(values) > 1
    if successes is None or is_one_sided or column.part == "bad":
        return {}
    return {value: "yes" if value in successes else "no" for value in values}
