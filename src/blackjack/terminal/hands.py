"""Hands in text: as pictures of cards, or on one line."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from rich.text import Text

from blackjack.cards.notation import with_symbol
from blackjack.table.terms import LOSSES, WINS
from blackjack.table.view import HandView
from blackjack.wording.narration import hand_label

WIDTH = 79
_CARD_WIDTH = 7
_LABEL_WIDTH = len("22 Busted doubled")


class Size(IntEnum):
    """How cards are drawn, by the rows that they take."""

    FULL = 5
    SHORT = 3
    INLINE = 0


def draw_hands(hands: Sequence[HandView], size: Size) -> list[Text]:
    """Hands side by side. Their cards overlap where they would not otherwise fit."""
    rows = [Text() for _ in range(size)]
    for hand, width in zip(hands, _widths(hands), strict=True):
        overlap = len(hand.cards) * _CARD_WIDTH > width
        for number, card in enumerate(hand.cards, 1):
            covered = overlap and number < len(hand.cards)
            for row, part in zip(rows, _card_rows(card, size is Size.SHORT), strict=True):
                row.append(part[:3] if covered else part)
        for row in rows:
            row.pad_right(width + 2 - _drawn_width(hand, overlap))
    for row in rows:
        row.rstrip()
    return rows


def draw_labels(hands: Sequence[HandView], playing: int | None) -> Text:
    """The line that goes under `draw_hands`, with a pointer at the hand that is `playing`."""
    line = Text()
    for number, (hand, width) in enumerate(zip(hands, _widths(hands), strict=True)):
        text = Text("▶ " if number == playing else "") + label(hand)
        text.align("left", width + 2)
        line += text
    line.rstrip()
    return line


def fit_side_by_side(hands: Sequence[HandView]) -> bool:
    return sum(_widths(hands)) + 2 * (len(hands) - 1) <= WIDTH


def label(hand: HandView) -> Text:
    """The hand's total and outcome, and whether it was doubled."""
    lost = hand.busted or hand.outcome in LOSSES
    colour = "red" if lost else "green" if hand.outcome in WINS else ""
    doubled = " doubled" if hand.doubled else ""
    return Text.assemble((hand_label(hand), f"bold {colour}"), (doubled, "not bold yellow"))


def small_cards(hand: HandView) -> Text:
    cards = [Text(with_symbol(c), _card_style(c)) if c else Text("░░", "blue") for c in hand.cards]
    return Text(" ").join(cards)


def _widths(hands: Sequence[HandView]) -> list[int]:
    spread = [max(len(hand.cards) * _CARD_WIDTH, _LABEL_WIDTH) for hand in hands]
    if sum(spread) + 2 * (len(hands) - 1) <= WIDTH:
        return spread
    return [max(_drawn_width(hand, True), _LABEL_WIDTH) for hand in hands]


def _drawn_width(hand: HandView, overlap: bool) -> int:
    return 3 * (len(hand.cards) - 1) + _CARD_WIDTH if overlap else len(hand.cards) * _CARD_WIDTH


def _card_rows(code: str | None, short: bool) -> Iterator[Text]:
    if code is None:
        face, style = ["░░░░░"] * 3, "blue"
    else:
        rank, suit = code[:-1], with_symbol(code)[-1]
        face, style = [f"{rank:<5}", f"{suit:<5}", f"{rank + suit:>5}"], _card_style(code)
        if short:
            face = [f"{rank + suit:<5}"]
    yield Text("╭─────╮")
    for row in face[: 1 if short else 3]:
        yield Text.assemble("│", (row, style), "│")
    yield Text("╰─────╯")


def _card_style(code: str) -> str:
    return f"{'red' if code[-1] in 'HD' else 'black'} on bright_white"
