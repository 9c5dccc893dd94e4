"""`blackjack showdown`: the console game."""

from random import Random

import click

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.cli.parsing import deck_option, option_type, seed_option
from blackjack.showdown import FEWEST_PLAYERS
from blackjack.terminal.showdown import main, player_count


@click.command()
@click.option("--players", type=option_type(player_count), metavar="N", help="2 to 26.")
@click.option("--hit-stay", is_flag=True, help="Let each player hit or stay.")
@click.option("--bonus", is_flag=True, help="Ask how many play; implies --hit-stay.")
@seed_option
@deck_option
def showdown(
    players: int | None, hit_stay: bool, bonus: bool, seed: int | None, deck: str | None
) -> None:
    """The console game with no dealer: two cards each, and the closest to 21 wins.

    \b
    blackjack showdown
    blackjack showdown --players 4 --hit-stay
    blackjack showdown --bonus
    """
    cards = Deck()
    cards.shuffle(Random(seed))
    cards.stack(parse_cards(deck or ""))
    main(cards, players or (None if bonus else FEWEST_PLAYERS), hit_stay=hit_stay or bonus)
