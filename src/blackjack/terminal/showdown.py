"""Showdown at the console."""

from blackjack.cards.deck import Deck
from blackjack.errors import InvalidInputError
from blackjack.names import typed_name
from blackjack.showdown import DECK_EMPTY, FEWEST_PLAYERS, MOST_PLAYERS, Showdown
from blackjack.terminal.prompts import ask, whole_number


def main(deck: Deck, players: int | None, *, hit_stay: bool) -> None:
    """Play one game from a shuffled deck. With no number of `players`, ask for it."""
    names = ask_names(players or ask("How many players? ", player_count))
    game = Showdown(names, deck, hit_stay=hit_stay)
    game.deal()
    if hit_stay:
        take_turns(game)
    for name in names:
        show_hand(game, name)
    print(f"\n{game.result}")


def player_count(text: str) -> int:
    return whole_number(text, FEWEST_PLAYERS, MOST_PLAYERS)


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
