"""Timings against the program's speed goals. Run by `make bench`."""
