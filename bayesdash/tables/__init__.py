"""A user's file in, a result table out.

    bytes → text (`workbook`, `source`) → rows (`delimited`) → `header` → `Table` → a tab's data

Each reader takes the file and the answers given so far, and returns a `Reading`: the questions
to show, a preview, and the data once nothing is in doubt.

    reading = read_groups(b"shop;good;n\\nAna;90;100", {})
    reading.data    # Groups(names=('Ana',), positive=(90,), negative=(10,))
"""

from bayesdash.tables.categories import Categories, read_categories
from bayesdash.tables.export import write_csv
from bayesdash.tables.groups import Groups, read_groups
from bayesdash.tables.interview import Option, Question
from bayesdash.tables.limits import MAX_BYTES
from bayesdash.tables.outcomes import Outcomes, read_outcomes
from bayesdash.tables.points import Points, read_points
from bayesdash.tables.reading import Preview, Reader, Reading
from bayesdash.tables.source import ACCEPT, read_table
from bayesdash.tables.table import Table

__all__ = [
    "ACCEPT",
    "MAX_BYTES",
    "Categories",
    "Groups",
    "Option",
    "Outcomes",
    "Points",
    "Preview",
    "Question",
    "Reader",
    "Reading",
    "Table",
    "read_categories",
    "read_groups",
    "read_outcomes",
    "read_points",
    "read_table",
    "write_csv",
]
