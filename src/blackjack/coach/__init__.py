"""Odds turned into help: advice, grades, records and statistics."""
