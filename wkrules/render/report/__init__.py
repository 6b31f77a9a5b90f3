"""A simulation's report, for a terminal and as a web page."""
