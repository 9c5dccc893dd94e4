"""The errors that a user can cause. Each message is one line that says what to put right."""

from collections.abc import Iterable

# It names the folder, since the name `blackjack` is someone else's on the public index.
REINSTALL = 'Install the game again from its folder, as with: python -m pip install ".[sim]"'


class BlackjackError(Exception):
    """The base of every error that the program expects."""


class InvalidInputError(BlackjackError, ValueError):
    """Text or a value that means nothing, such as the card `11 of Cups`."""


class IllegalMoveError(BlackjackError):
    """A real move that the rules do not allow now."""


class EmptyDeckError(BlackjackError):
    """A card was asked of a deck that has none."""


def quoted(value: object) -> str:
    """The user's own text, cut short and escaped so that a message stays on one line."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them all."""
    from difflib import get_close_matches  # Every start would pay for what only a mistake needs.

    words = list(known)
    word = word[:40].lower()
    longer = [other for other in words if len(word) > 3 and word in other]
    if nearest := get_close_matches(word, words, n=1) or longer:
        return f"Did you mean {nearest[0]}?"
    return f"Choose from {', '.join(words)}."
