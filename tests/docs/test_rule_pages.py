"""Every YAML example on the pages about rules is a game that passes, its own examples included."""

import re
from pathlib import Path

import pytest

from support.logic import findings_of

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [page for page in ("english.md", "rules.md", "playable.md", "cookbook.md") if (DOCS / page).exists()]
GAMES = {
    f"{page}-{number}": text
    for page in PAGES
    for number, text in enumerate(re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL), 1)
}


@pytest.mark.parametrize("name", GAMES)
def test_the_example_is_a_sound_game(name, load_from):
    assert findings_of(load_from(GAMES[name])) == []
