"""FULL=1 asks for the full run: more cases, and the tests that need more programs."""

import os

IS_FULL = bool(os.environ.get("FULL"))
