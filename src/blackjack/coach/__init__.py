"""Odds turned into help: advice, grades, statistics and drills."""
