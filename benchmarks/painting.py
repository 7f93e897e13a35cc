"""What the reader sees, in Chromium: repaints, drags, the first plot, and every view."""

import math
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from statistics import median

from playwright.sync_api import Page

from bayesdash.tabs import TABS
from benchmarks import servers, workload
from benchmarks.browser import (
    DELAY_MS,
    MEGABITS,
    chromium,
    new_page,
    settle,
    slow_down,
    visit,
    wait_for,
)
from benchmarks.report import Effort, table
from benchmarks.servers import Server

_CONTENDERS = (servers.textbook, servers.streamlit, servers.bayesdash)
_TRACKS = {
    "Textbook Dash": ".dash-slider-track",
    "Streamlit": "[data-testid=stSlider] [data-orientation]:not(:has([data-orientation]))",
    "bayesdash": "#controls input[type=range]:visible",
}
_FRAME_SECONDS = 1 / 60
_ROUNDS = 5


def repaint(effort: Effort) -> None:
    clicks, rounds = effort.of(10), {}
    with ExitStack() as stack:
        running = [stack.enter_context(contender()) for contender in _CONTENDERS]
        browser = stack.enter_context(chromium())
        for server in running * _ROUNDS:  # in turns, as a shared machine's speed drifts
            with new_page(browser) as page:
                rounds.setdefault(server.name, []).append(_click_to_repaint(page, server, clicks))
    times = {name: median(each) for name, each in rounds.items()}
    textbook, streamlit, _ = times.values()
    table(
        "Input to repaint",
        f"From a click on a slider of the updating scene to the frame with the new curves; "
        f"median of {_ROUNDS} alternating rounds of {clicks} clicks.",
        ("Server", "ms", "× textbook Dash", "× Streamlit"),
        ((name, each, each / textbook, each / streamlit) for name, each in times.items()),
    )


def _click_to_repaint(page: Page, server: Server, clicks: int) -> float:
    visit(page, server.url + server.page)
    times = []
    for click in range(clicks + 2):
        along = _slider(page, server)
        page.evaluate("watch.repaints = []")
        page.mouse.click(*along(0.3 + 0.55 * (click * 0.382 % 1)))
        wait_for(page, "watch.repaints.length")
        times.append(page.evaluate("watch.repaints[0] - watch.pressed"))
        settle(page)
    return median(times[2:])  # the first clicks warm the scripts up


def _slider(page: Page, server: Server) -> Callable[[float], tuple[float, float]]:
    """From a share of the first slider's length to a point of the window."""
    track = page.locator(_TRACKS[server.name]).first
    track.scroll_into_view_if_needed()
    box = track.bounding_box()
    return lambda share: (box["x"] + share * box["width"], box["y"] + box["height"] / 2)


def drag(effort: Effort) -> None:
    seconds, rows = effort.of(4), []
    for contender in (servers.textbook, servers.bayesdash):
        with contender() as server, chromium() as browser:
            for path in TABS if contender is servers.bayesdash else [server.page]:
                with new_page(browser) as page:
                    visit(page, server.url + path)
                    slow_down(page)
                    rate = _repaints_a_second(page, server, seconds)
                    rows.append((f"{server.name} /{path}", rate))
    table(
        "Repaints during a drag",
        f"The first slider is swept to and fro for {seconds} s, with {DELAY_MS} ms of delay.",
        ("Page", "Repaints/s"),
        rows,
    )


def _repaints_a_second(page: Page, server: Server, seconds: int) -> float:
    along = _slider(page, server)
    page.mouse.move(*along(0.15))
    page.mouse.down()
    page.evaluate("watch.repaints = []")
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        page.mouse.move(*along(0.85 - 0.7 * abs(math.fmod(elapsed, 2) - 1)))
        time.sleep(max(start + elapsed + _FRAME_SECONDS - time.perf_counter(), 0))
    repaints = page.evaluate("watch.repaints.length")
    page.mouse.up()
    wait_for(page, "watch.repaints.length")  # so that 0 cannot mean that the slider was missed
    return repaints / elapsed


def cold(effort: Effort) -> None:
    visits, rows = effort.of(3), []
    for contender in _CONTENDERS:
        with contender() as server, chromium() as browser:
            with new_page(browser) as page:  # the server is warm; only the visitor is new
                visit(page, server.url + server.page)
            times = []
            for _ in range(visits):
                with new_page(browser) as page:
                    sizes = slow_down(page)
                    times.append(visit(page, server.url + server.page) / 1e3)
            rows.append((server.name, median(times), sum(sizes) / 1e6))
    table(
        "First plot",
        f"An empty cache, {MEGABITS} Mbit/s and {DELAY_MS} ms; median of {visits}.",
        ("Server", "Seconds", "Times as soon as textbook Dash", "MB"),
        ((name, seconds, rows[0][1] / seconds, size) for name, seconds, size in rows),
    )


def views(effort: Effort) -> None:
    updates = effort.of(3)
    with servers.textbook() as server, chromium() as browser, new_page(browser) as page:
        baseline = _click_to_repaint(page, server, effort.of(15))
    with servers.bayesdash() as server, chromium() as browser, new_page(browser) as page:
        visit(page, server.url + server.page)
        times = {
            case.name: [
                _update_to_rest(page, replace(case, is_largest=is_largest), updates)
                for is_largest in (False, True)
            ]
            for case in workload.CASES
        }
    header = ("View", "Ordinary, ms", "Largest, ms", "Ordinary ×", "Largest ×")
    rows = [(name, *pair, *(each / baseline for each in pair)) for name, pair in times.items()]
    table(
        "Every view in the browser",
        f"From new inputs to the last frame that changes, with all figures and tables; median of "
        f"{updates}. Textbook Dash's scene repainted in {baseline:.0f} ms.",
        header,
        rows,
    )
    slowest = sorted(rows, key=lambda row: -max(row[1:3]))[:5]
    table("The slowest five", "From the table above.", header, slowest)


def _update_to_rest(page: Page, case: workload.Case, updates: int) -> float:
    times = []
    for query in islice(case.queries(), updates + 1):
        place = {"path": case.tab.key, "query": query}
        start = page.evaluate("place => [performance.now(), gate.open(place)][0]", place)
        wait_for(page, "gate.isIdle()")
        settle(page, 100)
        if page.locator("html.stale").count():
            raise RuntimeError(f"no result for {case.name}")
        times.append(page.evaluate("watch.lastChange") - start)
    return median(times[1:])  # the first also changes the view
