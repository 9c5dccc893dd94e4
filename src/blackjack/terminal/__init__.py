"""The front ends that live in a terminal: prompts, drawings and JSON lines."""
