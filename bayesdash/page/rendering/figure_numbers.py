"""The data of a figure as a table, to read in place of the picture or to export."""

import html
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from bayesdash.charts import Part, Series
from bayesdash.i18n import Locale
from bayesdash.tabkit import Cell, Figure, Table


def numbers_table(figure: Figure, t: Locale, most: int | None = None) -> Table:
    """A row for each point, and at `most` so many points of each series."""
    if figure.numbers:
        return figure.numbers
    layout, traces = figure.plot["layout"], figure.plot["data"]
    across, up = (_title(layout[f"{name}axis"]) or name for name in "xy")
    if "series" in figure.plot:
        series = list(figure.plot["series"]())
        quantities = list(dict.fromkeys(each.quantity for each in series))
        rows = _series_rows(series, quantities, figure.title, most)
        return Table(figure.title, [t("Series"), across, *quantities], rows)
    drawn = (
        [html.unescape(trace["name"]) or figure.title, *point]
        for trace in traces
        if trace["name"] or trace.get("hoverinfo") != "skip"
        for point in _points([trace["x"], trace["y"]], most)
    )
    return Table(figure.title, [t("Series"), across, up], drawn)


def _title(axis: Part) -> str:
    return html.unescape(str(axis.get("title", {}).get("text", "")))


def _series_rows(
    series: Iterable[Series], quantities: Sequence[str], title: str, most: int | None
) -> Iterator[list[Cell]]:
    for each in series:
        for x, y in _points([each.x, each.y], most):
            cells = [y if quantity == each.quantity else None for quantity in quantities]
            yield [html.unescape(each.name) or title, x, *cells]


def _points(coordinates: Sequence[ArrayLike], most: int | None) -> Iterator[list[Cell]]:
    columns = [np.asarray(values) for values in coordinates]
    length = min(map(len, columns))
    chosen = np.linspace(0, length - 1, min(most or length, length)).round().astype(int)
    for point in zip(*(values[chosen].tolist() for values in columns), strict=True):
        if all(cell is not None and cell == cell for cell in point):  # Gaps are None or NaN.
            yield [html.unescape(cell) if isinstance(cell, str) else cell for cell in point]
