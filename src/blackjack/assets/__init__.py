"""The card pictures, the sounds and the icon, which any front end may use."""

from pathlib import Path

CARDS = Path(__file__).with_name("cards")
SOUNDS = Path(__file__).with_name("sounds")
ICON = Path(__file__).with_name("icon.svg")
ICONS = Path(__file__).with_name("icons")
