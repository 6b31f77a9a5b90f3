"""How much a file may hold. These keep the time and memory spent on any file small."""

MAX_FILE_BYTES = 2 * 1024 * 1024

# The next three are measured with every alias expanded.
MAX_NESTING = 50
MAX_VALUES = 100_000  # keys count too; a recorded game takes about two for each order
MAX_CHARACTERS = 2 * MAX_FILE_BYTES

MAX_COPY_ALLOWANCE = 16 * 1024 * 1024
"""A save of format 1 spelt out aliases and joined files, so its copies get more room."""

MAX_ARCHIVE_BYTES = 32 * 1024 * 1024  # a zip file, and also all that it holds
MAX_ARCHIVE_ENTRIES = 2_000
MAX_ARCHIVE_DEPTH = 20

MAX_DIGITS = 100
MAX_ERRORS = 100
