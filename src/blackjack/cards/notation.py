"""Cards written short: `AS`, `10H`, `kd`, `T♣`."""

from blackjack.cards.card import SYMBOLS, VALUES, Card
from blackjack.errors import InvalidInputError, quoted

SUIT_SYMBOLS = {suit[0]: symbol for suit, symbol in SYMBOLS.items()}
MOST_CARDS = 416


def parse_card(text: str, *, suit_needed: bool = True) -> Card:
    """A typed card, read by `Card.from_code`. Where no suit is needed or given, it is a spade."""
    is_bare_value = text.upper() in (*VALUES, "T")
    try:
        return Card.from_code(f"{text}S" if is_bare_value and not suit_needed else text)
    except InvalidInputError:
        example = "AS, 10H or KD" if suit_needed else "A, 10, K or 7H"
        message = f"{quoted(text)} is not a card. Write cards like {example}."
        raise InvalidInputError(message) from None


def face_up_card(code: str) -> Card:
    card = parse_card(code)
    card.flip()
    return card


def parse_cards(text: str, *, suit_needed: bool = True) -> list[Card]:
    """Cards with commas or spaces between them."""
    words = text.replace(",", " ").split()
    if len(words) > MOST_CARDS:
        raise InvalidInputError(f"That is {len(words)} cards; no shoe holds over {MOST_CARDS}.")
    return [parse_card(word, suit_needed=suit_needed) for word in words]


def with_symbol(code: str) -> str:
    """`10H` as `10♥`."""
    return code[:-1] + SUIT_SYMBOLS[code[-1]]


def hand_html(cards: list[Card], total: int) -> str:
    """A hand as a notebook draws it."""
    html = ""
    for card in cards:
        colour = "#c00" if card.suit in ("Hearts", "Diamonds") else "black"
        style = f"color: {colour}; background: white; border: 1px solid gray; padding: 4px"
        html += f'<span style="{style}">{with_symbol(card.code)}</span> '
    return f"<p>{html}Total: {total}</p>"
