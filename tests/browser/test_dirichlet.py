from playwright.sync_api import expect


def test_observing_hovering_and_clicking_on_the_triangle(dashboard):
    page = dashboard.open("/dirichlet?alpha=10,10,10&counts=2,3,5").page
    assert "Dirichlet(12, 14, 15)" in dashboard.press("N₂ + 1").headline

    box = page.locator("#graph-0 .nsewdrag").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.3)
    expect(page.locator("#graph-0 .hovertext")).to_contain_text("θ₃ = 0.")
    read_out = float(page.locator("#graph-0 .hovertext").text_content().split("=")[-1])
    page.mouse.down()
    page.mouse.up()
    expect(dashboard.box("alpha", 2)).to_have_value(f"{30 * read_out:g}")
    assert read_out > 0.6


def test_a_form_export_names_the_categories_in_every_view(dashboard):
    answers = "Colour\n" + "Red\n" * 5 + "<b>Blue</b>\n" * 3 + "Green\nBlack\n"
    dashboard.open("/dirichlet").upload("form.csv", answers.encode()).press("Use these data")
    assert "“Red” has the largest mean, 0.4286" in dashboard.headline
    assert "“Red” is the most common" in dashboard.follow("Most common").headline
    expect(dashboard.page.locator("#graph-0")).to_contain_text("<b>Blue</b>")
    assert "The next observation is “Red”" in dashboard.follow("Predict").headline
    assert "all equally likely" in dashboard.follow("All equal?").headline


def test_millions_are_magnified_on_a_phone_in_spanish(phone):
    phone.open("/dirichlet?counts=3120000,3115000,765000&lang=es")
    expect(phone.page.locator("#graph-2")).to_contain_text("zoom ×500")
    expect(phone.page.locator("#graph-2")).to_contain_text("0,4455")
