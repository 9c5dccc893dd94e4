"""The files that people write: rules and charts, read and written."""
