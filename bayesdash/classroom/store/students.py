"""Joining and answering. Each takes many students at once, so that a hall needs few commits."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, insert, select, update

from bayesdash.classroom.limits import MOST_STUDENTS
from bayesdash.classroom.progress import Progress
from bayesdash.classroom.store.classes import locked
from bayesdash.classroom.store.database import Database
from bayesdash.classroom.store.records import Seat, Sent, Sheet
from bayesdash.classroom.store.schema import classes, sheets, students

_Place = tuple[int, int]  # a seat and a ballot

_REVISE = update(sheets).where(
    sheets.c.code == bindparam("in_class"),
    sheets.c.ballot == bindparam("in_ballot"),
    sheets.c.seat == bindparam("in_seat"),
)


class Students:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def join(self, code: str, names: Sequence[str]) -> list[Seat | None]:
        """Those who return get their old seat. None means that the class is full."""
        with self._transaction() as connection:
            taken = locked(connection, code).students
            seats = _seats(connection, code, names)
            new = [name for name in dict.fromkeys(names) if name not in seats]
            admitted = dict(zip(new, range(taken + 1, MOST_STUDENTS + 1), strict=False))
            if admitted:
                rows = [{"code": code, "name": name, "seat": n} for name, n in admitted.items()]
                connection.execute(insert(students), rows)
                counted = update(classes).values(students=taken + len(admitted))
                connection.execute(counted.where(classes.c.code == code))
            seats |= {name: Seat(number, {}) for name, number in admitted.items()}
            return [seats.get(name) for name in names]

    def record(self, code: str, batch: Sequence[Sent]) -> list[Sheet | None]:
        """What the store holds for each once this has committed; None for one who never joined.

        A sheet that comes after its vote has closed changes nothing.
        """
        with self._transaction() as connection:
            row = locked(connection, code)
            open_ballots = Progress.model_validate_json(row.progress).open_ballots
            names, ballots = {sent.student for sent in batch}, {sent.ballot for sent in batch}
            seats = _seats(connection, code, names, ballots)
            stored = {(seat.number, ballot) for seat in seats.values() for ballot in seat.sheets}
            changes: dict[_Place, Sheet] = {}
            for name, step, ballot, sheet in batch:
                if name in seats and open_ballots.get(ballot) == step:
                    seat = seats[name]
                    if sheet.revision > seat.sheet_of(ballot).revision:
                        changes[seat.number, ballot] = seat.sheets[ballot] = sheet
            _write(connection, code, row.version, changes, stored)
            return [
                seats[sent.student].sheet_of(sent.ballot) if sent.student in seats else None
                for sent in batch
            ]


def _write(
    connection: Connection,
    code: str,
    version: int,
    changes: dict[_Place, Sheet],
    stored: set[_Place],
) -> None:
    """A sheet that is already stored keeps its place in the order of arrival."""
    added, revised = [], []
    for (seat, ballot), sheet in changes.items():
        content = {"revision": sheet.revision, "content": json.dumps(sheet.values)}
        if (seat, ballot) in stored:
            revised.append(content | {"in_class": code, "in_ballot": ballot, "in_seat": seat})
        else:
            added.append(
                content | {"code": code, "ballot": ballot, "seat": seat, "arrival": version}
            )
    if added:
        connection.execute(insert(sheets), added)
    if revised:
        connection.execute(_REVISE, revised)


def _seats(
    connection: Connection, code: str, names: Collection[str], ballots: Collection[int] = ()
) -> dict[str, Seat]:
    """Those of these students who have joined, with their sheets of some `ballots` or of all."""
    joined = select(students.c.name, students.c.seat).where(
        students.c.code == code, students.c.name.in_(names)
    )
    seats = {name: Seat(number, {}) for name, number in connection.execute(joined)}
    if not seats:
        return {}
    by_number = {seat.number: seat for seat in seats.values()}
    theirs = select(sheets).where(sheets.c.code == code, sheets.c.seat.in_(by_number))
    if ballots:
        theirs = theirs.where(sheets.c.ballot.in_(ballots))
    for row in connection.execute(theirs):
        by_number[row.seat].sheets[row.ballot] = Sheet(row.revision, tuple(json.loads(row.content)))
    return seats
