"""What other readers feel while one worker takes heavy uploads."""

import io
import json
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from random import Random

import numpy as np
import openpyxl

from benchmarks import servers
from benchmarks.client import DROPPED
from benchmarks.report import Effort, table
from benchmarks.workload import update_body, updating_bodies

_SMALL_FILE = b"y,n\n1,2\n3,4"
_SECONDS = 20


def beside_uploads(effort: Effort) -> None:
    table(
        "Beside heavy uploads",
        "One worker. Each sender uploads its file again and again, and waits 2 s when told that "
        "the server is busy. The times are the 95th percentile, in ms, of a bystander who asks "
        "for each thing in turn. Memory is the worker's peak, without its helper processes.",
        ("Load", "Read", "Refused", "Light update", "11-byte import", "1,000 sellers", "Peak MB"),
        (
            _row(name, senders, file(), effort.of(_SECONDS))
            for name, senders, file in (
                ("None", 0, bytes),
                ("Three workbooks of 640 kB", 3, _workbook),
                ("Eight CSVs of 9.9 MB", 8, _reviews),
                ("120 CSVs of 9.9 MB", 120, _reviews),
            )
        ),
    )


def _reviews() -> bytes:
    random = Random(1)
    rows = (f"S{random.randrange(5000)};{random.choice(('yes', 'no'))}" for _ in range(999_999))
    return "\n".join(["seller;review", *rows]).encode().ljust(9_900_000, b"\n")


def _workbook() -> bytes:
    book, file, random = openpyxl.Workbook(write_only=True), io.BytesIO(), Random(1)
    sheet = book.create_sheet()
    sheet.append(["seller", "review"])
    for _ in range(60_700):
        sheet.append([f"S{random.randrange(50)}", random.randrange(2)])
    book.save(file)
    return file.getvalue()


def _upload(port: int, file: bytes) -> bool:
    """Whether the file was read. A server that refuses one may close the connection on it."""
    asked = {"path": "sellers", "view": "ranking", "answers": {"better:": "higher"}}
    line = json.dumps(asked).encode() + b"\n"
    connection = HTTPConnection(servers.HOST, port, timeout=120)
    try:
        connection.request(
            "POST", "/_import", [line, file], {"Content-Length": len(line) + len(file)}
        )
        return b'"changes":"' in connection.getresponse().read()
    except DROPPED:
        return False
    finally:
        connection.close()


def _row(name: str, senders: int, file: bytes, seconds: int) -> tuple[object, ...]:
    counts = ",".join(str(n % 97) for n in range(1000))
    market = update_body({"path": "sellers", "query": f"positive={counts}&negative={counts}"})
    light, outcomes, stop = cycle(updating_bodies(50)), Counter(), threading.Event()
    with servers.bayesdash(workers=1) as server, ThreadPoolExecutor(senders + 1) as pool:
        client = server.client()

        def send() -> None:
            while not stop.is_set():
                outcomes[is_read := _upload(server.port, file)] += 1
                stop.wait(0 if is_read else 2)

        def import_small() -> None:
            if not _upload(server.port, _SMALL_FILE):
                raise RuntimeError("the small file was not read")

        asks = (lambda: client.update(next(light)), import_small, lambda: client.update(market))
        for ask in asks:  # The first answer of each kind compiles its templates.
            ask()
        for _ in range(senders):
            pool.submit(send)
        times, peak, end = [], 0.0, time.monotonic() + seconds
        try:
            while time.monotonic() < end:
                times.append([_milliseconds(ask) for ask in asks])
                peak = max(peak, server.largest_worker_megabytes())
        finally:
            stop.set()
    return name, outcomes[True], outcomes[False], *np.percentile(times, 95, axis=0).tolist(), peak


def _milliseconds(ask: Callable[[], None]) -> float:
    start = time.perf_counter()
    ask()
    return 1000 * (time.perf_counter() - start)
