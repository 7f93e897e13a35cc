"""The production server: an event loop, on which an idle or slow connection costs nothing."""
