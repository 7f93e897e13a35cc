"""Practice and the export of homework, as a student and a lecturer use them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bayesdash.i18n import LOCALES
from bayesdash.page.practice.catalogue import EXERCISES
from tests.browser.network import delay

EN, ES = LOCALES["en"], LOCALES["es"]
START = "/updating?view=exercises&practice=3"


def card(reader, key):
    return reader.page.locator(f'.exercise[data-exercise="{key}"]')


def answer(reader, key, text):
    box = card(reader, key).get_by_role("textbox")
    box.fill(text)
    box.press("Enter")
    return reader


def right(key, t=EN):
    return EXERCISES[key].draw(3, t).key(t)


def violations(page):
    return [
        (each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]
    ]


def test_a_whole_exercise_by_keyboard_in_spanish(phone):
    page, variant = phone.open(f"{START}&lang=es").page, EXERCISES["data-order"].draw(3, ES)
    choice = card(phone, "data-order")
    expect(page.locator(".question").first).to_be_in_viewport()
    choice.get_by_role("radio").first.focus()
    for key in ["Space", *["ArrowDown"] * variant.right, "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(choice.get_by_text(variant.hint)).to_be_visible()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(choice.locator(".verdict")).to_be_focused()
    expect(choice.locator(".verdict")).to_contain_text("Correcto.")
    choice.get_by_role("button", name="Otra variante").press("Enter")
    expect(choice.get_by_role("radio").first).to_be_focused()
    expect(choice).not_to_contain_text(variant.question)
    answer(phone, "map", "un tercio").settle()
    expect(card(phone, "map").get_by_role("alert")).to_contain_text("no es un número")
    expect(card(phone, "map").get_by_role("textbox")).to_be_focused()
    answer(phone, "posterior-mean", "1/9").settle()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_back_does_not_erase_the_first_attempt_and_progress_outlasts_the_page(dashboard):
    page = dashboard.open(START).page
    answer(dashboard, "posterior-mean", right("posterior-mean")).settle()
    answer(dashboard, "map", "0").settle()
    expect(page.locator("#score")).to_have_text("Right at the first attempt: 1 of 2.")
    page.go_back()
    answer(dashboard, "map", right("map")).settle()
    expect(card(dashboard, "map").get_by_text("first attempt, which was wrong")).to_be_visible()
    dashboard.open("/beta?view=exercises")
    expect(page.locator("#score")).to_have_text("Right at the first attempt: 1 of 2.")
    topic = page.locator(".progress li", has_text="MAP, mean and variance")
    expect(topic).to_contain_text("1 / 5")
    topic.get_by_role("link").click()
    expect(page.locator("#topic-estimates")).to_be_in_viewport()
    expect(card(dashboard, "map").locator(".verdict")).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    dashboard.press("Erase my progress")
    expect(page.locator("#score")).to_have_text("")
    expect(topic).to_contain_text("0 / 5")


def test_quick_answers_on_a_slow_network_are_all_kept_and_survive_a_visit_to_the_view(dashboard):
    page, keys = dashboard.open(START).page, ["map", "posterior-mean", "next-trial"]
    delay(page, 600)
    for key in keys:
        answer(dashboard, key, right(key))
    card(dashboard, "one-of-two").get_by_role("textbox").fill("0.12")
    dashboard.settle()
    expect(card(dashboard, "one-of-two").get_by_role("textbox")).to_be_focused()
    expect(card(dashboard, "one-of-two").get_by_role("textbox")).to_have_value("0.12")
    delay(page, 0)
    dashboard.follow("See it in the dashboard").follow("Exercises")
    expect(page.locator('.exercise[data-right="1"]')).to_have_count(3)
    assert "practice=3" in dashboard.address
    dashboard.type("practice", "4")
    expect(page.locator(".exercise[data-right], .exercise[inert]")).to_have_count(0)


def test_no_card_can_be_answered_while_the_variant_number_is_not_valid(dashboard):
    usable = dashboard.open(START).page.locator(".exercise:not([inert])")
    cards = usable.count()
    dashboard.type("practice", "x")
    expect(usable).to_have_count(0)
    dashboard.type("practice", "4")
    expect(usable).to_have_count(cards)
    dashboard.page.go_back()
    expect(usable).to_have_count(0)


def test_a_lecturer_exports_sheets_for_chosen_exercises(dashboard):
    page = dashboard.open("/beta?view=exercises").page
    page.get_by_role("link", name="Export homework").click()
    variants, export = (
        page.get_by_label("Variants of each"),
        page.get_by_role("button", name="Export"),
    )
    variants.fill("500")
    export.click()
    expect(page.get_by_role("alert")).to_contain_text("this page's limit is 3000")
    assert violations(page) == []
    page.get_by_role("checkbox", name="All topics").uncheck()
    page.get_by_role("checkbox", name="BIC and overfitting").check()
    page.get_by_label("Choose exercises: BIC and overfitting").click()
    page.get_by_role("checkbox", name="The closer fit").uncheck()
    page.get_by_role("radio", name="Printable sheets").check()
    variants.fill("2")
    name, sheets = dashboard.download(export)
    assert name == "bayesdash-sheet-en.html" and sheets.count(b"<section>") == 2
    assert b"BIC" in sheets and b"Least squares" not in sheets
    expect(page.get_by_role("status")).to_contain_text("use the seed")
    assert b"Answer key" in dashboard.download(page.get_by_role("link", name="-key.html"))[1]
