"""What a seat's page is told of its standing orders, and of resigning."""

from wkrules.messages import Message
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.standing import RULES, StandingOrders
from wkrules.web.picture import Json


def controls(saved: SavedGame, player: str) -> Json:
    standing = StandingOrders(saved)
    topics = [
        {
            "topic": topic,
            "label": str(Message(f"standing_topic.{topic}")),
            "rule": standing.rule(player, topic),
            "rules": [
                {"rule": rule, "label": str(Message(f"standing_{topic}.{rule}"))}
                for rule in standing.offered(topic)
            ],
        }
        for topic in RULES
    ]
    warning = saved.game.resignation_warning(player)
    return {"standing": topics, "can_resign": bool(warning), "resign_warning": str(warning or "")}
