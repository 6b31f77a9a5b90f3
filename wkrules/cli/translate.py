"""`wkrules translate`."""

import click


@click.command("translate")
@click.argument("names", nargs=-1, metavar="PACK|SCENARIO|SAVE|wkrules...")
@click.option("--lang", required=True, metavar="CODE", help="The language, such as de or zh-TW.")
@click.option("--shipped", is_flag=True, help="The program, and every shipped pack and game.")
def command(names: tuple[str, ...], lang: str, shipped: bool) -> None:
    """Write or update the .po files in which a translation is filled in.

    Yours lie beside your packs and scenarios. Those of shipped ones, and of the program itself,
    which is called `wkrules`, go to a folder of your own. No translation is ever dropped.
    """
    from wkrules.documents import printable
    from wkrules.documents.english import counted
    from wkrules.terminal import console
    from wkrules.translating import writing

    if not (names or shipped):
        raise click.UsageError("Name a pack, a scenario or `wkrules`, or add --shipped.")
    code = writing.checked_code(lang)
    plan = writing.Plan(code)
    for name in names:
        plan.add(name)
    if shipped:
        plan.add_shipped()
    language = writing.english_name(code)
    if language is None:
        console.complain(f"warning: `{code}` is no known language, so it has English's plurals")
    left = 0
    for one in plan.written():
        state = f"{one.left} of {one.total} left" if one.left else f"all {one.total} translated"
        mistakes = f"; `wkrules check` tells of {counted(one.mistakes, 'mistake')}"
        verb = "Wrote" if one.is_changed else "Kept"
        console.say(printable(f"{verb} {one.path}: {state}{mistakes if one.mistakes else ''}."))
        left += one.left
    if left:
        console.say(f"Fill in the {language or code}, with Poedit or a text editor.")
    for path in plan.zipped():
        console.say(printable(f"Passed over {path}; unzip it to translate it."))
    if lacking := plan.lacking():
        console.say(f"The shipped words that go with it have no {language or code} yet. For those:")
        console.say(f"  wkrules translate {' '.join(lacking)} --lang {code}")
