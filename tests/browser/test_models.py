"""Model selection in the browser."""

from playwright.sync_api import expect


def test_models_are_added_named_and_weighed(dashboard):
    assert "by 4.509" in dashboard.open("/models?successes=20&failures=40").headline
    dashboard.page.get_by_role("button", name="Add a model").click()
    dashboard.settle().type("names", "<b>Loaded</b>", row=2)
    dashboard.type("a", "10", row=2).type("b", "20", row=2)
    assert dashboard.headline.startswith("“<b>Loaded</b>” is the most probable model")
    expect(dashboard.page.locator("#graph-0")).to_contain_text("<b>Loaded</b>: Beta(10, 20) ★ MAP")
    dashboard.type("weight", "0.01", row=2)
    assert dashboard.open(dashboard.address).headline.startswith("“Unknown bias”")


def test_a_typed_sequence_replaces_the_counts_and_grows(dashboard):
    dashboard.open("/models?view=sequence").type("sequence", "HHHHHHH")
    assert "At n = 8, with N₁ = 8" in dashboard.press("Add a success").headline
    assert "(96.60%)" in dashboard.follow("Compare").headline


def test_a_click_on_the_map_moves_the_beta(dashboard):
    dashboard.open("/models?view=map")
    area = dashboard.page.locator("#graph-0 .nsewdrag").bounding_box()
    dashboard.page.mouse.click(area["x"] + area["width"] / 2, area["y"] + area["height"] / 4)
    expect(dashboard.box("a", 1)).to_have_value("10")
    expect(dashboard.box("b", 1)).to_have_value("100")


def test_a_file_of_outcomes_is_compared(dashboard):
    dashboard.open("/models").upload("flips.csv", b"flip\n" + b"heads\n" * 8 + b"tails\n")
    assert "by 5.689" in dashboard.press("Use these data").headline


def test_a_file_of_points_is_fitted(dashboard):
    rows = [f"{2000 + i};{(i - 4) ** 2 + i % 2},5" for i in range(12)]
    dashboard.open("/models?view=polynomials").upload(
        "ventas.csv", "\n".join(["Año;Ventas", *rows]).encode("cp1252")
    )
    assert dashboard.press("Use these data").headline.startswith("Degree 2 is the most probable")
    expect(dashboard.page.locator("#graph-0")).to_contain_text("Año")
    assert "curve=quadratic" in dashboard.press("Simulate points instead").address


def test_the_chapters_overfit_gives_way_to_the_most_probable_degree(dashboard):
    dashboard.open("/models?view=polynomials").choose("Example", "Degree 20 through 21 points")
    assert "passes through them all" in dashboard.text
    expect(dashboard.press("Draw the most probable degree").box("degree")).to_have_value("2")
