"""Old saves open whole. The figures are those that the release with format 2 gave."""

import json
from contextlib import closing
from dataclasses import dataclass, replace

import pytest
from hypothesis import given

from blackjack.names import name_key
from blackjack.room.evening import EveningGame
from blackjack.room.room import Room
from blackjack.store import drills
from blackjack.store.drills import DrillProgress
from blackjack.store.history import Archive, last_setup, past_rounds
from blackjack.store.ledger import load_statistics
from blackjack.store.save import Save
from blackjack.store.settings import Settings
from blackjack.store.snapshot import rules_from_key, rules_key
from blackjack.table.rules import CASINO, SIMPLE, Rules
from tests.store.saves import install_old_save, sql, wreck_page
from tests.support import DATA, any_rules


def records(stats):
    return {
        name: (each["rounds"], each["net"], each["decisions"], each["mistakes"])
        for name, each in stats["players"].items()
    }


def costliest():
    return {
        player.name: [(cell, round(errors.mistake_cost)) for cell, errors in player.costliest]
        for player in load_statistics(lambda *_: None, perfect_play=False).players
    }


def latest_plays():
    *_, (_, record) = past_rounds()
    return [(play.seat, play.move) for play in record.plays]


def test_format_1_keeps_its_history_and_statistics(run, home):
    install_old_save(home, 1)
    rounds = sql(home, "SELECT * FROM rounds")
    history = run("history", "--json").json
    assert [(each["preset"], each["net"]) for each in history] == [
        ("simple", 1),
        ("casino", -5),
        ("casino", 10),
    ]
    stats = run("stats", "--json").json
    assert records(stats) == {"Ann": (2, 35, 3, 0), "Zoë": (2, -30, 2, 1), "Player": (1, 1, 1, 0)}
    assert stats["expected_net"] == pytest.approx(-5.308923585)
    assert costliest() == {"Ann": [], "Zoë": [("hard 16 against 9", 505)], "Player": []}
    assert sql(home, "PRAGMA user_version") == [(5,)]
    assert sql(home, "SELECT * FROM rounds") == rounds


def test_format_1_keeps_its_unfinished_round_with_its_decisions(run, home):
    install_old_save(home, 1)
    start, over = run("play", "--json", typed="stay\n").replies
    assert [seat["name"] for seat in start["seats"]] == ["Ann", "Zoë"]
    assert (start["turn"], start["dealer"]["cards"]) == ({"seat": 1, "hand": 0}, ["9C", None])
    assert [seat["bankroll"] for seat in over["seats"]] == [1045, 960]
    assert latest_plays() == [(0, "stay"), (1, "stay")]


def test_format_2_keeps_its_history_and_statistics(run, home):
    install_old_save(home, 2)
    assert [each["net"] for each in run("history", "--json").json] == [1, -1, 0, -30, -10, -15]
    stats = run("stats", "--json").json
    assert records(stats) == {"Ann": (4, -25, 6, 2), "Zoë": (4, -30, 4, 1), "Player": (2, 0, 2, 1)}
    assert stats["expected_net"] == pytest.approx(-3.969344292)
    assert costliest() == {
        "Ann": [("hard 12 against 7", 267), ("insurance", 36)],
        "Zoë": [("hard 15 against 10", 42)],
        "Player": [("hard 16 against 9", 0)],
    }


def test_format_2_keeps_its_drill_progress(home):
    install_old_save(home, 2)
    with Archive(home) as archive:
        assert DrillProgress(archive, "Ann", CASINO).load() == {
            "hard 11 against A": (0, 2, 0),
            "hard 12 against 7": (0, 3, 1),
            "hard 15 against 6": (1, 0, 0),
        }
        assert DrillProgress(archive, "Ann", SIMPLE).load() == {}


def test_format_2_keeps_its_unfinished_round_and_the_table_that_waits(run, home):
    install_old_save(home, 2)
    start, *_, dealt = run("play", "--json", typed="stay\nstay\nstay\ndeal\n").replies
    assert [hand["cards"] for hand in start["seats"][0]["hands"]] == [["8S", "3C"], ["8H"]]
    assert [seat["bankroll"] for seat in start["seats"]] == [955, 960]
    plays = dict(past_rounds())[7].plays
    assert [play.move for play in plays] == ["split", "stay", "stay", "stay"]
    assert plays[0].unseen == (24, 24, 24, 24, 24, 23, 24, 22, 22, 96)
    assert [(seat["name"], seat["hands"][0]["bet"]) for seat in dealt["seats"]] == [("Bob", 25)]
    assert last_setup().rules == replace(CASINO, decks=2)
    assert sql(home, "SELECT count(*) FROM rule_sets WHERE rules = ?", rules_key(CASINO)) == [(1,)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda home: sql(home, "UPDATE totals SET net = 'x'"),
        lambda home: sql(home, "UPDATE graded SET through = 6, skipped = 1"),
        lambda home: wreck_page(home, "totals"),
    ],
)
def test_what_was_wrong_with_format_2_grades_is_not_carried_over(run, home, damage):
    install_old_save(home, 2)
    damage(home)
    stats = run("stats", "--json").json
    assert (stats["rounds"], stats["net"]) == (6, -55)


def test_two_spellings_of_the_same_rules_are_merged(home):
    install_old_save(home, 1)
    respelt = """replace(rules, '"penetration":1', '"penetration":1.0')"""
    sql(home, f"INSERT INTO rule_sets SELECT 3, {respelt} FROM rule_sets WHERE id = 1")
    sql(home, "INSERT INTO rounds SELECT 4, 3, record FROM rounds WHERE id = 1")
    player = load_statistics(lambda *_: None, perfect_play=False).players[0]
    assert player.errors["pair 10 against 9"].met == 2
    assert sql(home, "SELECT rule_set FROM rounds") == [(1,), (2,), (2,), (1,)]
    assert sql(home, "SELECT id FROM rule_sets ORDER BY id") == [(1,), (2,)]


def test_a_damaged_rule_set_costs_an_old_save_only_its_rounds(home):
    install_old_save(home, 2)
    sql(home, "UPDATE rule_sets SET rules = replace(rules, 'decks', 'ducks') WHERE id = 1")
    assert [number for number, _ in past_rounds()] == [3, 4, 5, 6]


def test_the_keys_in_released_saves_never_change():
    assert rules_key(SIMPLE) == "{}"
    assert rules_key(CASINO) == (
        '{"blackjack_pays":"3:2","dealer_peeks":true,"dealer_wins_ties":false,"decks":6,'
        '"double_after_split":true,"double_on":"any","insurance":true,"late_surrender":true,'
        '"max_cards":0,"max_hands":4,"penetration":0.75,"show_hole_card":true,"stay_on_21":true}'
    )
    for penetration in (0, 0.0):
        rules_key.cache_clear()
        assert rules_key(Rules(penetration=penetration)) == '{"penetration":0}'


def test_a_new_rule_changes_no_key(monkeypatch):
    @dataclass(frozen=True)
    class LaterRules(Rules):
        lucky_sevens: bool = False

        def __post_init__(self):
            pass

        def as_dict(self):
            return {"lucky_sevens": self.lucky_sevens, **super().as_dict()}

    before = rules_key(CASINO)
    monkeypatch.setattr("blackjack.store.snapshot._DEFAULTS", LaterRules().as_dict())
    assert rules_key(LaterRules(**CASINO.as_dict())) == before
    assert rules_key(LaterRules(lucky_sevens=True)) == '{"lucky_sevens":true}'


@given(any_rules())
def test_a_key_gives_back_its_rules(rules):
    assert rules_from_key(rules_key(rules)) == rules


def test_format_2_still_shows_its_costliest_mistakes_and_drill_progress(run, home):
    install_old_save(home, 2)
    sql(home, "UPDATE drills SET streak = 3 WHERE cell = 'hard 15 against 6'")
    assert "Hard 12 against 7: missed 1 of 1, costing 2.67 chips" in run("stats").out
    assert " 1 of 330 hands mastered" in run("drill", "--rules", "casino", "--seat", "Ann").out


def test_a_name_saved_with_a_direction_mark_is_the_name_without_it(run, home):
    install_old_save(home, 2)
    sql(home, "DELETE FROM current_table")
    for table in ("bankrolls", "drills"):
        sql(home, f"UPDATE {table} SET player = ? WHERE player = 'ann'", "ann\u200f")
    sql(home, "UPDATE rounds SET record = replace(record, 'Ann', ?)", "Ann\u200f")
    seat = run("play", "--json", "--rules", "casino", "--seat", "Ann\u200f").json["seats"][0]
    assert (seat["name"], seat["bankroll"]) == ("Ann", 955)
    assert run("stats", "--json", "--seat", "Ann").json["rounds"] > 0
    assert sql(home, "SELECT DISTINCT player FROM drills WHERE player LIKE 'ann%'") == [("ann",)]


def without_new_keys(now, released):
    """Objects may gain keys. Nothing else may change."""
    if isinstance(now, dict):
        return {key: without_new_keys(now[key], released[key]) for key in released}
    if isinstance(now, list):
        return [without_new_keys(*pair) for pair in zip(now, released, strict=True)]
    return now


def test_format_3_gives_the_history_and_statistics_that_its_release_gave(run, home):
    install_old_save(home, 3)
    gave = json.loads((DATA / "save-v3.json").read_bytes())
    assert without_new_keys(run("history", "--json").json, gave["history"]) == gave["history"]
    assert run("history", "--csv").out == gave["csv"]
    stats = json.loads(run("stats", "--json").out, parse_float=lambda n: pytest.approx(float(n)))
    assert without_new_keys(stats, gave["stats"]) == gave["stats"]


def test_format_3_keeps_its_unfinished_round_and_its_drill_progress(run, home):
    install_old_save(home, 3)
    drilled = sql(home, "SELECT * FROM drills")
    start, *_ = run("play", "--json", typed="stay\nstay\nstay\n").replies
    assert [hand["cards"] for hand in start["seats"][0]["hands"]] == [["8S", "3C"], ["8H"]]
    assert latest_plays() == [(0, "split"), (0, "stay"), (0, "stay"), (1, "stay")]
    assert sql(home, "SELECT * FROM drills") == drilled != []


@pytest.mark.parametrize("version", [2, 3])
def test_two_names_that_differ_by_a_direction_mark_stay_two_players(run, home, version):
    install_old_save(home, version)
    before = dict(sql(home, "SELECT * FROM bankrolls"))
    played = {2: (4, 4), 3: (5, 2)}[version]
    sql(home, "UPDATE bankrolls SET player = ? WHERE player = 'zoë'", "ann\u200f")
    for table, column in (("rounds", "record"), ("current_table", "state")):
        for spelling in ("Zoë", "Zo\\u00eb"):
            change = f"{column} = replace({column}, ?, ?)"
            sql(home, f"UPDATE {table} SET {change}", spelling, "Ann\u200f")
    start = run("play", "--json").json
    assert (start["phase"], [seat["name"] for seat in start["seats"]]) == (
        "playing",
        ["Ann", "Ann 2"],
    )
    after = dict(sql(home, "SELECT * FROM bankrolls"))
    assert (after["ann"], after["ann 2"]) == (before["ann"], before["zoë"])
    players = run("stats", "--json").json["players"]
    assert (players["Ann"]["rounds"], players["Ann 2"]["rounds"]) == played


def test_format_4_keeps_apart_the_players_whose_names_now_look_the_same(run, home):
    """It has Ann, Ann with a zero-width space, that space alone, a Russian, and an Ann 2."""
    install_old_save(home, 4)
    names = ["Ann", "Ann 3", "Unnamed 1", "Вера"]  # noqa: RUF001
    start, *_, over = run("play", "--json", typed="stay\nstay\nstay\n").replies
    assert (start["phase"], [seat["name"] for seat in start["seats"]]) == ("playing", names)
    assert [seat["bankroll"] for seat in over["seats"]] == [1020, 1000, 1060, 1080]
    players = run("stats", "--json").json["players"]
    assert [players[name]["net"] for name in names] == [20, 0, 60, 80]
    with Archive(home) as archive:
        book = archive.records()
        assert [book[name_key(name)].rounds for name in [*names, "Ann 2"]] == [2, 2, 2, 2, 1]
        places = [DrillProgress(archive, name, CASINO).load()["course"].streak for name in names]
        assert places == [1, 2, 3, 4]
        scores = {result.player: result.asked for result in drills.load(archive)}
        assert [scores[name] for name in names] == [1, 2, 3, 4]
    back = run("play", "--json", "--rules", "casino", "--seat", names[-1].upper()).json
    assert back["seats"][0]["bankroll"] == 1080


def test_a_format_4_evening_keeps_each_guests_seat_chips_and_luck(home):
    """Its guests are Ann, and with a zero-width space, Ann and Computer."""
    install_old_save(home, 4, "evening")
    with closing(Save(home)) as save:
        room = Room(EveningGame(save.state, save))
        names = [room.hosting.guest_with(f"token{number}").name for number in range(3)]
        assert names == ["Ann", "Ann 2", "Computer 7"]
        assert [save.bankrolls[name_key(name)] for name in names] == [101000, 99000, 101000]
        assert room.table.evening.totals.keys() == set(names)
        assert not room.screen().told("trouble")


def test_remembered_friends_whose_names_now_look_the_same_stay_apart():
    Settings(friends=("Ann\u200b", "Ann", "Ann", "\u200b", "Computer")).save()
    assert Settings.load().friends == ("Ann 2", "Ann", "Ann", "Unnamed 1", "Computer")
