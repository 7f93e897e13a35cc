"""The Beta explorer in a real browser."""


def test_the_chapters_intervals_follow_a_typed_shape_and_back_restores_them(dashboard):
    dashboard.open("/beta?a=3&b=9")
    assert "(0.06022, 0.5178)" in dashboard.headline and "(0.04056, 0.4837)" in dashboard.headline
    dashboard.type("a", "0,5").type("b", "0.5")
    assert "(0, 0.4608) ∪ (0.5392, 1)" in dashboard.headline
    assert dashboard.page.locator("#graph-0 .annotation", has_text="∞").count() == 2
    dashboard.page.go_back()
    dashboard.page.wait_for_function("() => document.querySelector('#in-b').value === '9'")
    assert "Beta(0.5, 9)" in dashboard.settle().headline


def test_a_pinned_curve_stays_when_the_shape_changes(dashboard):
    dashboard.open("/beta?a=3&b=9").press("Pin this curve").type("a", "20")
    curves = "#graph-0 .js-line"
    assert "Beta(20, 9)" in dashboard.headline and "pin_a=3&pin_b=9" in dashboard.address
    with_pin = dashboard.page.locator(curves).count()
    assert dashboard.press("Clear pins").page.locator(curves).count() == with_pin - 1


def test_a_belief_becomes_the_prior_in_one_click(dashboard):
    dashboard.open("/beta?view=belief").type("p2", "1%")
    assert "These cannot both be true" in dashboard.page.inner_text("#controls")
    dashboard.type("p2", "95%")
    dashboard.page.get_by_role("link", name="Use it as the prior in Updating").click()
    dashboard.page.wait_for_url("**/updating?*")
    assert "the posterior is the prior, Beta(5.935, 9.221)" in dashboard.settle().headline
