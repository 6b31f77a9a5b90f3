"""`wkrules lsp`."""

import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some clients add it.
def command() -> None:
    """Be the language server of a text editor.

    The editor runs this, and talks to it over standard input and output. It marks mistakes as
    you type, and completes and explains keys, ids, hexes, orders and effects.
    """
    from wkrules.lsp.server import serve

    serve()
