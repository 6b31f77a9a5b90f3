"""Text and pictures made from events and views. No rules here."""
