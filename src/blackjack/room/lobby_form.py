"""The lobby as a form: the fields that apply, and the button that sits down at the table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed
from blackjack.room import lobby
from blackjack.room.commands import Sit
from blackjack.room.lobby import FRIENDS, SHOWDOWN, Offer
from blackjack.room.lobby_draft import Draft
from blackjack.room.lobby_rules import rule_fields, ways_to_more_rules
from blackjack.room.pages import Button, Choice, Field, Form, Values
from blackjack.room.query import FormQuery, Job
from blackjack.showdown import FEWEST_PLAYERS
from blackjack.store import evenings
from blackjack.store.history import Progress
from blackjack.store.settings import Settings
from blackjack.table.rules import RULES, Rules
from blackjack.table.setup import DEFAULT_NAME, MOST_SEATS, MOST_SEATS_EACH, Setup
from blackjack.wording.rules import rules_title

if TYPE_CHECKING:
    from blackjack.room.room import Room

SAVED_EVENING = "An evening at this table is saved.\nStarting anew forgets its chips and its link."
_NOT_IN_A_BROWSER = ("phones", "rounds")
_TAKING_TURNS = ("Up to seven seats,", "taking turns here.")
_HANDS = (Choice(1, "1 hand"), *(Choice(n, f"{n} hands") for n in range(2, MOST_SEATS_EACH + 1)))
_COMPUTERS = tuple(Choice(count, str(count or "None")) for count in range(MOST_SEATS))


class LobbyForm(Form, frozen=True, kw_only=True):
    """The lobby's form. A front end can do without what this adds to a plain `Form`."""

    offers: tuple[Offer, ...]
    """The tiles, with the rules to give to `AskEdge`."""
    rules: Rules
    """The rules as filled in."""
    more_rules: str
    """How to reach the rules that cannot be chosen now."""
    seats: tuple[str, ...]
    """Who would take each seat, even if they are too many."""
    next_step: str
    """What to say if this tile should lead to the players before anyone sits down."""


class AskLobby(FormQuery[LobbyForm], frozen=True):
    """The form that chooses a table."""

    in_browser: bool = False
    """Whether to leave out matches and hosting on phones."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[LobbyForm]:
        # A hosted table may stand empty, but the lobby starts from at least one player.
        current = room.setup if room.setup.names else replace(room.setup, names=(DEFAULT_NAME,))
        return partial(
            _form,
            self,
            current,
            room.settings,
            at_showdown=room.game.rules is None,
            must_wait=room.must_finish and not current.rounds,  # A match can be left at once.
            is_saved=room.table.save is not None,
        )


def _form(
    query: AskLobby,
    current: Setup,
    settings: Settings,
    *,
    at_showdown: bool,
    must_wait: bool,
    is_saved: bool,
) -> LobbyForm:
    offers = {offer.name: offer for offer in (*lobby.MAIN_OFFERS, *lobby.other_offers(current))}
    draft = _first_draft(current, SHOWDOWN if at_showdown else lobby.offer_of(current))
    try:
        draft = _changed_draft(query, draft, offers, settings)
    except msgspec.DecodeError as error:
        raise InvalidInputError(f"The lobby cannot read its form: {error}.") from error
    if query.in_browser:
        draft.rounds = ""  # The table in use may be a match.

    tiles = tuple(Choice(name, name, offer.lines) for name, offer in offers.items())
    if query.in_browser:
        tiles = tuple(
            t.replace(lines=_TAKING_TURNS) if t.value == FRIENDS.name else t for t in tiles
        )
    wait = lobby.WHEN_TABLES_OPEN if must_wait else ""
    fields = [Field("table", "Table", draft.table, tiles, wait, "Tables"), *_player_fields(draft)]
    if not draft.is_showdown:
        fields += [*_table_fields(draft), *rule_fields(draft.rules)]
    left_out = _NOT_IN_A_BROWSER if query.in_browser else ()
    computers = ["Computer"] * (0 if draft.is_showdown else draft.computers)
    form = LobbyForm(
        "Choose a table",
        _values(draft) | {"draft": msgspec.json.encode(draft).decode()},
        tuple(field for field in fields if field.key not in left_out),
        offers=tuple(offers.values()),
        rules=draft.rules,
        more_rules=ways_to_more_rules(draft.rules),
        seats=(*computers, *draft.seats),
        next_step="Next: who is playing?" if draft.table in (FRIENDS.name, SHOWDOWN.name) else "",
    )
    return _with_buttons(form, draft, is_saved=is_saved)


def _first_draft(current: Setup, offer: Offer) -> Draft:
    """The table in use, as the lobby opens on it. A tile for one player leaves a match."""
    draft = Draft(carried=current)
    draft.fill_in(offer, replace(current, rounds=0) if offer.rules else current)
    if current.rules.side_bets:
        draft.side_bets, draft.last_odds = True, current.rules
    return draft


def _values(draft: Draft) -> Values:
    return draft.values() | draft.rules.as_dict()


def _changed_draft(
    query: AskLobby, draft: Draft, offers: dict[str, Offer], settings: Settings
) -> Draft:
    """The draft that the last form kept in its values, with every change made since."""
    left_out = _NOT_IN_A_BROWSER if query.in_browser else ()
    changes = {key: value for key, value in query.values.items() if key not in left_out}
    if kept := changes.pop("draft", ""):
        draft = msgspec.json.decode(str(kept), type=Draft)
        before = _values(draft)
        changes = {
            key: value
            for key, value in changes.items()
            if key == query.changed or value != before.get(key)
        }
    if unknown := sorted(changes.keys() - _values(draft).keys()):
        raise InvalidInputError(f"The lobby has no field {quoted(unknown[0])}.")

    lists = {"table": list(offers), "preset": list(draft.presets)}
    for key, old in draft.values().items():
        if key not in changes:
            continue
        value = changes[key]
        if type(value) is not type(old) or (key in lists and value not in lists[key]):
            raise InvalidInputError(f"The lobby's field {key} cannot be {quoted(value)}.")
        if key == "table":
            draft.pick(offers[str(value)], settings)
        else:
            draft.change(key, value)
    if rules := {key: value for key, value in changes.items() if key in RULES}:
        draft.change_rules(rules)
    return msgspec.convert(msgspec.to_builtins(draft), Draft)  # Checks the range of each number.


def _player_fields(draft: Draft) -> Iterator[Field]:
    """A row for each player, and one blank row."""
    if draft.table == FRIENDS.name:
        yield Field("phones", "On their phones", draft.phones, section="Players")
    field = partial(Field, section="At this keyboard, if anyone" if draft.phones else "Players")
    filled = [number for number, player in enumerate(draft.players, 1) if player.name.strip()]
    for number, player in enumerate(draft.players[: max(filled, default=0) + 1], 1):
        prompt = "Your name" if number == 1 else "Add a player"
        yield field(f"name_{number}", f"Name of player {number}", player.name, note=prompt)
        if draft.has_hands and number in filled:
            yield field(f"hands_{number}", f"Hands for player {number}", player.hands, _HANDS)


def _table_fields(draft: Draft) -> Iterator[Field]:
    field = partial(Field, section="The table")
    if draft.table == FRIENDS.name:
        presets = tuple(Choice(name, rules_title(rules)) for name, rules in draft.presets.items())
        yield field("preset", "Rules", draft.main_rules.name, presets)
    yield field("computers", "Computer players", draft.computers, _COMPUTERS)
    yield field("betting", "Play for chips", draft.betting)
    if not draft.betting:
        return
    whose = "Everyone's" if draft.phones or draft.rounds.strip("0 ") else "New player's"
    yield field("bankroll", f"{whose} chips", draft.bankroll)
    yield field("limited", "Table limits", draft.limited)
    if draft.limited:
        yield field("lowest", "Lowest stake", draft.lowest)
        yield field("highest", "Highest stake", draft.highest)
    yield field("rounds", "Match", draft.rounds, note="How many rounds, if this is a match")
    yield field("side_bets", "Side bets", draft.side_bets)


def _with_buttons(form: LobbyForm, draft: Draft, *, is_saved: bool) -> LobbyForm:
    """The form with its summary and the ways to sit down, or with the reason why nobody can."""
    label = "Host" if draft.phones else "Sit down"
    try:
        setup = draft.setup()
        if draft.is_showdown and len(setup.names) < FEWEST_PLAYERS:
            raise InvalidInputError(f"Showdown needs at least {FEWEST_PLAYERS} players.")
    except InvalidInputError as error:
        return form.replace(buttons=(Button(label, is_live=False),), problem=str(error))
    if setup.hosted and is_saved and evenings.find(setup):
        buttons = (Button("Resume", Sit(setup)), Button("Start Anew", Sit(setup, new=True)))
        return form.replace(buttons=buttons, note=SAVED_EVENING)
    note = f"{listed(setup.names)} · Showdown" if draft.is_showdown else lobby.summary_line(setup)
    sit = Sit(setup, showdown=draft.is_showdown)
    return form.replace(buttons=(Button(label, sit),), note=note)
