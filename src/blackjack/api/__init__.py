"""The public names that are more than one internal name: `Table` and the analysis."""
