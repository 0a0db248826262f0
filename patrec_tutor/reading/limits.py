"""How much a problem may hold. Past a limit it is refused before any work is done."""

MOST_BYTES = 2_000_000
MOST_LINES = 200_000
MOST_NESTING = 12
MOST_VALUES = 200_000
"""Numbers, words and lists in one problem. What a YAML alias stands for counts each time it is used."""
MOST_SAMPLES = 5_000
"""Also the entries of any other list of numbers or vectors."""
MOST_DIMENSIONS = 100
MOST_DIGITS = 60
"""Above and below the line, with a number written as a fraction."""
MOST_COUNT = 1_000_000_000
"""For a key that takes a whole number. Most methods set a lower limit of their own."""
