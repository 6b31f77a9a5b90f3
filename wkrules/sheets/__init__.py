"""Spreadsheets: reading one as a pack, and writing a pack as one. It knows packs as plain data."""
