"""Runs the wkrules command from a checkout: `python3 cli.py --help`."""

import sys

if __name__ == "__main__":
    try:
        from wkrules.cli import main
    except ModuleNotFoundError as error:
        sys.exit(
            f"wkrules needs `{error.name}`, which is not installed. Run `python3 -m pip install .`,"
            " or use `python3 dev.py wkrules ...`, which installs what it needs."
        )
    main()
