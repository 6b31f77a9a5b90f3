"""The `standing` command."""

from collections.abc import Sequence

from rich.text import Text

from wkrules.documents import fold
from wkrules.messages import Message
from wkrules.render.columns import glossary
from wkrules.render.lines import line, wrapped
from wkrules.render.words import beside
from wkrules.scenario.standing import RULES, StandingOrders
from wkrules.terminal.other_names import keyword_meant


def obey(standing: StandingOrders, player: str, words: str | None, width: int) -> list[Text]:
    """List the player's standing orders, or set one. Raises NoSuchRule."""
    if words:
        topic, _, rule = fold(words).partition(" ")
        topic = keyword_meant(topic, [*RULES])
        rule = keyword_meant(rule, RULES.get(topic, ()))
        standing.set(player, topic, rule)
        about, meaning = Message(f"standing_topic.{topic}"), Message(f"standing_{topic}.{rule}")
        return wrapped(str(Message("standing.now", topic=about, rule=meaning)), width)
    rows = []
    for topic in RULES:
        for rule in standing.offered(topic):
            mark = ">" if rule == standing.rule(player, topic) else "-"
            meaning = Message(f"standing_{topic}.{rule}")
            rows.append((f"{mark} {beside(topic)} {beside(rule)}", str(meaning)))
    title, how = Message("standing.title"), Message("standing.how")
    return [line(str(title), style="bold"), *glossary(rows, width), *wrapped(str(how), width)]


def next_words(words: Sequence[str]) -> list[str]:
    options = RULES.get(keyword_meant(words[0], [*RULES]), ()) if words else RULES
    return [] if words[1:] else [*map(beside, options)]
