"""The games that front ends play, and the history and statistics that they show."""
