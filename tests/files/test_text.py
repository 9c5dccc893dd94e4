import pytest

from blackjack.errors import InvalidInputError
from blackjack.files.text import read_text

TEXTS = {
    "": "",
    "decks=2": "decks=2",
    "preset\xa0=\xa0“vegas”": 'preset = "vegas"',
    "# é\r\ndecks\xa0=\xa02 ": "# é\ndecks = 2 ",
    "13–16 S S S S S H H H H H\r": "13-16 S S S S S H H H H H",
    "# coding: latin-1 é": "# coding: latin-1 é",
}
WITH_A_MARK = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
WITHOUT = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file")

    return read


@pytest.mark.parametrize(
    ("mark", "encoding"), [("\ufeff", name) for name in WITH_A_MARK] + [("", n) for n in WITHOUT]
)
def test_a_short_file_reads_however_it_was_saved(read, mark, encoding):
    assert {text: read((mark + text).encode(encoding)) for text in TEXTS} == TEXTS


def test_valid_utf_8_is_taken_for_utf_8(read):
    assert read("≥17 S S S S S S S S S S".encode()) == "≥17 S S S S S S S S S S"


@pytest.mark.parametrize("encoding", ["cp1251", "gbk", "shift_jis"])
def test_a_comment_in_another_code_page_spoils_no_other_line(read, encoding):
    assert read("# “Правила”\ndecks = 2".encode(encoding)).endswith("\ndecks = 2")


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\x14\0\0\0\0", bytes(64)]
)
def test_a_file_that_is_not_text_is_refused(read, data):
    with pytest.raises(InvalidInputError, match="not a text file"):
        read(data)
