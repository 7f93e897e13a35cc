"""Columns of labels: the names that they hold, and what each of their few values means."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from bayesdash.i18n import Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing import limits, numerals
from bayesdash.importing.cells import clean, is_missing, plain
from bayesdash.importing.reading import LEAVE_OUT, OUT, Options
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Codes, Variable

Named = tuple[tuple[str, ...], Codes]  # The distinct names, and which one each kept row has.
_NAMELESS = {"above": Message("Give each the name above it"), "own": Message("Keep them apart")}
_SPELLINGS = {"same": Message("They are the same"), "apart": Message("Keep them apart")}
_REPEATS = {"add": Message("Add them together"), "apart": Message("Keep them apart")}


def names_in(
    sheet: Worksheet, column: Variable | None, limit: limits.Limit, are_cases: bool
) -> Named:
    """Where rows `are_cases`, such as visits, names are expected to repeat."""
    rows = np.arange(sheet.keep.sum(), dtype=np.int32)
    names, codes = tuple[str, ...](), rows
    if column:
        limit.check(len(column.texts) // 10)  # No real file spells each name in ten ways.
        names, codes = _merged(sheet, *_filled(sheet, column, are_cases), are_cases)
    if 0 < len(names) < len(codes) and not are_cases:
        uses = np.bincount(codes)
        label = Message("Several rows are named “{name}”.", name=quoted(names[uses.argmax()]))
        # The days of one variant add up, but its goals may each count the same visitors.
        traits = {c for c in sheet.columns if c.varies and not (c.is_numeric or c.is_period)}
        most_repeat = 2 * uses[uses > 1].sum() >= len(codes)
        evident = "add" if most_repeat and traits <= {column} else None
        if sheet.reading.ask("repeats", label, _REPEATS, evident) == "apart":
            names, codes = tuple(names[code] for code in codes), rows[: len(codes)]
    limit.check(codes.max() + 1)
    return names, codes


def _is_nameless(text: str, are_cases: bool) -> bool:
    """Beside its own counts, "NA" is a name. Among cases it is none, though "-" may be one."""
    return is_missing(text) and text != "-" if are_cases else not text


def _filled(sheet: Worksheet, column: Variable, are_cases: bool) -> tuple[list[str], Codes]:
    texts, codes = list(map(clean, column.texts)), column.codes.copy()
    blank = column.per_row(_is_nameless(text, are_cases) for text in texts)
    label = Message("Rows with nothing in “{column}”", column=quoted(column.name))
    evident = OUT if are_cases and (len(sheet.columns) == 1 or blank.mean() <= 0.25) else None
    answer = sheet.ask_about(blank, "nameless", label, {**LEAVE_OUT, **_NAMELESS}, evident)
    if answer == "above":
        codes = codes[np.maximum.accumulate(np.where(blank, 0, np.arange(len(codes))))]
    elif answer == "own" and are_cases:  # Cases make one group of their own.
        codes[blank] = len(texts)
        texts.append("?")
    elif answer == "own":  # Rows of counts make one each.
        codes[blank] = len(texts) + np.arange(blank.sum())
        texts += [f"#{row}" for row in sheet.rows[blank]]
    return texts, codes[sheet.keep]


def _merged(sheet: Worksheet, texts: list[str], codes: Codes, are_cases: bool) -> Named:
    """Spellings of one name become its most common one, unless the reader tells them apart."""
    uses = np.bincount(codes)
    used = np.argsort(-uses, kind="stable")[: np.count_nonzero(uses)].tolist()
    best: dict[str, str] = {}
    names = {code: best.setdefault(plain(texts[code]), texts[code]) for code in used}
    if clashes := [(texts[code], name) for code, name in names.items() if name != texts[code]]:
        one, other = map(quoted, min(clashes, key=lambda pair: len(pair[0])))
        label = Message("Some names differ as “{one}” and “{other}” do.", one=one, other=other)
        is_slip = are_cases and (len(one) > 2 or plain(one) in ("si", "no"))  # Aa is not aa.
        if sheet.reading.ask("spelling", label, _SPELLINGS, "same" if is_slip else None) == "apart":
            names = {code: texts[code] for code in used}
    places = {name: n for n, name in enumerate(dict.fromkeys(map(names.__getitem__, sorted(used))))}
    renumbered = [places[names[code]] if code in names else 0 for code in range(len(uses))]
    return tuple(places), np.array(renumbered, np.int32)[codes]


def values_of(column: Variable) -> list[str]:
    """Each text as it is compared, so that "Sí" is "si" and "1.0" is "1"; empty if missing."""
    limits.VALUES.check(len(column.texts))
    cells, numbers = list(map(clean, column.texts)), numerals.parse(column.texts, column.mark)
    words = [plain(c) if not is_missing(c) or (c == "-" and "+" in cells) else "" for c in cells]
    return [f"{n:.15g}" if np.isfinite(n) else w for n, w in zip(numbers, words, strict=True)]


def value_key(column: Variable, value: str) -> str:
    """The key of the question about what this value means."""
    return f"value:{column.name}:{value}"


def meanings(
    sheet: Worksheet,
    column: Variable,
    values: list[str],
    options: Options,
    evident: Mapping[str, str],
    settled: Mapping[str, str],
) -> NDArray[np.str_]:
    """Which of the options each row's value is. The `settled` values are not even listed."""
    answers, name = dict(settled), quoted(column.name)
    asked = [value for value in dict.fromkeys(values) if value not in settled]
    limits.VALUES_ASKED.check(len(asked))
    for value in asked:
        text = quoted(clean(column.texts[values.index(value)]))
        label = Message("In “{column}”, what does “{text}” mean?", column=name, text=text)
        if not value:
            label = Message("In “{column}”, what does an empty cell mean?", column=name)
        rows = column.per_row(other == value for other in values)
        key, offered = value_key(column, value), {**options, **LEAVE_OUT}
        answers[value] = sheet.ask_about(rows, key, label, offered, evident.get(value)) or ""
    return np.array([answers[value] for value in values])[column.codes]
