"""One class, as this process sees it. All of its connections share one reading of the store."""

import asyncio
import math
import time
from collections.abc import AsyncIterator

import orjson

from bayesdash.classroom import codes
from bayesdash.classroom.allowance import Allowance
from bayesdash.classroom.batches import Batches
from bayesdash.classroom.latest import Latest
from bayesdash.classroom.limits import ANSWERS_A_MINUTE, MOST_STUDENTS
from bayesdash.classroom.pictures import Subject, picture, subject_of
from bayesdash.classroom.refusals import NotAllowed, Refusal, TooOften
from bayesdash.classroom.scenes import (
    Scene,
    is_drawn_on_phones,
    lecturer_scene,
    phone_scene,
    welcome,
)
from bayesdash.classroom.store import Seat, Sent, Sheet, Snapshot, Store
from bayesdash.classroom.taps import Greeting, Tap
from bayesdash.i18n import Message


def as_json(content: object) -> str:
    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS
    return orjson.dumps(content, option=options).decode()


class Room:
    def __init__(self, store: Store, snapshot: Snapshot, scene: Scene) -> None:
        self.last_used = time.monotonic()
        self._store = store
        self._snapshot = Latest(snapshot)
        self._scene = scene  # as the phones last got it
        self._scene_text = Latest(_versioned(scene, snapshot))
        self._reading: asyncio.Task[None] | None = None
        self._drawings: dict[Subject | None, asyncio.Task[str]] = {}  # only the newest
        self._allowance = Allowance(ANSWERS_A_MINUTE, 60)
        self._joins: Batches[str, Seat | None] = Batches(
            lambda names: store.run(store.students.join, snapshot.code, names)
        )
        self._taps: Batches[Sent, Sheet | None] = Batches(
            lambda batch: store.run(store.students.record, snapshot.code, batch)
        )

    @classmethod
    async def open(cls, store: Store, code: str) -> "Room":
        snapshot = await store.run(store.classes.snapshot, code)
        return cls(store, snapshot, await asyncio.to_thread(phone_scene, snapshot))

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshot.value

    @property
    def failure(self) -> Exception | None:
        return self._snapshot.failure

    def close(self, failure: Exception) -> None:
        """Ends every connection. The pages come back by themselves, unless the class is gone."""
        self._snapshot.fail(failure)
        self._scene_text.fail(failure)

    def refresh(self) -> asyncio.Task[None]:
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        return self._reading

    async def catch_up(self, version: float = math.inf) -> None:
        """Waits until this worker has read the `version`, or by default whatever is stored now."""
        # A reading that is already under way may have begun too early, so it can take two.
        for _ in range(2):
            if self.snapshot.version < version:
                await asyncio.shield(self.refresh())
        if self.failure:
            raise self.failure.with_traceback(None)

    async def _read(self) -> None:
        store, before = self._store, self.snapshot
        try:
            snapshot = await store.run(store.classes.snapshot, before.code, before.talk)
            scene = await asyncio.to_thread(phone_scene, snapshot)
        except Exception as error:
            self.close(error)
            return
        self._snapshot.set(snapshot)
        if scene != self._scene:
            self._scene = scene
            self._scene_text.set(_versioned(scene, snapshot))

    async def phone_scenes(self) -> AsyncIterator[str]:
        """An empty text is a beat."""
        async for text in self._scene_text.watch():
            self.last_used = time.monotonic()
            yield text or ""

    async def lecturer_scenes(self, device: str) -> AsyncIterator[str]:
        async for snapshot in self._snapshot.watch():
            self.last_used = time.monotonic()
            self.check_lecturer(device)
            yield await asyncio.to_thread(_lecturer_text, snapshot) if snapshot else ""

    def check_lecturer(self, device: str) -> None:
        if device not in self.snapshot.devices:
            raise NotAllowed(Message("Only the lecturer's own devices can steer this class."))

    async def phone_picture(self) -> str:
        """Drawn once, however many phones ask for it."""
        snapshot = self.snapshot
        subject = subject_of(snapshot) if is_drawn_on_phones(snapshot) else None
        if subject not in self._drawings:
            drawing = asyncio.to_thread(_picture_text, subject, snapshot.language)
            self._drawings = {subject: asyncio.create_task(drawing)}
        return await asyncio.shield(self._drawings[subject])

    async def join(self, greeting: Greeting) -> Scene:
        seat = await self._joins.submit(self._student_of(greeting))
        if seat is None:
            raise Refusal(
                Message("This class is full: it has {count} students.", count=MOST_STUDENTS)
            )
        await self.catch_up(greeting.version)
        return welcome(self.snapshot, seat)

    async def answer(self, tap: Tap) -> Sheet:
        """Returns only after the commit, with what the store holds for this student."""
        student = self._student_of(tap)
        tap.check(self.snapshot.talk, self.snapshot.t)
        sent = Sent(student, tap.step, tap.ballot, Sheet(tap.revision, tap.values))
        if (sheet := await self._taps.submit(sent)) is None:
            raise Refusal(Message("You have not joined this class. Load the page again."))
        return sheet

    def _student_of(self, greeting: Greeting) -> str:
        """The name in the store. Each call counts against the phone's allowance."""
        student = codes.student_name(greeting.token)
        if not self._allowance.take(student):
            raise TooOften(
                Message(
                    "A phone can send {count} answers a minute. Yours will be sent in a moment.",
                    count=ANSWERS_A_MINUTE,
                )
            )
        return student


def _versioned(scene: Scene, snapshot: Snapshot) -> str:
    return as_json(scene | {"version": snapshot.version})


def _lecturer_text(snapshot: Snapshot) -> str:
    return as_json(lecturer_scene(snapshot))


def _picture_text(subject: Subject | None, language: str) -> str:
    return as_json(subject and picture(subject, language, is_projected=False))
