"""The limits of live classes. Past each one, a message names it."""

MOST_STUDENTS = 2000
MOST_CLASSES = 1000
MOST_DEVICES = 10  # of the lecturer, in one class
DAYS_KEPT = 30

MOST_STEPS = 100
MOST_OPTIONS = 10
MOST_TIMES = 20  # outcomes from one student in one step
LONGEST_LINK = 100_000  # characters
LARGEST_TALK = 500_000  # bytes

# A whole hall shares one IP address, so only the starting of classes is counted by address.
STARTS_AN_HOUR = 60  # on a server without a key
ANSWERS_A_MINUTE = 120  # from one student
