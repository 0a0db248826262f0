"""Photographed pages to a draft. Only `draft` and `transcription` load without the photo extra."""

INSTALL = 'pip install ".[photo]"'
