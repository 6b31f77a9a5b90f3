"""State, orders, events and views; a module for each chapter of the rules."""
