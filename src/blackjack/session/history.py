"""Finished rounds, in the forms that `blackjack history` prints."""

from collections.abc import Callable, Iterator
from typing import Any

from blackjack.store.archive import Archive
from blackjack.store.home import data_folder
from blackjack.table.money import in_chips
from blackjack.table.record import RoundRecord
from blackjack.table.setup import Setup

_MONEY_COLUMNS = ("stake", "insurance", "net", "bankroll", "fresh_stack")
CSV_COLUMNS = (
    "round", "time", "rules", "betting", "player", "hands", "moves", "outcomes", "dealer",
    *_MONEY_COLUMNS,
)  # fmt: skip


def past_rounds(
    last: int | None = None, warn: Callable[[str], None] = lambda _: None
) -> Iterator[tuple[int, RoundRecord]]:
    """Every finished round with its number, or the `last` few; oldest first."""
    with Archive(data_folder()) as archive:
        yield from archive.rounds(after=0 if last is None else max(0, archive.count - last))
        if archive.unreadable:
            numbers = ", ".join(map(str, archive.unreadable[:20]))
            warn(f"Damaged rounds are left out ({len(archive.unreadable)}): {numbers}.")


def last_setup() -> Setup:
    """The table last chosen, even while another copy is playing on it."""
    with Archive(data_folder()) as archive:
        return archive.last_setup


def as_json(number: int, record: RoundRecord) -> dict[str, Any]:
    """A round as plain data, with its money in chips."""
    seats = [
        {
            "name": seat.name,
            "computer": seat.computer,
            "stake": in_chips(seat.stake),
            "insurance": in_chips(seat.insurance),
            "net": in_chips(seat.net),
            "bankroll": None if seat.bankroll is None else in_chips(seat.bankroll),
            "fresh_stack": in_chips(seat.fresh_stack),
            "moves": [play.move for play in record.plays if play.seat == index],
            "hands": [{**vars(hand), "bet": in_chips(hand.bet)} for hand in seat.hands],
        }
        for index, seat in enumerate(record.seats)
    ]
    return {
        "round": number,
        "time": record.time,
        "preset": record.rules.name,
        "rules": record.rules.as_dict(),
        "betting": record.betting,
        "dealer": {"cards": record.dealer, "total": record.dealer_total},
        "seats": seats,
        "net": in_chips(record.net),
    }


def as_rows(number: int, record: RoundRecord) -> Iterator[dict[str, Any]]:
    """One row of `CSV_COLUMNS` for each seat but the computers', so that `net` adds up."""
    data = as_json(number, record)
    for seat in data["seats"]:
        if seat["computer"]:
            continue
        yield {
            **{key: data[key] for key in ("round", "time", "betting")},
            **{key: seat[key] for key in _MONEY_COLUMNS},
            "rules": str(record.rules),
            "player": seat["name"],
            "hands": " / ".join(" ".join(hand["cards"]) for hand in seat["hands"]),
            "moves": " ".join(seat["moves"]),
            "outcomes": " / ".join(hand["outcome"] for hand in seat["hands"]),
            "dealer": " ".join(card or "??" for card in record.dealer),
        }
