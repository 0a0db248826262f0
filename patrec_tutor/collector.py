"""Keep the cycle collector from slowing a call.

Importing sympy and working a problem make a great many objects and next to no garbage. The collector would
go through them again and again, which takes longer than the work.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Also a decorator. The caller's setting is back in force afterwards."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def count_as_long_lived() -> None:
    """After an import: move what exists to the oldest generation, without going through it."""
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()
