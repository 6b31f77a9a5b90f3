"""The `standing` command."""

from collections.abc import Sequence

from rich.text import Text

from wkrules.documents import fold
from wkrules.messages import Message
from wkrules.render.columns import glossary
from wkrules.render.lines import line, wrapped
from wkrules.scenario.standing import RULES, StandingOrders


def obey(standing: StandingOrders, player: str, words: str | None, width: int) -> list[Text]:
    """List the player's standing orders, or set one. Raises NoSuchRule."""
    if words:
        topic, _, rule = fold(words).partition(" ")
        standing.set(player, topic, rule)
        about, meaning = Message(f"standing_topic.{topic}"), Message(f"standing_{topic}.{rule}")
        return wrapped(str(Message("standing.now", topic=about, rule=meaning)), width)
    rows = [
        (
            f"{'>' if rule == standing.rule(player, topic) else '-'} {topic} {rule}",
            str(Message(f"standing_{topic}.{rule}")),
        )
        for topic in RULES
        for rule in standing.offered(topic)
    ]
    title, how = Message("standing.title"), Message("standing.how")
    return [line(str(title), style="bold"), *glossary(rows, width), *wrapped(str(how), width)]


def next_words(words: Sequence[str]) -> list[str]:
    return [] if words[1:] else list(RULES.get(fold(words[0]), ()) if words else RULES)
