"""Passing a changing value to many connections."""

import asyncio
from collections.abc import AsyncIterator
from typing import Generic, TypeVar

T = TypeVar("T")

BEAT_SECONDS = 10  # A page that hears nothing for much longer knows that its connection is dead.


class Latest(Generic[T]):
    """A value that can be watched. A slow watcher skips to the newest, so nothing queues up."""

    def __init__(self, value: T) -> None:
        self.value = value
        self.failure: Exception | None = None
        self._changed = asyncio.Event()

    def set(self, value: T) -> None:
        self.value = value
        self._wake_watchers()

    def fail(self, failure: Exception) -> None:
        """Every watcher, now or later, gets this exception."""
        self.failure = failure
        self._wake_watchers()

    def _wake_watchers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def watch(self) -> AsyncIterator[T | None]:
        """The value and each later one, with None for each beat in which it stays the same."""
        while self.failure is None:
            changed = self._changed
            yield self.value
            while not changed.is_set():
                try:
                    async with asyncio.timeout(BEAT_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    yield None
        raise self.failure.with_traceback(None)
