"""What the front ends say about a table, its rules and its results."""
