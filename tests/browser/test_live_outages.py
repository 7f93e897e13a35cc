"""Whatever breaks, the pages of a class recover by themselves and every tap counts once."""

import os
import signal
import sys
from functools import partial

from playwright.sync_api import expect

from tests.browser.attending import forgive_outages, join, press, start_class, tap
from tests.serving import COMMAND, Server

# In a session of its own, the server can be killed together with its workers.
ALONE = [sys.executable, "-c", f"import os; os.setsid(); {COMMAND[2]}", *COMMAND[3:]]


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_the_only_server_is_killed_and_restarted_under_a_prefix(visitor, tmp_path):
    database = f"sqlite:///{tmp_path}/classes.db"
    with Server(ALONE, BAYESDASH_DATABASE=database, BAYESDASH_PREFIX="/bayes/") as server:
        visit = partial(visitor, f"{server.url}/bayes")
        lecturer = start_class(visit)
        projector, student = lecturer.page, join(visit, lecturer.page)
        phone = student.page
        tap(phone, "Heads")

        os.killpg(server.process.pid, signal.SIGKILL)
        server.process.wait()
        phone.get_by_role("button", name="Heads").tap()
        phone.get_by_role("button", name="Tails").tap()
        for page in (projector, phone):
            expect(page.locator("#trouble")).to_contain_text("connection was lost")
        expect(phone.locator("#receipt")).to_have_text("Sending…")

        server.start()
        expect(phone.locator("#receipt")).to_have_text("Counted: Heads, Heads, Tails")
        expect(projector.locator("#headline")).to_contain_text("Beta(3, 2)")
        press(projector, "PageDown")
        expect(phone.locator("#place")).to_contain_text("Step 2")
        for page in (projector, phone):
            expect(page.locator("#trouble")).to_be_hidden()
            page.close()
        forgive_outages(lecturer, student)


def test_lost_replies_a_reload_and_a_sleeping_phone(visitor):
    projector = start_class(visitor).page
    student = join(visitor, projector)
    phone, headline = student.page, projector.locator("#headline")

    phone.route("**/answer*", lose_the_reply, times=2)
    tap(phone, "Heads")
    expect(headline).to_contain_text("Beta(2, 1)")

    phone.route("**/answer*", lambda route: route.abort(), times=1)
    with phone.expect_event("requestfailed"):
        phone.get_by_role("button", name="Tails").tap()
    phone.reload()
    expect(headline).to_contain_text("Beta(2, 2)")
    expect(phone.locator("#receipt")).to_have_text("Counted: Heads, Tails")

    phone.context.set_offline(True)
    phone.get_by_role("button", name="Heads").tap()
    press(projector, "c")
    phone.context.set_offline(False)
    expect(phone.locator("#problem")).to_contain_text("was not counted")
    expect(phone.locator("#receipt")).to_have_text("Counted: Heads, Tails")
    expect(projector.locator("#joined")).to_have_text("1 has joined")
    forgive_outages(student)


def test_pressing_start_again_after_a_lost_reply_makes_one_class(visitor):
    lecturer = visitor()
    page = lecturer.page
    page.route("**/class/start*", lose_the_reply, times=1)
    page.goto(f"{lecturer.url}/class")
    page.click("#start button")
    expect(page.locator("#problem")).to_contain_text("did not answer")
    page.click("#start button")
    page.wait_for_selector("#do-forward")
    page.goto(f"{lecturer.url}/class")
    expect(page.locator(".classes li")).to_have_count(1)
    forgive_outages(lecturer)


def test_a_network_that_blocks_websockets(visitor):
    def blocked(**options):
        made = visitor(**options)
        made.page.route_web_socket("**/live*", lambda socket: socket.close())
        return made

    projector = start_class(blocked).page
    phone = join(blocked, projector).page
    tap(phone, "Tails")
    expect(projector.locator("#headline")).to_contain_text("Beta(1, 2)")
    press(projector, "PageDown")
    expect(phone.locator("#place")).to_contain_text("Step 2")
    expect(phone.locator("#trouble")).to_be_hidden()
