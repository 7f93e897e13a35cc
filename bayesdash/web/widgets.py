"""A view's controls, as the templates need them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from html import escape
from itertools import groupby
from typing import Any

from markupsafe import Markup

from bayesdash.i18n import InputError, Locale
from bayesdash.tab import (
    Button,
    Choice,
    Derived,
    Field,
    Group,
    Hint,
    Item,
    Number,
    Only,
    Rows,
    Switch,
    Text,
)
from bayesdash.tab.controls import Control
from bayesdash.tab.params import controls_of, defaults_of
from bayesdash.web.state import State
from bayesdash.web.steps import cells_of
from bayesdash.web.templating import macro

ROWS_A_PAGE = 12
_LONGEST_SEGMENTS = 34  # characters of options that fit side by side


@dataclass(unsafe_hash=True)
class Widget:
    kind: str
    name: str
    label: str
    text: str = ""
    row: int | None = None
    error: str = ""
    stops: str = ""
    position: str = "0"
    play: bool = False
    options: tuple[tuple[str, str], ...] = ()
    lines: int = 1
    placeholder: str = ""
    keyboard: str = "text"

    @property
    def id(self) -> str:
        return f"in-{self.name}" if self.row is None else f"in-{self.name}-{self.row}"

    def html(self, t: Locale, row_title: str = "") -> Markup:
        """Rendering costs more than most views, so a control is rendered once, with holes."""
        if self.error or self.kind in ("text", "pick"):  # these hold the reader's own words
            return Markup(macro("controls", "control")(self, t, row_title))
        if self.kind != "number":
            return Markup(_rendered(self, t, row_title))
        blank = _rendered(replace(self, text="@text", position="@position"), t, row_title)
        return Markup(blank.replace("@position", self.position).replace("@text", escape(self.text)))


@dataclass
class Line:
    number: int
    title: str
    heading: str  # the name that the reader gave the row, or else its title
    cells: list[Widget]


@dataclass
class Sheet:
    """A table of inputs, or one page of it."""

    kind: str
    name: str
    rows: Rows
    lines: list[Line]
    length: int
    page: int
    errors: list[str]
    resizable: bool

    @property
    def error(self) -> bool:
        return bool(self.errors) or any(cell.error for line in self.lines for cell in line.cells)

    @property
    def pages(self) -> int:
        return -(-self.length // ROWS_A_PAGE) if self.kind == "grid" else 1


@dataclass
class Run:
    """Buttons that share a line, or a hint."""

    kind: str
    items: Sequence[Item]
    error: bool = False


class Panel:
    def __init__(self, state: State, errors: Sequence[InputError], page: int) -> None:
        self.state, self.t, self.page = state, state.t, page
        self.errors = {(error.field, error.row): state.t.say(error.message) for error in errors}

    def widgets(self, group: Group) -> list[Widget | Sheet | Run]:
        made: list[Widget | Sheet | Run] = []
        for kind, items in groupby(group.items, type):
            if kind in (Button, Hint):
                made.append(Run(kind.__name__.lower(), list(items)))
            else:
                made.extend(self._widget(item) for item in items)
        return made

    def current_preset(self) -> int | None:
        state = self.state
        held, defaults = vars(state.params), defaults_of(state.tab.params)
        changed = {name for name in state.shown if held[name] != defaults[name]}
        for index, values in enumerate(_preset_values(state.tab.key, state.view.key, self.t)):
            if not state.errors and changed <= values.keys() and values.items() <= held.items():
                return index
        return None

    def _widget(self, item: Item) -> Widget | Sheet:
        if isinstance(item, Rows | Only):
            return self._sheet(item)
        if isinstance(item, Derived):
            return self.input(item.key, item.control, f"{item.value:.6g}")
        spec = item if isinstance(item, Field) else Field(str(item))
        control = controls_of(self.state.tab.params)[spec.name]
        widget = self.input(spec.name, control, self.state.text(spec.name), slider=spec.slider)
        widget.label, widget.play = spec.label or widget.label, spec.play
        if spec.options is not None:
            widget.kind = "pick"
            widget.options = tuple((str(value), text) for value, text in spec.options.items())
        return widget

    def input(
        self,
        name: str,
        control: Control,
        text: str,
        row: int | None = None,
        slider: Sequence[float] | None = None,
    ) -> Widget:
        t = self.t
        widget = Widget("text", name, t(control.label), text, row, self.errors.get((name, row), ""))
        try:
            value = control.parse(text)
        except InputError:
            value = None
        if isinstance(control, Number):
            stops = tuple(control.slider if slider is None else slider)
            widget.kind, widget.stops = "number", _stop_texts(stops, t)
            widget.placeholder = t(control.placeholder)
            widget.keyboard = "decimal" if control.low >= 0 else "text"  # that pad has no minus
            last = len(stops) - 1
            widget.position = str(last)  # an empty box means "all"
            if value is not None:
                widget.text = t.typed(value)
                widget.position = str(min(bisect_left(stops, value), last))
        elif isinstance(control, Choice):
            widget.options = tuple((key, t(label)) for key, label in control.options.items())
            is_short = sum(len(label) + 3 for _, label in widget.options) <= _LONGEST_SEGMENTS
            widget.kind, widget.text = "segments" if is_short else "select", value or text
        elif isinstance(control, Switch):
            widget.kind, widget.text = "switch", "1" if value else "0"
        elif isinstance(control, Text):
            widget.lines, widget.placeholder = control.lines, t(control.placeholder)
        return widget

    def _sheet(self, item: Rows | Only) -> Sheet:
        rows, columns = item if isinstance(item, Rows) else item.rows, self.state.columns(item)
        first = next(iter(columns))
        table = cells_of(self.state, first)
        length = min(len(table[first]), rows.most + 1)
        as_cards = length <= rows.cards
        wrong = [row for name, row in self.errors if name in columns and row is not None]
        page = min(wrong[0] // ROWS_A_PAGE if wrong else self.page, (length - 1) // ROWS_A_PAGE)
        start = 0 if as_cards else max(page, 0) * ROWS_A_PAGE
        naming = [n for n, c in self.state.columns(rows).items() if isinstance(c.item, Text)][:1]
        titles = item.titles if isinstance(item, Only) else ()
        lines = []
        for row in range(start, length if as_cards else min(start + ROWS_A_PAGE, length)):
            cells = [
                self.input(name, column.item, table[name][row], row, None if as_cards else ())
                for name, column in columns.items()
                if not (as_cards and column.when)
                or table[column.when[0]][row] in column.when[1:]
                or (name, row) in self.errors
            ]
            title = self.t(rows.title, number=row + 1)
            unnamed = titles[row] if row < len(titles) else title
            heading = next((table[name][row] for name in naming), "") or unnamed
            for cell in cells:
                if cell.name in naming:
                    cell.placeholder = cell.placeholder or unnamed
                elif as_cards and len(cells) == 1:
                    cell.label = f"{heading}: {cell.label}"
            lines.append(Line(row, title, heading, cells))
        errors = [
            f"{self.t(column.label)}: {self.errors[name, None]}"
            for name, column in columns.items()
            if (name, None) in self.errors
        ]
        kind = "cards" if as_cards else "grid"
        return Sheet(kind, first, rows, lines, length, page, errors, self._is_last_part(item))

    def _is_last_part(self, item: Rows | Only) -> bool:
        """Of a table shown in parts, only the last has the buttons that add and remove rows."""
        rows = item if isinstance(item, Rows) else item.rows
        parts = [i for i in self.state.items if i is rows or getattr(i, "rows", None) is rows]
        return parts[-1] is item and rows.fewest < rows.most


@lru_cache(maxsize=1024)
def _rendered(widget: Widget, t: Locale, row_title: str) -> str:
    return macro("controls", "control")(widget, t, row_title)


@lru_cache(maxsize=128)
def _stop_texts(stops: tuple[float, ...], t: Locale) -> str:
    return " ".join(map(t.typed, stops))


@cache
def _preset_values(tab: str, view: str, t: Locale) -> list[dict[str, Any]]:
    state = State.at(tab, f"view={view}", t.code)
    params = state.tab.params
    return [
        {name: controls_of(params)[name].parse(value) for name, value in given.items()}
        for given in (params.completed(preset.changes(t)) for preset in state.view.presets)
    ]
