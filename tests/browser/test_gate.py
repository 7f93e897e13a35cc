"""Drags over a slow network, and connections that drop."""

import re

from playwright.sync_api import expect

from tests.browser.network import delay
from tests.serving import Server

COUNT_REPAINTS = """() => {
    window.repaints = 0;
    document.querySelector("#graph-0 .js-plotly-plot").on("plotly_react", () => window.repaints++);
}"""


class Drag:
    def __init__(self, dashboard, name):
        self.page = dashboard.page
        self.track = self.page.locator(f"#in-{name}-slider").bounding_box()
        self.to(0.1)
        self.page.mouse.down()

    def to(self, share):
        track = self.track
        self.page.mouse.move(track["x"] + share * track["width"], track["y"] + track["height"] / 2)

    def sweep(self, start, end):
        for frame in range(41):
            self.to(start + (end - start) * frame / 40)
            self.page.wait_for_timeout(15)


def ends_on_the_boxs_value(dashboard, name):
    value, headline = dashboard.box(name).input_value(), dashboard.headline
    assert f"&{name}={value}&" in dashboard.address
    assert dashboard.open(dashboard.address).headline == headline


def forgive_network_errors(dashboard):
    """Chromium and Dash each report a request that fails; nothing else may be reported."""
    failed_request = re.compile(r"net::ERR_|Callback failed: the server did not respond")
    dashboard.errors[:] = [error for error in dashboard.errors if not failed_request.search(error)]


def test_a_drag_repaints_as_it_goes_and_is_one_history_entry(dashboard):
    page = dashboard.open("/updating").page
    delay(page, 50)
    page.evaluate(COUNT_REPAINTS)
    entries, before = page.evaluate("history.length"), dashboard.headline
    drag = Drag(dashboard, "successes")
    drag.sweep(0.1, 0.9)
    assert page.evaluate("repaints") > 1 and dashboard.headline != before
    page.mouse.up()
    dashboard.settle()
    assert page.evaluate("history.length") == entries + 1
    assert page.inner_text("#announcer") == dashboard.headline
    ends_on_the_boxs_value(dashboard, "successes")


def test_every_quick_click_counts(dashboard):
    page = dashboard.open("/dirichlet?counts=2,3,5").page
    delay(page, 200)
    for _ in range(3):
        page.locator("[data-step=press]").first.click()
    assert "counts=5,3,5" in dashboard.settle().address


def test_a_dropped_connection_is_shown_and_mends_itself(dashboard):
    page = dashboard.open("/beta?a=3&b=9").page
    page.context.set_offline(True)
    dashboard.box("a").fill("30")
    expect(page.locator("#toast")).to_contain_text("Connection lost")
    expect(page.locator("#figure-0")).not_to_have_css("opacity", "1")
    dashboard.box("b").fill("12")
    page.context.set_offline(False)
    expect(page.locator("#main")).to_contain_text("0.5781")
    expect(page.locator("#toast")).to_be_empty()
    forgive_network_errors(dashboard)


def test_a_request_that_is_never_answered_is_sent_again(dashboard):
    page = dashboard.open("/beta?a=3&b=12").page
    swallowed = []
    page.route("**/_dash-update-component*", lambda route: swallowed.append(route), times=1)
    assert "0.5781" in dashboard.type("a", "30").text
    assert len(swallowed) == 1
    swallowed[0].abort()
    page.wait_for_timeout(200)
    forgive_network_errors(dashboard)


def test_a_restart_in_the_middle_of_a_drag_keeps_the_values(visitor):
    with Server() as server:
        dashboard = visitor(server.url).open("/updating?a=7&b=3")
        drag = Drag(dashboard, "successes")
        drag.sweep(0.1, 0.4)
        server.stop()
        drag.sweep(0.4, 0.8)
        expect(dashboard.page.locator("#toast")).to_contain_text("Connection lost")
        dashboard.page.mouse.up()
        server.start()
        dashboard.settle()
        assert int(dashboard.box("successes").input_value()) > 70
        assert "a=7&b=3" in dashboard.address
        ends_on_the_boxs_value(dashboard, "successes")
    forgive_network_errors(dashboard)
