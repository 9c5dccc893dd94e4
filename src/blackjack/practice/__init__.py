"""Drills, the test and counting: questions to answer, with no table behind them."""
