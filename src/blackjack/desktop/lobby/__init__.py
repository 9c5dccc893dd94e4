"""Choosing a table: the tiles, who is playing, and the full form of rules."""
