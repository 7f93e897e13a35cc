"""The program of a helper process, which imports little else and can be ended at any moment.

It takes pickled jobs from its input, and puts the result or the exception of each on its output.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_NICENESS = 10
_MEMORY = 500 * 2**20
_CPU_SECONDS = 30


def main() -> None:
    if sys.platform != "win32":  # The page's updates get the processor first.
        os.setpriority(os.PRIO_PROCESS, 0, max(_NICENESS, os.getpriority(os.PRIO_PROCESS, 0)))
    with suppress(EOFError):  # The input ends when the server does.
        while True:
            pickle.dump(_outcome(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _outcome(job: Callable[[], object]) -> object:
    _cap_next_job()
    try:
        return job()
    except Exception as error:
        return error.with_traceback(None)  # This frees the memory that the job held.


def _cap_next_job() -> None:
    """No file can take all the memory or time."""
    if sys.platform == "linux":
        import resource

        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        caps = {
            resource.RLIMIT_DATA: data_pages * resource.getpagesize() + _MEMORY,
            resource.RLIMIT_CPU: int(time.process_time()) + _CPU_SECONDS,
            resource.RLIMIT_CORE: 0,  # A core dump would hold the file.
        }
        for kind, cap in caps.items():
            with suppress(ValueError):  # The host has set a lower one.
                resource.setrlimit(kind, (cap, resource.getrlimit(kind)[1]))


if __name__ == "__main__":
    main()
