"""The engine: every game against a dealer, as a state machine with no input or output."""
