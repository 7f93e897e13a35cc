"""Inputs past a limit are refused by a process that has little memory and time."""

import json
import os
import subprocess
import sys

import pytest

from bayesdash.page.protocol import LARGEST_UPDATE

CAPPED = """
import json, resource, sys
from bayesdash.page.reply import answer
updates = json.load(sys.stdin)
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + 300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
replies = [answer(update, "en") for update in updates]
json.dump([reply.get("refusal") or reply["regions"]["alerts"] for reply in replies], sys.stdout)
"""
ROOM = LARGEST_UPDATE - 1000
TOO_MUCH = [
    ("sellers", "positive=" + "," * ROOM, "20\u202f000"),
    ("sellers", "positive=" + "1," * (ROOM // 2), "20\u202f000"),
    ("sellers", "names=" + "x" * ROOM + ",b", "Name"),
    ("sellers", "view=simulate&draws=1e12", "100\u202f000"),
    ("dirichlet", "counts=" + "1," * 100_000, "50"),
    ("updating", "view=prediction&trials=1e9", "10\u202f000"),
    ("updating", "data=sequence&sequence=" + "10" * (ROOM // 2), "at most"),
    ("models", "view=polynomials&max_degree=1e6", "20"),
    ("beta", "a=" + "9" * ROOM, "100 characters"),
    ("beta", "x=1&" * (ROOM // 4), "parts"),
]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_inputs_past_a_limit_are_refused_within_300_mb():
    step = {"kind": "set", "name": "positive", "row": 1, "value": "1"}
    updates = [{"path": path, "query": query, "steps": [step] * 20} for path, query, _ in TOO_MUCH]
    run = subprocess.run(
        [sys.executable, "-c", CAPPED],
        input=json.dumps(updates),
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")
    for message, (_, query, limit) in zip(json.loads(run.stdout), TOO_MUCH, strict=True):
        assert limit in message, query[:40]
