"""The `wkrules` command.

To add a command, name it in COMMANDS and give `wkrules/cli/NAME.py` a click command called
`command`. Import the rest of wkrules inside the function: `--help` loads every such module.
"""

import atexit
import errno
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from wkrules.cli import exits
from wkrules.errors import WkrulesError, reason_for
from wkrules.version import __version__

COMMANDS = [
    "play",
    "serve",
    "replay",
    "run",
    "check",
    "test",
    "map",
    "print",
    "new",
    "edit",
    "import",
    "export",
    "list",
    "show",
    "booster",
    "bundle",
    "translate",
    "odds",
    "price",
    "fuzz",
    "simulate",
    "lsp",
]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        """Around `--help` too, which prints before any command is invoked."""
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:  # It was closed, as by `>&-`.
                setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            sys.exit(_report(error))

    def invoke(self, ctx: click.Context) -> Any:
        """Turn whatever stops a command into an exit code."""
        gc.set_threshold(200_000)  # Loading and playing make many objects, and few cycles.
        atexit.register(gc.freeze)  # Or the interpreter walks them all again on its way out.
        try:
            try:
                return super().invoke(ctx)
            except WkrulesError as error:
                from wkrules.terminal.console import complain

                complain(str(error))
                ctx.exit(exits.code_for(error))
        except KeyboardInterrupt:
            print("\ninterrupted", file=sys.stderr)
            ctx.exit(exits.INTERRUPTED)
        except OSError as error:
            ctx.exit(_report(error))


def _report(error: OSError) -> int:
    """The exit code for what the system refused: with no file named, most often the output."""
    from wkrules.terminal.console import complain

    # Windows calls writing to a closed pipe an invalid argument.
    is_closed = isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    )
    if not is_closed:
        what = "cannot go on" if error.filename is None else f"cannot use {error.filename}"
        with suppress(OSError):
            complain(f"error: {what}: {reason_for(error)}")
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would fail again, flushing it on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return exits.PIPE_CLOSED if is_closed else exits.INVALID


@click.group("wkrules", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="wkrules %(version)s")
def main() -> None:
    """Play, check and test Wizard Kings scenarios written in YAML.

    To play: wkrules play island-of-the-dead

    To watch a game: wkrules run game-whole-campaign
    """
