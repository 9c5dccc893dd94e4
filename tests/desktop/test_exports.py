"""Pictures that a command writes, in a process of its own, as Qt is started only once."""

import subprocess
import sys

from PySide6.QtGui import QImage

# The charts have the same cells, and the cards the same layout: only digits tell a pair apart.
TWO_OF_EACH = """
from blackjack.cli.main import main
for n in "67":
    main(f"chart --rules casino --rule blackjack_pays={n}:5 --out chart{n}.png".split())
    main(f"plan --rules casino --stake 10 --rounds 10{n} --seed 1 --out card{n}.png".split())
main("chart --out chart.pdf".split())
"""


def test_exported_pictures_hold_text(tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_FONTDIR", raising=False)  # A user has none.
    subprocess.run([sys.executable, "-c", TWO_OF_EACH], cwd=tmp_path, check=True)
    for name in ("chart", "card"):
        six, seven = (QImage(str(tmp_path / f"{name}{n}.png")) for n in "67")
        assert not six.isNull()
        assert six.size() == seven.size()
        assert six != seven  # With no font, every letter is the same empty box.
    assert b"/FontFile" in (tmp_path / "chart.pdf").read_bytes()
