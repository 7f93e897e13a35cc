"""Successes and failures: of one coin, or of named groups such as sellers."""

import numpy as np

from bayesdash.i18n import Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing.data import Groups, Trials
from bayesdash.importing.event_hints import event_hints
from bayesdash.importing.events import read_events, without_running_totals
from bayesdash.importing.labels import names_in
from bayesdash.importing.limits import GROUPS
from bayesdash.importing.parts import Hints, Parts, assign
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.source import reader
from bayesdash.importing.vocabulary import part_of, subject, words_in

_CASES = {"rate": Message("Rate"), "outcome": Message("Outcome"), "count": Message("Frequency")}
_TRIALS = {"good": Message("Successes"), "bad": Message("Failures"), "total": Message("Trials")}
_GROUPS = {"name": Message("Name"), "good": Message("Good ones"), "bad": Message("Bad ones")}
_GROUPS |= {"event": Message("Events"), "rest": Message("The others"), "total": Message("Total")}
_PAIRS = ["good bad", "good total", "bad total", "rate total"]
_WAYS = {"higher": Message("Higher is better"), "lower": Message("Lower is better")}
_EXPORTED = {"higher": "higher", "mas alto": "higher", "lower": "lower", "mas bajo": "lower"}


@reader()
def read_outcomes(sheet: Worksheet) -> Trials:
    parts = assign(sheet, _TRIALS | _CASES, [*_PAIRS, "outcome count?"], _trial_hints(sheet))
    successes, failures = read_events(sheet, parts)
    sequence = ""
    if "outcome" not in parts:
        one_group = np.zeros(sheet.keep.sum(), np.int32)
        without_running_totals(sheet, (successes, failures), one_group)
    elif "count" not in parts:
        digits = successes[sheet.keep].astype(np.uint8) + ord("0")
        sequence = digits.tobytes().decode()
    return Trials(sheet.total(successes), sheet.total(failures), sequence)


def _trial_hints(sheet: Worksheet) -> Hints:
    """Trials have only successes and failures, so an event must be one or the other."""
    hints = event_hints(sheet, grouped=False)
    has_rest = {"rest"} in hints.values()
    for column, parts in hints.items():
        if parts == {"rest"}:
            hints[column] = {"bad"}
        elif parts == {"event"}:  # An unknown event may be what the reader calls a failure.
            is_success = has_rest or column.part or column.name.lower() == "heads"
            hints[column] = {"good"} if is_success else {"good", "bad"}
    return hints


@reader()
def read_groups(sheet: Worksheet) -> Groups:
    pairs = [*_PAIRS, "good rest", "event rest", "event total"]
    layouts = [*(f"{pair} name?" for pair in pairs), "name outcome count?"]
    parts = assign(sheet, _GROUPS | _CASES, layouts, event_hints(sheet, grouped=True))
    positive, negative = read_events(sheet, parts)
    names, codes = names_in(sheet, parts.get("name"), GROUPS, are_cases="outcome" in parts)
    if "outcome" not in parts:
        codes = without_running_totals(sheet, (positive, negative), codes)
    counted = next((parts[p] for p in ("event", "rate", "outcome", "good") if p in parts), None)
    event = counted.own_word if counted else ""
    label = Message("Is a higher or a lower rate better?")
    if event:
        label = Message("Is a higher or a lower rate of “{event}” better?", event=quoted(event))
    is_lower = sheet.reading.ask(f"better:{event}", label, _WAYS, _better(sheet, parts)) == "lower"
    row_word = parts["name"].own_word if names else ""
    counts = sheet.sums(positive, codes), sheet.sums(negative, codes)
    return Groups(names, *counts, "lower" if is_lower else "higher", row_word, event)


def _better(sheet: Worksheet, parts: Parts) -> str | None:
    """Which way is better, if the file or the parts that the reader gave say so."""
    for column in sheet.columns:  # An exported table has a column for it.
        if words_in(column.name)[:1] in (["better"], ["mejor"]) and len(column.values) == 1:
            return _EXPORTED.get(min(column.values))
    if "good" in parts or "bad" in parts:
        return "higher"
    column = parts.get("outcome") or parts.get("event") or parts["rate"]
    if any(key.startswith("value:") and not key.endswith(":") for key in sheet.reading.answers):
        return None  # The event that the reader named may be a good one or a bad one.
    part = part_of(subject(column.name))
    if part == "outcome" and {"good", "bad"} <= set(map(part_of, column.values)):
        is_test = any(value.startswith("pos") for value in column.values)  # It may be bad news.
        return None if is_test and parts["name"].own_word else "higher"
    return "higher" if part in ("good", "rating") else None
