"""The coach in the window: hints, the chart, statistics, review and drills."""
