"""The house edge, worked out where the window need not wait for it."""

from blackjack.table.rules import Rules


def round_value(rules: Rules) -> float:
    from blackjack.odds import opening  # NumPy loads here, on the worker's thread.

    return opening.round_value(rules)
