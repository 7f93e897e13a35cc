from playwright.sync_api import expect

AWKWARD = b'seller,positive,negative\n"Smith, Jones & Co",40,4\n<b>bold</b>,12,3\n=1+1,7,1\n'


def test_the_chapters_sellers_and_what_would_reorder_them(dashboard):
    dashboard.open("/sellers?positive=90,2&negative=10,0")
    assert "71.26%" in dashboard.headline and "(−0.1162, 0.6029)" in dashboard.text
    assert "needs 4 more positive reviews" in dashboard.follow("Change my mind").headline
    dashboard.follow("Two sellers").type("positive", "6", row=1)
    assert dashboard.headline.startswith("Seller 2 is more reliable")


def test_awkward_names_stay_text_through_a_file_and_a_link(dashboard):
    dashboard.open("/sellers?view=ranking").upload("shops.csv", AWKWARD).press("Use these data")
    dashboard.open(dashboard.address)
    assert dashboard.headline.startswith("Smith, Jones & Co ranks first")
    expect(dashboard.page.locator("#graph-0")).to_contain_text("<b>bold</b>")
    dashboard.follow("Two sellers").choose("With", "<b>bold</b>")
    assert "than <b>bold</b>" in dashboard.headline


def test_the_learned_prior_carries_over_to_the_ranking(dashboard):
    dashboard.open("/sellers?view=learn").choose("Example", "Tumours in 71 groups of rats")
    assert "Beta(2.342, 14.11)" in dashboard.headline
    dashboard.press("Use the learned prior in all views").follow("Ranking")
    assert dashboard.box("a").input_value().startswith("2.34")
