"""A player who takes a new name keeps everything."""

import json
from contextlib import closing

import pytest

from blackjack.errors import BlackjackError
from blackjack.store.database import TABLES
from blackjack.store.save import Save
from tests.store.saves import install_old_save, sql


def everything(run, home):
    rows = {table: sql(home, f"SELECT * FROM {table}") for table in ("drills", "fresh_starts")}
    return json.dumps([run("history", "--json").json, run("stats", "--json").json, rows])


@pytest.mark.parametrize(("old", "new"), [("Ann", "Cy"), ("Bob", "Bo"), ("Ann", "ANN")])
def test_all_that_was_kept_goes_to_the_new_name(run, home, old, new):
    install_old_save(home, 3)
    before = everything(run, home)
    with closing(Save(home)) as save:
        bankrolls, records = save.bankrolls, save.records
        money, bests = bankrolls[old.lower()], records[old.lower()]
        save.rename(old.upper(), new)
    assert (bankrolls[new.lower()], len(bankrolls)) == (money, 3)
    assert (records[new.lower()], len(records)) == (bests._replace(name=new), 4)
    expected = before.replace(f'"{old}"', f'"{new}"').replace(
        f'"{old.lower()}"', f'"{new.lower()}"'
    )
    assert everything(run, home) == expected
    with closing(Save(home)) as save:
        assert (save.bankrolls, save.records, save.notices) == (bankrolls, records, [])
        assert old not in save.state.engine.setup.names


def test_a_renaming_that_the_disk_refuses_changes_nothing(home, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    install_old_save(home, 3)
    with closing(Save(home)) as save:
        before = [sql(home, f"SELECT * FROM {table}") for table in TABLES]
        monkeypatch.setattr("blackjack.store.save.store_records", full_disk)
        with pytest.raises(BlackjackError, match="No space"):
            save.rename("Ann", "Cy")
    assert "ann" in save.bankrolls.keys() & save.records.keys()
    assert [sql(home, f"SELECT * FROM {table}") for table in TABLES] == before
