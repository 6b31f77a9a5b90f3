"""The workshop: a page for editing one scenario or pack file."""
