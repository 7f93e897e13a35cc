"""What both servers allow a connection."""

GRACE_SECONDS = 5  # After a stop signal, running requests get this long to finish.
SILENT_SECONDS = 75
