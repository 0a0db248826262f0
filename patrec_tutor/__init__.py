"""A tutor for Pattern Recognition exams."""

__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    """Import the public functions when they are first used, which keeps start-up quick."""
    if name == "read_value":
        from patrec_tutor.reading.answer import read_value

        return read_value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
