"""The classes that this process serves, kept up to date with the store."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bayesdash.classroom import codes
from bayesdash.classroom.latest import BEAT_SECONDS
from bayesdash.classroom.refusals import NoSuchClass, OutOfReach
from bayesdash.classroom.room import Room
from bayesdash.classroom.store import Store

# Asking the store is how workers and replicas learn of each other's changes, on any database.
_POLL_SECONDS = 0.1
_IDLE_SECONDS = 6 * BEAT_SECONDS
_FIRST_SWEEP_SECONDS, _SWEEP_SECONDS = 60, 3600


class Hub:
    """It opens nothing until it is used, so it can be made before the workers are forked."""

    def __init__(self, database_url: str) -> None:
        self.store = Store(database_url)
        self._rooms: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._watcher: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            if self._watcher:
                self._watcher.cancel()
            self.store.close()

    async def room(self, typed: str) -> Room:
        if (code := codes.as_meant(typed)) is None:
            raise NoSuchClass
        room = self._rooms.get(code)
        if room is None or room.failure:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._open(code))
            room = await asyncio.shield(self._opening[code])
        room.last_used = time.monotonic()
        return room

    async def _open(self, code: str) -> Room:
        try:
            room = self._rooms[code] = await Room.open(self.store, code)
        finally:
            del self._opening[code]
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        return room

    async def _watch(self) -> None:
        while self._rooms:
            rooms = dict(self._rooms)
            try:
                versions = await self.store.run(self.store.classes.versions, [*rooms])
            except OutOfReach as error:
                for room in rooms.values():
                    room.close(error)
            else:
                for code, room in rooms.items():
                    if code not in versions:
                        room.close(NoSuchClass())
                    elif time.monotonic() - room.last_used > _IDLE_SECONDS:
                        room.close(TimeoutError())
                    elif versions[code] > room.snapshot.version:
                        room.refresh()
            self._rooms = {code: room for code, room in self._rooms.items() if not room.failure}
            await asyncio.sleep(_POLL_SECONDS)

    async def _sweep(self) -> None:
        await asyncio.sleep(_FIRST_SWEEP_SECONDS)
        while True:
            if self.store.database.may_hold_classes:
                with suppress(OutOfReach):
                    await self.store.run(self.store.classes.delete_expired)
            await asyncio.sleep(_SWEEP_SECONDS)
