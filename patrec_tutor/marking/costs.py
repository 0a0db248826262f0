"""What each part of an account costs. The cheapest account of a script is the one that is believed.

A cost is about minus the logarithm of how often the thing happens in written working. Only the differences
matter: a value is called wrong where a mistake, with all that it explains, is cheaper than the alternatives.
"""

# How a label and a subject fit a fact.
NEVER = 99.0
CONFLICT = 7.0
"""A label or a subject names something else."""
NUMBER_CONFLICT = 5.3
ARRAY_CONFLICT = 4.0
"""Less, since an unusual value counts against the label being meant."""

# Which placings other decisions may rest on.
CLEAN, FIRM, SUSPICIOUS, LOOSE = 0.5, 0.95, 1.45, 2.0

# Moving through the run.
RESTATING = 0.3
NEXT_IN_LIST = 0.2
SKIPPING = 0.6
LATE = 1.2
"""A sample's value from an earlier round is written for the first time."""
LAST_ROUND = 2.0
SKIPPING_WHAT_MATTERS = 4.9
OVERTAKING = 5.5
GOING_BACK = 6.5
PEN_SLIP = 2.5

# Leaving a statement unexplained.
STRAY = 1.5
STRAY_PICK = 1.4
STRAY_NAMED = 2.5
STRAY_ARRAY = 3.0
STRAY_FORMULA = 4.0
DECIDED = 7.0
LABELLED_PART = 7.0
LABELLED = 9.0

# Taking a statement for something else than a rival: its weight, plus the rival's ties, less its own.
SMALL_NUMBER = 1.5
UNUSUAL_NUMBER = 2.5
ARRAY = 3.5
FORMULA = 4.0
BY_LABEL = 3.0
BY_WORDS = 3.0
BY_BOTH = 0.5
BY_CLOSE_WORDS = 1.5
BY_SUBJECT = 2.0
BY_PATTERN = 3.0
BY_PLACE = 1.0
BY_HALF_THE_ENTRIES = 1.0
BY_ALL_ENTRIES_BUT_ONE = 1.5
BY_FORM = -0.01
"""The fact is a form of a step, and not its own value."""
BY_GIVEN = 0.01
BY_SMALL_NUMBER = 0.3
BY_UNUSUAL_NUMBER = 4.0
BY_PAIR = 2.5
BY_ARRAY = 5.0
"""How little an agreement of each sort is likely to be chance."""

# A written value is wrong.
WRONG_LABELLED = 5.0
WRONG_PATTERNED = 5.0
WRONG_CHOICE = 5.0
WRONG_WORDED = 5.2
WRONG_UNNAMED = 6.5
MISCOPIED = 1.0
NOT_CARRIED = 0.01
SLIP_FITS = 2.2
SLIP_FITS_LOOSELY = 0.5
WORKING_FITS = 3.6
"""An earlier link of the chain has the step's right value."""
NEARLY_RIGHT = 2.0
ANSWER_IS_DUE = 1.0
SUBJECT_FITS = 0.01
SIDE_FORM = 2.1
"""Students shape the working around a step in many ways, so a form that differs may be another one."""
STATED_BEFORE = 4.5
STATED_AFTER = 1.0
ANSWER_STATED = 1.0
RIGHT_ELSEWHERE = 0.01
"""The value is another step's, and unusual enough for that to be no chance."""
AMONG_STRAYS = 0.01
"""Other values on its line fit nothing, so the line may have been misread."""
NOT_YET_THE_ANSWER = 2.6

# Other departures from the model answer.
CHOICE = 0.2
PROPERTY = 1.0
FREE = 2.0
CONVENTION = 2.0
REPEATED = 1.0
ANNOUNCED = 2.8
STOP = 3.8
HABIT = 4.2
HIDDEN = 4.4
SETTING = 4.5
FAR_FETCHED = 3.0

# The script as a whole.
UNFINISHED = 2.5
STOPPED_EARLY = 5.2
SAID_OTHERWISE = 2.0
SAID_TWICE = 1.0

# The verdict.
SURELY_WRONG = 0.0
"""By how much an account with a mistake must beat every account without, for the mistake to be reported."""
SURELY_RIGHT = 0.0
"""And the other way round, for the script to pass. In between, the line could not be checked."""
