"""One press starts one class, and nobody can use up a lecturer's right to start it."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from bayesdash.settings import Settings
from tests.classroom.giving import HEADS, OWN_PAGE, Device, Lecturer, Student, ok
from tests.serving import ROOT

KEY = "señal de cuatro palabras"
STRANGER, LECTURER, PROXY = "198.51.100.6", "198.51.100.7", "172.18.0.5"


@pytest.fixture
def two_starts_an_hour(monkeypatch):
    monkeypatch.setattr("bayesdash.web.classroom.admission.STARTS_AN_HOUR", 2)


def status_of_a_start(device, forwarded_for):
    return device.start(headers={"X-Forwarded-For": forwarded_for}).status_code


def test_a_start_that_is_repeated_on_any_replica_makes_one_class(replica, database):
    one, other = replica(database), replica(database)
    device = Device(one)
    with ThreadPoolExecutor(3) as at_once:
        (code,) = set(at_once.map(lambda _: ok(device.start(attempt="a"))["code"], range(3)))
    ok(Student(one, code).answer(HEADS))
    device.client = other
    assert ok(device.start(attempt="a"))["code"] == code and device.classes == [code]
    assert "Heads" in other.get(f"class/{code}/results.csv", headers=device.headers).text


def test_another_attempt_talk_or_device_makes_another_class(host):
    device = Device(host)
    replies = [
        device.start(attempt="a"),
        device.start(attempt="b"),
        device.start("choosing", attempt="a"),
        Device(host).start(attempt="a"),
    ]
    assert len({ok(reply)["code"] for reply in replies}) == 4 and len(device.classes) == 3


def test_a_browser_that_keeps_no_cookie_is_told_so(host):
    refused = host.post("class/start?talk=learning", headers=OWN_PAGE)
    assert refused.status_code == 403 and "keep a cookie" in refused.json()["refusal"]


@pytest.mark.usefixtures("two_starts_an_hour")
@pytest.mark.parametrize(
    ("peer", "proxies", "inner_hops"),
    [(PROXY, 1, ""), (PROXY, 2, ", 10.0.0.9"), ("127.0.0.1", 0, "")],
)
def test_behind_proxies_a_stranger_uses_up_only_their_own_starts(
    replica, peer, proxies, inner_hops
):
    device = Device(replica(peer=peer, proxies=proxies))
    claims = ("", f"{LECTURER}, ", "192.0.2.1, ")
    statuses = [status_of_a_start(device, claim + STRANGER + inner_hops) for claim in claims]
    assert statuses == [200, 200, 429]
    assert status_of_a_start(device, LECTURER + inner_hops) == 200


@pytest.mark.usefixtures("two_starts_an_hour")
def test_without_a_proxy_the_address_that_a_visitor_claims_is_not_believed(replica):
    device = Device(replica(peer="192.168.1.20"))
    assert [status_of_a_start(device, f"192.0.2.{n}") for n in range(3)] == [200, 200, 429]


def test_the_deployments_pass_the_visitors_address_on():
    nginx, compose, kubernetes = (
        (ROOT / "deploy" / name).read_text()
        for name in ("nginx.conf", "compose.yaml", "kubernetes.yaml")
    )
    assert "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;" in nginx
    assert "BAYESDASH_PROXIES: ${BAYESDASH_PROXIES:-1}" in compose
    assert re.search(r'name: BAYESDASH_PROXIES.*\s+value: "1"', kubernetes)


@pytest.mark.usefixtures("two_starts_an_hour")
def test_a_host_can_require_a_key_and_wrong_ones_lock_nobody_out(replica):
    host = replica(class_key=KEY)
    device = Device(host)
    assert 'id="key"' in host.get("class").text and KEY not in host.get("class").text
    for key, status in (("", 403), (KEY[:-1], 403), (KEY, 200)):
        for _ in range(3):
            assert device.start(headers={"X-Class-Key": quote(key)}).status_code == status


def test_a_key_that_could_be_found_by_trying_is_refused_and_not_printed():
    with pytest.raises(SystemExit, match=r"BAYESDASH_CLASS_KEY.* at least 16") as stopped:
        Settings.from_environment({"BAYESDASH_CLASS_KEY": "hush"})
    assert "hush" not in str(stopped.value)


def test_a_full_server_names_its_limit(host, monkeypatch):
    monkeypatch.setattr("bayesdash.classroom.store.classes.MOST_CLASSES", 1)
    first = Lecturer(host)
    refused = first.start()
    assert refused.status_code == 409 and "limit of 1 classes" in refused.text
    ok(first.ask("DELETE"))
    assert Lecturer(host).scene["step"] == 0
