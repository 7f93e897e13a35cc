"""How much a file may hold."""

from typing import NamedTuple

from bayesdash.i18n import N_, InputError


class Limit(NamedTuple):
    most: int
    message: str

    def check(self, amount: int) -> int:
        if amount > self.most:
            raise InputError(self.message, limit=self.most)
        return amount


MAX_BYTES, MAX_UNPACKED, MAX_CELL_LENGTH = 10 * 2**20, 150 * 2**20, 500
BYTES = Limit(MAX_BYTES, N_("The file is larger than the limit of 10 MB."))
ROWS = Limit(1_000_000, N_("The table is over the limit of {limit} rows."))
COLUMNS = Limit(1_000, N_("The table is over the limit of {limit} columns."))
CELLS = Limit(12_000_000, N_("The table is over the limit of {limit} cells."))
COUNT = Limit(10**9, N_("The counts add up to more than the limit of {limit}."))
CATEGORIES = Limit(50, N_("The table is over the limit of {limit} categories."))
GROUPS = Limit(20_000, N_("The table is over the limit of {limit} groups."))
POINTS = Limit(20_000, N_("The table is over the limit of {limit} points."))
VALUES = Limit(200, N_("A column of outcomes or ratings cannot have so many different values."))
VALUES_ASKED = Limit(16, VALUES.message)  # Each of them costs the reader a menu.
