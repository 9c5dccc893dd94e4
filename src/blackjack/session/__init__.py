"""The door that front ends use: each game here takes a move and hands back steps to show."""
