"""Every YAML example on the pages about rules is a game that passes, its own examples included."""

import re
from pathlib import Path

import pytest

from support.logic import findings_of

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    f"{name}.md": (DOCS / f"{name}.md").read_text("utf-8")
    for name in (
        *("english", "rules", "expressions", "playable", "card-games"),
        *("space", "examples", "open-questions", "cookbook"),
    )
}
GAMES = {
    f"{page}-{number}": game
    for page, text in PAGES.items()
    for number, game in enumerate(re.findall(r"```yaml\n(.*?)```", text, re.DOTALL), 1)
}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", GAMES)
def test_the_example_is_a_sound_game(name, load_from):
    assert findings_of(load_from(GAMES[name])) == []


def test_links_to_their_headings_lead_somewhere():
    links = [
        (page.name, target or page.name, anchor)
        for page in DOCS.glob("*.md")
        for target, anchor in re.findall(r"\]\(([\w-]+\.md)?#([\w-]+)\)", page.read_text("utf-8"))
        if (target or page.name) in PAGES
    ]
    assert links
    assert [link for link in links if link[2] not in anchors(DOCS / link[1])] == []


def test_each_file_that_the_map_of_the_code_names_is_there():
    root = DOCS.parent
    named = set(re.findall(r"`([\w/.-]+(?:\.py|\.toml|\.yaml|\.md|/))`", (DOCS / "architecture.md").read_text("utf-8")))
    tops = ("pipeline", "templates", "tests", "docs", "benchmarks", "content", "rulebooks")
    there = [f"/{path.relative_to(root).as_posix()}/" for top in tops for path in (root / top).rglob("*")]
    assert len(named) > 50
    assert {name for name in named if not any(f"/{name.rstrip('/')}/" in path for path in there)} == set()
