"""A rules engine for the wargame Wizard Kings."""
