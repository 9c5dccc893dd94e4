"""Writes the deck into the game's folder of cards."""

import argparse
from pathlib import Path

from blackjack.assets import CARDS

from .cards import pictures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck_art", description=__doc__)
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE.png", help="also save one picture of the whole deck"
    )
    sheet: Path | None = parser.parse_args().sheet

    deck = pictures()
    CARDS.mkdir(parents=True, exist_ok=True)
    for name, text in deck.items():
        (CARDS / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(deck)} pictures to {CARDS}")

    if sheet is not None:
        # Imported late because only the sheet needs Qt.
        from .sheet import contact_sheet

        if not contact_sheet(list(deck.values())).save(str(sheet)):
            parser.exit(1, f"Could not write {sheet}\n")
        print(f"Wrote {sheet}")


if __name__ == "__main__":
    main()
