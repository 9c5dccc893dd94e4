"""Writes the deck into the game's image folder."""

import argparse
from pathlib import Path

from .cards import pictures

IMAGES = Path(__file__).resolve().parents[2] / "src" / "blackjack" / "desktop" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck_art", description=__doc__)
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE.png", help="also save one picture of the whole deck"
    )
    sheet: Path | None = parser.parse_args().sheet

    deck = pictures()
    IMAGES.mkdir(parents=True, exist_ok=True)
    for name, text in deck.items():
        (IMAGES / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(deck)} pictures to {IMAGES}")

    if sheet is not None:
        # Imported late because only the sheet needs Qt.
        from .sheet import contact_sheet

        if not contact_sheet(list(deck.values())).save(str(sheet)):
            parser.exit(1, f"Could not write {sheet}\n")
        print(f"Wrote {sheet}")


if __name__ == "__main__":
    main()
