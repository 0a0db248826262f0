"""Share a long list of jobs among the processor's cores."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

FEWEST_EACH = 20
"""A process for fewer jobs would take longer to start than it saves."""
_BATCH, _MOST_WORKERS = 5, 8


def shared_out(work: Callable[[Sequence[Job]], list[Result]], jobs: Sequence[Job]) -> Iterator[Result]:
    """The results in order. `work` takes a batch of jobs; it, the jobs and the results must pickle."""
    batches = [jobs[start : start + _BATCH] for start in range(0, len(jobs), _BATCH)]
    count = min(os.cpu_count() or 1, _MOST_WORKERS, len(jobs) // FEWEST_EACH)
    if count < 2:
        yield from (result for batch in batches for result in work(batch))
        return
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin, gc.get_threshold()[:1])
    try:
        # Workers inherit this, so Ctrl-C finds none of them with a traceback to print.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            done = pool.map(work, batches)
        finally:
            signal.signal(signal.SIGINT, usual)
        yield from (result for results in done for result in results)
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(collection_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(collection_threshold)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
