"""Adding to a designer's YAML."""

import pytest

from pnp.content.files.discovery import home_of
from pnp.findings.finding import UsageError
from pnp.workflows.preview.editing import add_to_section, read_files


def added(game, section="answers", addition=None):
    return add_to_section(home_of(game), read_files(home_of(game)), section, addition or {"b": "new"})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name: X  # mine", "name: X  # mine\n\nanswers:\n  b: new\n"),
        ("answers:\n    a: old  # why\n\n# Next\nname: X\n", "answers:\n    a: old  # why\n    b: new\n\n# Next\nname: X\n"),
        ("answers:  # none yet\nname: X\n", "answers:  # none yet\n  b: new\nname: X\n"),
        ("name: X\nanswers:", "name: X\nanswers:\n  b: new\n"),
        ("answers: {a: old}  # short\n", "answers: {a: old, b: new}  # short\n"),
        ("answers: {}\n", "answers: {b: new}\n"),
        ("answers:\n  a: >-\n    old\n\nname: X\n", "answers:\n  a: >-\n    old\n  b: new\n\nname: X\n"),
        ("\ufeffname: Café 😀\r\nanswers:\r\n  a: old\r\n", "\ufeffname: Café 😀\r\nanswers:\r\n  a: old\r\n  b: new\r\n"),
        ("rules: {answers: x}\n---\nanswers:\n  a: old\n", "rules: {answers: x}\n---\nanswers:\n  a: old\n  b: new\n"),
    ],
)  # fmt: skip
def test_every_other_byte_stays(tmp_path, before, after):
    (file := tmp_path / "game.yaml").write_bytes(before.encode())
    assert added(file).read_bytes().decode() == after


@pytest.mark.parametrize("indent", ["", "   "])
def test_an_item_joins_its_list_in_the_file_that_has_it(write_game, indent):
    old = f"examples:\n{indent}- text: One\n{indent}  do: [a]\n"
    game = write_game("name: X", {"a.yaml": "edition: a\nexamples: []", "more.yaml": old.encode()})
    file = added(game, "examples", [{"text": "Two: no", "picks": ["x"]}])
    assert file.read_text() == f"{old}{indent}- text: 'Two: no'\n{indent}  picks: [x]\n"


@pytest.mark.parametrize("text", ["{name: X}", "answers: none", "answers: {b: old}", "x: &a {c: d}\nanswers: *a\n"])
def test_what_cannot_be_added_to_is_left_alone(tmp_path, text):
    (file := tmp_path / "game.yaml").write_text(text)
    with pytest.raises(UsageError, match="yourself:\nb: new"):
        added(file)
    assert file.read_text() == text


def test_a_file_that_has_changed_since_is_refused(write_game):
    home = home_of(write_game("name: X"))
    as_read = read_files(home)
    (home.folder / "game.yaml").write_text("name: Y")
    with pytest.raises(UsageError, match="has changed since"):
        add_to_section(home, as_read, "answers", {"b": "new"})
    assert (home.folder / "game.yaml").read_text() == "name: Y"
