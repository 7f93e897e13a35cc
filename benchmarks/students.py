"""For Locust: a student loads the page, then makes an update every two seconds."""

import json
import os
import random
import time
from itertools import cycle
from pathlib import Path

from locust import User, task

from benchmarks.client import DROPPED, Client

PLAN = json.loads(Path(os.environ["HALL_PLAN"]).read_text())
_PACE_SECONDS = 2
_bodies = cycle(PLAN["bodies"])
_doors_open = time.monotonic()


class Student(User):
    def on_start(self) -> None:
        self.client = Client(self.host, PLAN["proof"])
        with self.environment.events.request.measure("GET", "page"):
            for path in PLAN["paths"]:
                self.client.get(path)
            self.client.update(PLAN["first"])
        waited = time.monotonic() - _doors_open
        self.environment.events.request.fire(
            request_type="GET", name="seated", response_time=waited * 1e3, response_length=0
        )
        time.sleep(max(PLAN["lecture_starts"] - waited, 0) + random.uniform(0, _PACE_SECONDS))

    @task
    def update(self) -> None:
        due = time.monotonic() + _PACE_SECONDS
        with self.environment.events.request.measure("POST", "update"):
            body = next(_bodies)
            try:
                self.client.update(body)
            except DROPPED:  # the page, too, tries once more before it says anything
                with self.environment.events.request.measure("POST", "resent"):
                    self.client.update(body)
        time.sleep(max(due - time.monotonic(), 0))
