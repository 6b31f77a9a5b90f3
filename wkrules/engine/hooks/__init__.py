"""How content is asked: modifiers, restrictions, triggers and choices."""
