// Notes on cards and on moments of a game.

import { button, byId, element } from "../dom.js";
import { command, desk, onChange } from "./desk.js";

const dialog = byId("note");
let names = new Map();
let atMoment = false;

export function cardsAreCalled(decks) {
  names = new Map(decks.flatMap((deck) => deck.cards.map((card) => [card.id, card.name])));
}

/** It can be about one of `cards`. A note `isAtMoment` keeps the position on the table with it. */
export function writeNote(cards, chosen, isAtMoment) {
  const choices = new Map([...(isAtMoment ? [["", "this moment"]] : []), ...cards.map((card) => [card.id, card.name])]);
  byId("note-card").replaceChildren(...[...choices].map(([id, name]) => new Option(name, id, false, id === chosen)));
  atMoment = isAtMoment;
  dialog.showModal();
}

async function keep() {
  const text = byId("note-text").value;
  if (!text.trim()) return;
  dialog.close();
  if (await command({ do: "note", text, card: byId("note-card").value, atMoment })) byId("note-text").value = "";
}

function fill(list) {
  const notes = desk.data?.notes.filter((note) => note.card === list.dataset.notesOn) ?? [];
  list.replaceChildren(...notes.map((note) => element("p", { className: "note" }, note.text)));
  list.hidden = !notes.length;
  return list;
}

export const notesOn = (id) => fill(element("div", { data: { notesOn: id } }));

function entry(note) {
  const act = (label, words, more) => button(label, () => command({ do: words, id: note.id }), { className: "small", ...more });
  const remove = () => confirm("Delete this note?") && command({ do: "delete note", id: note.id });
  const about = [names.get(note.card) ?? note.card, note.moment, note.written, note.example && `an example in ${note.example}`];
  return element(
    "article",
    { className: "note" },
    element("p", {}, note.text),
    element("small", {}, about.filter(Boolean).join(" · ")),
    element(
      "div",
      { className: "steps" },
      note.moment && act("Open", "open note"),
      note.moment && !note.example && act("Make it an example", "make example", { title: "pnp check will play up to here, and expect the same numbers" }),
      button("Delete", remove, { className: "small" }),
    ),
  );
}

let listed = "";

onChange(({ notes, notesProblem }) => {
  if (listed === (listed = JSON.stringify([notes, notesProblem]))) return;
  const none = element("p", { className: "quiet" }, notesProblem || "No notes yet. While you play, press N to leave one.");
  byId("notes").replaceChildren(...(notes.length ? notes.map(entry) : [none]));
  byId("notes-tab").textContent = notes.length ? `Notes (${notes.length})` : "Notes";
  document.querySelectorAll("[data-notes-on]").forEach(fill);
});

byId("note-keep").addEventListener("click", keep);
byId("note-cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && keep());
