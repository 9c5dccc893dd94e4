"""`blackjack showdown`: the console game."""

from random import Random

import click

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.cli.parsing import deck_option, option_type, seed_option
from blackjack.errors import InvalidInputError
from blackjack.names import typed_name
from blackjack.showdown import DECK_EMPTY, FEWEST_PLAYERS, MOST_PLAYERS, Showdown
from blackjack.terminal.prompts import ask, whole_number


def player_count(text: str) -> int:
    return whole_number(text, FEWEST_PLAYERS, MOST_PLAYERS)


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
    if bonus and not players:
        players = ask("How many players? ", player_count)
    names = ask_names(players or FEWEST_PLAYERS)
    game = Showdown(names, cards, hit_stay=hit_stay or bonus)
    game.deal()
    if hit_stay or bonus:
        take_turns(game)
    for name in names:
        show_hand(game, name)
    print(f"\n{game.result}")


def ask_names(players: int) -> list[str]:
    names: list[str] = []

    def new_name(text: str) -> str:
        return typed_name(text or f"Player {len(names) + 1}", names)

    while len(names) < players:
        names.append(ask(f"Enter player {len(names) + 1} name: ", new_name))
    return names


def take_turns(game: Showdown) -> None:
    while name := game.turn:
        show_hand(game, name)
        if ask(f"{name}, Hit or Stay? (h/s) ", wants_a_card):
            game.hit()
        else:
            game.stay()
        hand = game.hands[name]
        if hand.is_busted:
            print(f"{name} draws the {hand.cards[-1]} and busts with {hand.value}.")
    if game.ran_out:
        print(f"\n{DECK_EMPTY}")
    print("\nFinal hands")


def wants_a_card(answer: str) -> bool:
    if answer.lower() not in ("h", "hit", "s", "stay", "stand"):
        raise InvalidInputError("Type h to hit or s to stay.")
    return answer.lower().startswith("h")


def show_hand(game: Showdown, name: str) -> None:
    print(f"\n{name}'s hand:\n{game.hands[name]}")
