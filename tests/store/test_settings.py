import pytest

from blackjack.store.settings import Settings


def test_settings_come_back_as_they_were_saved():
    settings = Settings(cards="Zoë\u2019s cards – ½.zip", motion=False, show_count=True)
    settings.save()
    assert Settings.load() == settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_unreadable_setting_has_its_default_and_the_others_are_kept(home, encoding):
    home.mkdir()
    text = '{"cards": 7, "motion": 0, "feedback": true, "card_order": "suits", "later": [1]}'
    (home / "settings.json").write_text(text, encoding=encoding)
    assert Settings.load() == Settings(feedback=True, card_order="suits")


@pytest.mark.parametrize("text", ["", "{", "[]", "null", "\0", '{"cards":' + "[" * 9999])
def test_an_unreadable_file_gives_the_defaults(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert Settings.load() == Settings()
