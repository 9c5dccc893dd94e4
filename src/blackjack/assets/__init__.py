"""The card pictures, the drawings, the sounds and the icon, which any front end may use."""

from pathlib import Path

CARDS = Path(__file__).with_name("cards")
PICTURES = Path(__file__).with_name("pictures")
"""Drawings of what is done at a casino's table, such as the signals for each move."""
SOUNDS = Path(__file__).with_name("sounds")
ICON = Path(__file__).with_name("icon.svg")
ICONS = Path(__file__).with_name("icons")
