"""The updating tab in a real browser."""


def test_buttons_add_data_and_carry_the_posterior_over(dashboard):
    dashboard.open("/updating?a=5&b=2&successes=11&failures=13")
    assert "Beta(16, 15)" in dashboard.headline
    assert "Beta(17, 15)" in dashboard.press("+1 success").headline
    dashboard.press("Posterior → prior")
    assert [dashboard.box(name).input_value() for name in ("a", "successes")] == ["17", "0"]


def test_a_form_export_becomes_a_sequence(dashboard):
    answers = "Marca temporal,Resultado\n1,cara\n2,Cara \n3,\n4,sello\n5,cara\n"
    dashboard.open("/updating?a=1&b=1").upload("answers.csv", answers.encode())
    assert "Beta(4, 2)" in dashboard.press("Use these data").headline
    assert dashboard.box("sequence").input_value() == "1101"


def test_play_runs_through_the_observations(dashboard):
    dashboard.open("/updating?view=steps&a=1&b=1&data=sequence&sequence=HTH&step=0")
    assert dashboard.headline.startswith("Step 0 of 3")
    dashboard.page.get_by_role("button", name="Play").click()
    dashboard.page.wait_for_url("**step=3*")
    assert "2 successes and 1 failure," in dashboard.settle().headline


def test_a_mixture_gains_a_component(dashboard):
    dashboard.open("/updating?prior=mixture&successes=20&failures=40")
    assert "0.8185" in dashboard.text
    dashboard.page.get_by_role("button", name="Add a component").click()
    assert "Beta(22, 41)" in dashboard.settle().type("mix_a", "2", row=2).text
