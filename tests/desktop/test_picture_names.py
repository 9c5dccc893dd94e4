import random
import re
from base64 import urlsafe_b64encode

import pytest

from blackjack.desktop.picture_names import Order, OrderNeededError, match_pictures
from blackjack.errors import InvalidInputError

CODES = Order.parse("SHDC:A23456789TJQK").codes
PIPS = "2 3 4 5 6 7 8 9"
LETTERS, WORDS = f"A {PIPS} 10 J Q K", f"ace {PIPS} 10 jack queen king"
NUMBERS = f"1 {PIPS} 10 11 12 13"
INITIALS, SUITS = "S H D C", "spades hearts diamonds clubs"
LITTER = ["①.png", "red_joker.png", "joker_1.png", "joker_2.png", "blank.png", "back.png"]

KNOWN = [
    ("{r}{s}.png", INITIALS, LETTERS),
    ("{r}{s}.png", INITIALS, f"A {PIPS} 0 J Q K"),
    ("deck/{s}{r}.gif", "s h d c", f"a {PIPS} t j q k"),
    ("{r}_of_{s}.svg", SUITS, WORDS),
    ("{r}of{s}.png", SUITS, WORDS),
    ("card{s}{r}.JPG", SUITS.title(), LETTERS),
    ("{s}-{r:0>2}.png", "spade heart diamond club", NUMBERS),
    ("art/{s}/{r}.png", SUITS.title(), LETTERS),
    ("art/{s}/{r}_of_{s}.png", SUITS, WORDS),
    ("hearts/{r}{s}.png", INITIALS, LETTERS),
    ("{n:02}_{r}_of_{s}.png", SUITS, WORDS),
    ("{n}-{s}-{r}.png", INITIALS, NUMBERS),
    ("deck2_{r}{s}_100x140@2x.png", INITIALS, LETTERS),
    ("{r}{s}.{hash}.png", "s h d c", LETTERS.lower()),
    ("{hash}_{r}{s}.png", INITIALS, LETTERS),
    ("{r}{s}-{stamp}.png", INITIALS, LETTERS),
    ("face{r}{s}.png", INITIALS, LETTERS),
    ("{r}{s}_face.png", "s h d c", LETTERS.lower()),
    ("ace_club_{r}{s}.png", INITIALS, LETTERS),
    ("1 {s} cards/{r}.png", SUITS, LETTERS),
    ("{r}{s}.png", "♠ ♥ ♦ ♣", LETTERS),
    ("naipe_{r}{s}.png", "p c d t", NUMBERS),
    ("{r}{s}.png", "p c d t", f"a {PIPS} t v d r"),
    ("{s}{r}.png", "p c q f", LETTERS),
    ("{r}_{s}.png", "Pique Cœur Carreau Trèfle", f"As {PIPS} 10 Valet Dame Roi"),
    ("{r}_de_{s}.png", "espadas copas ouros paus", f"as {PIPS} 10 valete dama rei"),
    ("{s}-{r}.png", "Pik Herz Karo Kreuz", f"A {PIPS} 10 B D K"),
]
IN_DOUBT = [
    ("{n}.png", INITIALS, LETTERS, "SHDC:A23456789TJQK"),
    ("deck1/card_2_{n:06}.png", INITIALS, LETTERS, "SHDC:A23456789TJQK"),
    ("{s}{r}.png", SUITS, f"14 {PIPS} 10 11 12 13", "23456789TJQKA"),
    ("{s}{r}.png", SUITS, f"11 {PIPS} 10 J Q K", "CDHS:23456789TAJKQ"),
    ("{s}_{r}.png", SUITS, f"0 1 {PIPS} 10 11 12", "A23456789TJQK"),
    ("1F0{s}{r}.png", "A B C D", f"1 {PIPS} A B D E", "SHDC:A23456789TJQK"),
    ("{s}_{r}.png", "1 2 3 4", NUMBERS, "SHDC:A23456789TJQK"),
    ("{r}{s}.png", "p c k t", NUMBERS, "HDSC:A23456789TJQK"),
    ("{r}_{s}.png", "pik kier karo trefl", f"as {PIPS} 10 walet dama krol", "DHSC:23456789TAQKJ"),
    ("{s}/{r}.png", "пики червы бубны трефы", NUMBERS, "DSCH:A23456789TJQK"),
]


def named(form, suits, ranks):
    chance = random.Random(1)
    labels = [(suit, rank) for suit in suits.split() for rank in ranks.split()]
    return {
        code: form.format(
            s=suit,
            r=rank,
            n=number,
            hash=chance.randbytes(4).hex(),
            stamp=urlsafe_b64encode(chance.randbytes(6)).decode(),
        )
        for number, (code, (suit, rank)) in enumerate(zip(CODES, labels, strict=True), 1)
    }


def match(names, order=None):
    return match_pictures(dict.fromkeys(names, 1), order and Order.parse(order))


@pytest.mark.parametrize("style", KNOWN, ids=str)
def test_pictures_are_known_by_their_names(style):
    cards = named(*style)
    assert match([*LITTER, "king_of_spades2.svg", *cards.values()]) == (cards, "back.png")


@pytest.mark.parametrize("style", KNOWN, ids=str)
def test_a_gap_is_never_filled_by_another_card(style):
    cards = named(*style)
    for code in ("AS", "AH", "10D", "KC"):
        del cards[code]
    assert match([*LITTER, *cards.values()]).cards == cards


@pytest.mark.parametrize("style", IN_DOUBT, ids=str)
def test_names_that_leave_doubt_need_an_order(style):
    *naming, order = style
    cards = named(*naming)
    with pytest.raises(OrderNeededError, match="--card-order"):
        match([*LITTER, *cards.values()])
    assert match([*LITTER, *cards.values()], order).cards == cards


@pytest.mark.parametrize(
    ("suits", "ranks"),
    [
        (INITIALS, f"1 {PIPS} a b c d"),
        (SUITS, f"11 {PIPS} 10 J Q K"),
        (SUITS, f"14 {PIPS} 10 11 12 13"),
        ("pik herz karo eichel", LETTERS),
    ],
)
def test_the_suggested_order_follows_the_words_that_are_known(suits, ranks):
    cards = named("{s}_{r}.png", suits, ranks)
    with pytest.raises(OrderNeededError) as doubt:
        match(cards.values())
    assert match(cards.values(), str(doubt.value.guess)).cards == cards


@pytest.mark.parametrize("form", ["{r}_of_{s}.png", "art/{s}_{r}.png"])
@pytest.mark.parametrize("part", ["^[JQK]", "^[AJQK]", "^[^A]", "^[^2-6]", "S$"])
def test_part_of_a_deck_is_read_beside_other_pictures(form, part):
    cards = named(form, SUITS, WORDS)
    cards = {code: name for code, name in cards.items() if re.search(part, code)}
    others = [*SUITS.split(), *(f"chip_{number}" for number in range(1, 11))]
    others = [f"{folder}{name}.png" for name in others for folder in ("", "art/")]
    assert match([*others, *cards.values()]).cards == cards


@pytest.mark.parametrize("other", ["{r}{s}.ico", "{r}{s}.bmp", "{r}{s}.svg", "a1/{r}{s}.ico"])
def test_a_png_is_preferred_to_a_larger_file_in_another_format(other):
    cards = named("{r}{s}.png", INITIALS, LETTERS)
    sizes = dict.fromkeys(named(other, INITIALS, LETTERS).values(), 9)
    assert match_pictures(sizes | dict.fromkeys(cards.values(), 1)).cards == cards


def test_a_deck_may_be_spread_over_folders_and_styles():
    pips = named("pips/{r}{s}.png", INITIALS, LETTERS)
    courts = named("courts/{s}_{r}.png", SUITS, WORDS)
    cards = {code: (courts if code[0] in "JQK" else pips)[code] for code in CODES}
    assert match(cards.values()).cards == cards


def test_four_numbers_in_a_row_may_share_a_rank():
    cards = match([f"{number}.png" for number in range(54)], "A23456789TJQK:CDHS").cards
    assert (cards["AC"], cards["AS"], cards["KS"]) == ("0.png", "3.png", "51.png")


@pytest.mark.parametrize("form", ["{r}{s}.png", "{s}/{r}.png"])
def test_a_reading_that_the_rest_contradicts_is_not_used(form):
    spanish = named(form, "o c e b", NUMBERS)
    with pytest.raises(InvalidInputError, match="do not fit"):
        match(name for code, name in spanish.items() if code[0] != "K")


def test_one_chance_match_does_not_make_a_suit():
    cards = named("{s}{r}.png", "p c k t", f"A {PIPS} 10 B D K")
    del cards["2S"]
    with pytest.raises(InvalidInputError, match="do not fit"):
        match(cards.values())


def test_a_second_design_fills_a_gap():
    cards = named("{r}_of_{s}.png", SUITS, WORDS) | {"KS": "king_of_spades2.png"}
    assert match([*cards.values(), "10_of_clubs2.png", "kings.png"]).cards == cards


def test_part_of_a_deck_is_used_though_it_has_second_designs():
    cards = named("{r}_of_{s}.png", SUITS, WORDS)
    kings = {code: name for code, name in cards.items() if code[0] == "K"}
    seconds = [name.replace(".", "2.") for name in kings.values()]
    assert match([*seconds, *kings.values()]).cards == kings


def test_the_largest_of_several_sizes_is_used():
    small, large = (named(size + "/{r}{s}.png", INITIALS, LETTERS) for size in ("1x", "large"))
    sizes = dict.fromkeys([*small.values(), "1x/back.png"], 1)
    sizes |= dict.fromkeys([*large.values(), "large/back.png"], 9)
    assert match_pictures(sizes) == (large, "large/back.png")


@pytest.mark.parametrize("back", ["face-down.png", "Back/red.png", "b1fv.gif", "Rückseite.png"])
def test_the_back_is_found(back):
    assert match(["AS.png", "background.png", "discover.png", back]).back == back


def test_a_back_in_the_decks_own_format_is_preferred():
    assert match(["AS.gif", "back.png", "red_back.gif"]).back == "red_back.gif"


def test_a_whole_deck_may_be_named_for_its_back():
    cards = named("red_back_{r}{s}.png", INITIALS, LETTERS)
    assert match(["logo.png", *cards.values()]).cards == cards


def test_ranks_from_one_to_twelve_leave_the_ace_in_doubt():
    with pytest.raises(OrderNeededError, match="not from 1 to 13"):
        match([f"{suit}_{rank}.png" for suit in SUITS.split() for rank in range(1, 13)])


def test_an_order_can_put_the_ace_last_in_ranks_from_one_to_thirteen():
    names = named("{s}_{r}.png", SUITS, NUMBERS).values()
    assert match(names, "23456789TJQKA").cards["AH"] == "hearts_13.png"
