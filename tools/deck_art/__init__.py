"""Draws the game's deck as SVG, using only what Qt's renderer supports."""

from .cards import pictures

__all__ = ["pictures"]
