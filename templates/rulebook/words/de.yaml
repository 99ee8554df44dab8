# German. The keys are those of en.yaml.

rulebook: Spielanleitung
quick_reference: Kurzübersicht
contents: Inhalt
goal: Spielende
components: Spielmaterial
zones: Was wohin gehört
tracks: Was festgehalten wird
setup: Spielaufbau
turn: Dein Zug
actions: Aktionen
rules: Regeln
tables: Tabellen
examples: Beispiele
collisions: Wenn Regeln sich widersprechen
card_reference: Kartenübersicht
faq: Fragen und Klarstellungen
glossary: Glossar
credits: Mitwirkende

note: Hinweis
tip: Tipp
example: Beispiel
warning: Achtung

players: Personen
duration: Dauer
ages: Alter
version: Version {version}
page: Seite

one_card: 1 Karte
card_count: "{n} Karten"
one_piece: 1 Teil
piece_count: "{n} Teile"
also_needed: "Außerdem braucht ihr:"
result: Ergebnis
case: Fall
number: Zahl
or_more: "{n} oder mehr"
or_less: "{n} oder weniger"
from_to: "{low} bis {high}"

cannot_beats_can: Verbietet eine Regel etwas, das eine andere erlaubt oder verlangt, so gilt das Verbot.
cards_beat_rules: Widerspricht eine Karte dieser Anleitung, so gilt die Karte.
precedence_order: "Es gilt der erste dieser Grundsätze, der die Frage klärt:"
exceptions: "Treffen beide Regeln eines Paares zu, gilt die erste:"
exceptions_first: "Diese Ausnahmen gehen allem anderen vor:"
beats: geht vor

invented: "Für diese Ausgabe erfunden: {things}."
some_of: "{n} von {all}"
colophon: Mitgelieferte Symbole von Lorc, Delapouite und den weiteren Mitwirkenden von game-icons.net, unter CC BY 3.0 (creativecommons.org/licenses/by/3.0). Mitgelieferte Schriften von Adobe und dem Noto-Projekt, unter der SIL Open Font License 1.1. Emojis aus Twemoji von Twitter, unter CC BY 4.0.

per_player: Je einmal pro Person.
per_card: Je einmal pro Karte.
per_card_of: "Je einmal pro Karte aus: {deck}."
shared: Für alle gemeinsam.
zone_starts: "Enthält zu Beginn: {decks}."
zone_active: Karten, die hier liegen, wirken.
zone_stays_empty: Liegt hier nichts, wird nichts gezogen.
zone_refills: "Wenn nichts mehr da ist: {steps}"
track: Möglich ist {range}; zu Beginn {start}.
only_if: "Nur wenn gilt: {condition}."

step_move_all: Lege alle Karten von {source} auf {target}.
step_move_one: Lege die oberste Karte von {source} auf {target}.
step_move: Lege {n} Karten von {source} auf {target}.
step_shuffle: Mische {zone}.
step_roll: Würfle {dice}; das Ergebnis heißt {name}.
step_add: Erhöhe {field} um {n}.
step_subtract: Verringere {field} um {n}.
step_set: Setze {field} auf {n}.
step_play_top: Spiele die oberste Karte von {zone}.
step_do: Führe die Aktion {action} aus.
step_if: "Wenn gilt: {what}, dann:"
step_else: "Sonst:"
step_each: "Je {what}:"
step_each_in: "Je {what} in {among}:"
step_repeat_forever: "Immer wieder:"
step_each_player: "Reihum jede Person:"
step_repeat: "{what}-mal:"
step_choose: Wähle {what}.
option_play: eine Karte spielen ({zone})
step_choose_action: "Wähle eine Aktion: {actions}."

your: "{thing} (bei dir)"
the: "{thing}"
owned: "{thing} von {owner}"
count_of: die Zahl der Karten in {zone}
at_least: ist mindestens
at_most: ist höchstens
more_than: ist größer als
less_than: ist kleiner als
is: ist
is_not: ist nicht
in: ist eines von
and: und
or: oder
not: nicht
"true": ja
"false": nein

# Editions
with_editions: "Mit {things}"
edition_needs: "Spielt immer mit {things}."
edition_not_with: "Spielt nicht zusammen mit {things}."
edition_removes: "Lasst weg: {things}."
