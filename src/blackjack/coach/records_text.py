"""A player's records, as JSON and in words."""

from blackjack.coach.records import Records
from blackjack.table.money import chips_phrase, format_chips, in_chips

_SHORTEST_STREAK = 2
_NONE = "-"


def as_json(records: Records) -> dict[str, str | float | None]:
    return {
        **records._asdict(),
        "best_balance": in_chips(records.best_balance) or None,
        "biggest_win": in_chips(records.biggest_win) or None,
        "net": in_chips(records.net),
    }


def bests(records: Records) -> dict[str, str]:
    """Each record by its label, as every front end shows them."""
    balance, win = records.best_balance, records.biggest_win
    return {
        "Streak": f"{records.streak:,}",
        "Best streak": f"{records.best_streak:,}",
        "Best balance": format_chips(balance) if balance else _NONE,
        "Biggest win": format_chips(win, signed=True) if win else _NONE,
        "Blackjacks": f"{records.blackjacks:,}",
    }


def standing(records: Records) -> dict[str, str]:
    """A player's row in the standings, by column."""
    return {
        "Player": records.name,
        "Chips won": format_chips(records.net, signed=True) if records.best_balance else _NONE,
        "Rounds won": f"{records.rounds_won:,} of {records.rounds:,}",
        "Best streak": f"{records.best_streak:,}",
    }


def streak_line(records: Records) -> str:
    """`3 wins in a row`, or nothing while there is no streak to speak of."""
    return f"{records.streak:,} wins in a row" if records.streak >= _SHORTEST_STREAK else ""


def broken_record(old: Records, new: Records) -> str:
    """A sentence on the finest record that has just fallen, or nothing if none has."""
    if new.best_streak > old.best_streak >= _SHORTEST_STREAK:
        feat = streak_line(new)
    elif new.biggest_win > old.biggest_win > 0:
        feat = f"{chips_phrase(new.biggest_win)} won in one round"
    elif new.best_balance > old.best_balance > 0 and new.net > old.net:
        feat = f"a balance of {chips_phrase(new.best_balance)}"
    else:
        return ""
    return f"A new record for {new.name}: {feat}!"
