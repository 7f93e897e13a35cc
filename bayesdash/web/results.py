"""A Result as regions of the page, figures and downloads."""

import base64
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import groupby, islice, takewhile
from typing import Any, NamedTuple

from markupsafe import Markup

from bayesdash.charts import plain
from bayesdash.i18n import Locale, Numeral
from bayesdash.tab import Cell, Result, Table
from bayesdash.tables import write_csv
from bayesdash.web.figures import finished, legend, numbers_table
from bayesdash.web.glossary import with_terms
from bayesdash.web.protocol import SLOTS, STAGE_SLOTS, Update
from bayesdash.web.state import State
from bayesdash.web.templating import macro

_ROWS_AT_FIRST = 25
_POINTS_A_TRACE = 21
_MOST_NUMBERS = 500
_LONGEST_UNBROKEN = 34


class ShownTable(NamedTuple):
    key: str
    title: str
    cells: Markup
    is_cut: bool


def painted(result: Result, state: State, update: Update) -> dict[str, Any]:
    t, regions = state.t, {}
    figures: list[dict[str, Any] | None] = [None] * SLOTS
    sizes = _sizes(result)
    for index, (slot, figure) in enumerate(zip(_slots(result), result.figures, strict=False)):
        key = f"figure-{index}"
        held = update.held[slot] if slot < len(update.held) else {}
        plot, axes = finished(figure, t, held, state.page.projector)
        image = {"name": file_name(state, key), "title": plain(figure.title, 90)}
        figures[slot] = {"plot": plot, "axes": axes, "size": sizes[index]} | image
        numbers = None
        if key in update.open:
            numbers = _shown(numbers_table(figure, t, _POINTS_A_TRACE), key, t, _MOST_NUMBERS)
        buttons = _export_buttons(key, slot, numbers is not None, t)
        regions[f"caption-{slot}"] = macro("result", "caption")(figure, legend(figure))
        regions[f"tools-{slot}"] = macro("result", "tools")(figure, slot, buttons, numbers)
    regions["headline"] = macro("result", "headline")(result.headline)
    regions["notes"] = macro("result", "notes")(result, t) if result.notes or result.links else ""
    if update.details:
        tables = [
            _shown(table, key, t, None if key in update.open else _ROWS_AT_FIRST)
            for key, table in _tables(result).items()
        ]
        code = state.view.snippet(state.params) if "code" in update.open else ""
        regions["details"] = macro("result", "details")(tables, list(result.formulas), code, t)
    return {"regions": regions, "figures": figures, "headline": result.headline}


def exported(result: Result, state: State, key: str) -> dict[str, str] | None:
    """A table, or the numbers of a figure, as a CSV file for the browser to save."""
    tables = _tables(result)
    for index, figure in enumerate(result.figures):
        tables[f"figure-{index}"] = numbers_table(figure, state.t)
    if key not in tables:
        return None
    rows = ([_raw(cell) for cell in row] for row in tables[key].rows)
    return attachment(state, key, write_csv(tables[key].columns, rows, state.t))


def attachment(state: State, key: str, content: bytes) -> dict[str, str]:
    return {"name": f"{file_name(state, key)}.csv", "data": base64.b64encode(content).decode()}


def file_name(state: State, key: str) -> str:
    kind, _, index = key.partition("-")
    part = f"{kind}-{int(index) + 1}" if index else kind
    return f"bayesdash-{state.tab.key}-{state.view.key}-{part}"


@cache
def _export_buttons(key: str, slot: int, is_open: bool, t: Locale) -> str:
    return macro("result", "exports")(key, slot, is_open, t)


def _slots(result: Result) -> list[int]:
    row = takewhile(lambda figure: figure.size == "third", result.figures[:STAGE_SLOTS])
    return [*range(max(len(list(row)), 1)), *range(STAGE_SLOTS, SLOTS)]


def _sizes(result: Result) -> list[str]:
    """Each figure's classes: its size, and how many neighbours have that size."""
    runs = [list(run) for _, run in groupby(figure.size for figure in result.figures)]
    return [f"{size} of-{len(run)}" for run in runs for size in run]


def _tables(result: Result) -> dict[str, Table]:
    return {f"table-{index}": table for index, table in enumerate(result.tables)}


def _shown(table: Table, key: str, t: Locale, most: int | None) -> ShownTable:
    rows = list(islice(table.rows, most and most + 1))
    head = "".join(
        f'<th scope="col">{with_terms(column, t)}</th>' if column else "<td></td>"
        for column in table.columns
    )
    body = "".join([_row(row, t) for row in rows[:most]])
    cells = Markup(f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>")
    return ShownTable(key, table.title, cells, most is not None and len(rows) > most)


def _row(row: Sequence[Cell], t: Locale) -> str:
    """Cells are the bulk of a reply, and a template is slower over them."""
    name, *texts = ["—" if cell is None else t.say(cell) for cell in row]
    cells = [
        f"<td{' class=words' * (len(text) > _LONGEST_UNBROKEN)}>{escape(text, False)}</td>"
        for text in texts
    ]
    return f'<tr><th scope="row">{with_terms(name, t)}</th>{"".join(cells)}</tr>'


def _raw(cell: Cell) -> Cell:
    """All the digits, unless the text says more than floating point can."""
    if isinstance(cell, Numeral):
        is_bound = cell.value in (0, 1) and len(cell.rstrip("%\u202f")) > 3
        return str(cell) if is_bound or not abs(cell.value) < float("inf") else cell.value
    return cell
