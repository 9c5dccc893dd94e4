"""Players' names: what one may hold, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from blackjack.errors import InvalidInputError, quoted

LONGEST_NAME = 60
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# What is drawn as nothing: Unicode's "default ignorable" characters, and a few more like them.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc"
    "\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters whose capitals are drawn just like Latin ones, and Braille's blank.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕ" + "αβεζηικμνορτυχ" + "\N{BRAILLE PATTERN BLANK}",
    "abekmhopctyxijs" + "abezhikmnoptyx" + " ",
)


def unmarked(name: str) -> str:
    """The name, less any unseen marks that would turn a sentence around it backwards."""
    return _DIRECTION_MARKS.sub("", name).strip()


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The form in which names are compared, so that those that look the same are one name.

    Capitals, spacing and unseen characters make no difference: `ZOË` is `Zoë`. Saves go by this
    key, so a change to it needs a new save format.
    """
    letters = unicodedata.normalize("NFKD", _UNSEEN.sub("", name)).casefold()
    return unicodedata.normalize("NFC", " ".join(letters.translate(_LOOK_ALIKES).split()))


def typed_name(text: str, taken: Iterable[str] = ()) -> str:
    """A name just typed, less its direction marks, if it may join those `taken`.

    One that shows nothing counts as blank.
    """
    return valid_name(unmarked(text) if name_key(text) else "", taken)


def valid_name(text: str, taken: Iterable[str] = ()) -> str:
    """The name, less the spaces around it, if it may join those `taken`."""
    name = text.strip()
    if not name:
        raise InvalidInputError("A name cannot be blank.")
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(f"A name can have at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise InvalidInputError(f"The name {quoted(name)} holds a character that cannot be shown.")
    if name_key(name) in map(name_key, taken):
        raise InvalidInputError(f"The name {name} is already taken. Choose another.")
    return name


def left_to_right(sentence: str) -> str:
    """The sentence, marked so that a Hebrew or Arabic name at its start does not reverse it."""
    is_mixed = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in sentence)
    return f"\N{LEFT-TO-RIGHT MARK}{sentence}" if is_mixed else sentence


def listed(words: Sequence[str], last: str = "and") -> str:
    """`Ann`, `Ann and Bob`, or `Ann, Bob and Cy`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
