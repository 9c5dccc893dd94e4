"""What the court holds, drawn upright on x = 0 with the hand at the bottom."""

from .palette import GOLD, INK, LEAF, SILVER, SKIN, STOCK
from .suits import Suit
from .svg import both_sides, disc, flat, line, placed, rosette, shape, symmetric


def sword(suit: Suit) -> str:
    return (
        shape(symmetric("M0 25L7 39L6 134"), STOCK)
        + flat("M0 27L6.3 39L5.3 134H0Z", "#b9c2cf")
        + _staff(136)
        + shape(symmetric("M0 131Q11 134 17 128L19 135Q10 141 0 140"), GOLD)
        + disc(0, 135.5, 3, suit.livery.accent)
        + _hand()
    )


def sceptre(suit: Suit) -> str:
    return (
        _staff(70)
        + shape(symmetric("M0 25Q7 33 3 41Q12 33 13 43Q7 42 4 51"), GOLD)
        + shape(symmetric("M9 72L3 84L6 89L2.5 94"), GOLD)
        + disc(0, 62, 14, suit.livery.robe)
        + shape("M-14 59H-3V48H3V59H14V65H-14Z", GOLD)
        + disc(0, 62, 4, STOCK)
        + disc(0, 114, 4.5, suit.livery.robe)
        + disc(0, 136, 4.5, GOLD)
        + _hand()
    )


def pennant(suit: Suit) -> str:
    return (
        _staff(44)
        + shape(symmetric("M0 22L5 36L2 44"), SILVER)
        + shape("M-15 52H15V106L0 95L-15 106Z", suit.livery.robe)
        + line("M-11 98L0 90L11 98M-11 59H11", GOLD, 1.6)
        + shape("M-18 49H18V54H-18Z", GOLD)
        + suit.pip(0, 74, 19, STOCK)
        + _hand()
    )


def flower(suit: Suit) -> str:
    petals = {"spades": 6, "hearts": 5, "diamonds": 10, "clubs": 8}[suit.name]
    bloom = (
        shape(rosette(petals, 13, 21), suit.livery.robe)
        + placed(shape(rosette(petals, 8, 14), STOCK), 0, 0, turn=180 / petals)
        + disc(0, 0, 4.5, GOLD)
    )
    leaf = shape("M0 0Q0 -17 15 -23Q17 -7 0 0Z", LEAF)
    return (
        shape("M-1.8 70H1.8V170H-1.8Z", LEAF)
        + placed(both_sides(leaf), 0, 106)
        + placed(both_sides(leaf), 0, 125, 0.7)
        + placed(bloom, 0, 56)
        + _hand()
    )


def halberd(suit: Suit) -> str:
    return (
        _staff(52)
        + shape(symmetric("M0 23L6 42L2 52"), SILVER)
        + shape("M2 60Q10 60 14 51C24 62 24 76 14 87Q10 77 2 76Z", SILVER)
        + shape("M-2 62L-17 71L-2 74Z", SILVER)
        + shape("M-4 56H4V80H-4Z", GOLD)
        + shape(symmetric("M3 90Q8 97 8 108L3 105L0 110"), suit.livery.robe)
        + disc(0, 89, 3.6, GOLD)
        + _hand()
    )


def _staff(top: float) -> str:
    return shape(f"M-2.5 {top}H2.5V168H-2.5Z", GOLD) + disc(0, 168, 4, GOLD)


def _hand() -> str:
    fist = "M-5 143H5Q9 143 9 148V157Q9 162 4 162H-5Q-11 160 -11 152Q-11 145 -5 143Z"
    return (
        shape("M-8 146L-17 144Q-21 154 -16 165L-7 160Z", STOCK)
        + shape(fist, SKIN)
        + line("M0 148H9M0 152.5H9M0 157H9", INK, 0.9)
    )
