"""Lets `python -m wkrules` run the command."""

from wkrules.cli import main

if __name__ == "__main__":
    main()
