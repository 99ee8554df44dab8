from pnp.render.rulebook.source.syntax import UNKNOWN, parse_source

SOURCE = """#Goal
<!-- a note
of two lines -->
Win {{ rule(
  "win") }} soon,
and then rest.

| Crew |
|---|
{% for member in cards("crew") -%}
| {{ member.name }} |
{% endfor %}

{% if game.players == 2 %}
Duel.
{% else %}
::: note Party
Chat.
:::
{% endif %}
End.
"""


def test_each_text_knows_its_lines_in_the_file_and_its_jinja_branch():
    texts = [token for token in parse_source(SOURCE) if token.type == "inline" and token.content]
    assert [(it.content, [(line.number, line.branch) for line in it.meta["lines"]]) for it in texts] == [
        ("Goal", [(1, 0)]),
        (f"Win {UNKNOWN} soon,\nand then rest.", [(4, 0), (6, 0)]),
        ("Crew", [(8, 0)]),
        (UNKNOWN, [(11, 10)]),
        ("Duel.", [(15, 14)]),
        ("Party", [(17, 16)]),
        ("Chat.", [(18, 16)]),
        ("End.", [(21, 0)]),
    ]


def test_a_style_for_jekyll_is_no_name_and_prints_nothing():
    (inline,) = (token for token in parse_source("Take 5 tiles{:.small} and {gold}.") if token.type == "inline")
    assert [(child.type, child.content) for child in inline.children] == [
        ("text", "Take 5 tiles and "),
        ("name", "{gold}"),
        ("text", "."),
    ]
