"""Exact values of moves, rounds and charts. Nothing here samples."""
