import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator

from pnp.content.schema.game import GAME
from pnp.content.schema.published import PUBLISHED, published_schema
from pnp.render.faces.templates.schema import SCHEMA as TEMPLATE

TESTS = Path(__file__).parents[1]


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        for keyword, part in schema.items():
            yield from keys_of(list(part.values()) if keyword == "properties" else part)
    elif isinstance(schema, list):
        for part in schema:
            yield from keys_of(part)


def test_the_published_schema_is_fresh():
    assert PUBLISHED.read_text("utf-8") == published_schema(), "Run `python -m pnp.content.schema.published`."


def test_both_schemas_are_valid():
    assert Draft202012Validator.check_schema(GAME) is None
    assert Draft7Validator.check_schema(json.loads(published_schema())) is None


def test_the_schemas_use_no_keyword_that_validation_would_pass_over():
    def keywords(schema):
        yield from schema
        parts = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
        for part in filter(None, [*parts, schema.get("items"), schema.get("additionalProperties")]):
            yield from keywords(part)

    nesting = {"properties", "additionalProperties", "items", "anyOf", "$ref", "$defs"}
    notes = {"$schema", "title", "description", "examples", "expected"}
    used = {*keywords(GAME), *keywords(TEMPLATE)} - nesting - notes
    assert used == {"type", "enum", "required", "minimum", "minLength", "pattern"}


def test_every_key_has_a_description():
    assert [key for key, rule in keys_of(GAME) if not rule.get("description")] == []


def test_an_editor_accepts_sound_games_and_parts_of_games():
    editor = Draft7Validator(json.loads(published_schema()))
    cases = [*TESTS.glob("cases/[dpt]*/*.yaml"), TESTS / "cases/input/words-yaml-would-retype.yaml"]
    for text in ["values: {limit: 5}\nzones:\n  discard:\n", "version: 0.3", *(c.read_text("utf-8") for c in cases)]:
        assert [error.message for error in editor.iter_errors(json.loads(json.dumps(yaml.safe_load(text))))] == []
    assert not editor.is_valid({"dekcs": {}})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("dekcs: {}", "Did you mean `decks`?"),
        ("decks: {a: {szie: poker}}", "Did you mean `size`?"),
        ("decks: {a: {size: pokre}}", "Did you mean `poker`?"),
        ("decks: {a: {shape: cirlce}}", "Did you mean `circle`?"),
        ("decks: [a]", "no `- `"),
        ("decks: {a: {cards: [{name: A, copies: -1}]}}", "0 or more"),
        ("decks: {a: {cards: [{name: A, text: [a, b]}]}}", "quotes"),
        ("decks: {a: {cards: [{text: Hi.}]}}", "no `name`"),
        ("players: 4..2", "`2..4`"),
        ("accept: [{code: stuck}]", "no `because`"),
        ("format: 2\nnovelty: 1", "Update pnp"),
    ],
)
def test_one_clear_error(load_from, text, words):
    (finding,) = load_from(text).findings
    assert (finding.code, finding.place.line) == ("schema", 1)
    assert words in f"{finding.message} {finding.remedy}"


def test_a_bad_card_is_found_among_many_of_its_shape(load_from):
    cards = "".join(f"    - {{name: C{n}, copies: {'x' if n in (40, 41) else 1}}}\n" for n in range(50))
    assert [f.subjects for f in load_from(f"decks:\n  a:\n    cards:\n{cards}").findings] == [
        ("a", "c40"),
        ("a", "c41"),
    ]
