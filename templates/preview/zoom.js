// One card, large, beside its back and all that is known about it.

import { byId, counted, element, isPressed } from "./dom.js";
import { Face, sizeInWords } from "./faces.js";
import { fullFinding, placeLink } from "./findings.js";
import { notesOn, writeNote } from "./play/notes.js";
import { showReading } from "./readings.js";

const dialog = byId("zoom");
let tiles = new Map();
let order = [];
let current = "";
let faces = [];

/** The arrow keys walk through `ids`. */
export function openZoom(allTiles, id, ids) {
  [tiles, order] = [allTiles, ids];
  if (!tiles.has(id)) return;
  show(id);
  if (dialog.open) return;
  // Nothing outside a modal dialog can be seen or clicked.
  dialog.append(byId("broken"));
  dialog.showModal();
}

export function updateZoom(allTiles, edited) {
  tiles = allTiles;
  if (!dialog.open) return;
  // A card that is renamed gets a new id, so it too is followed.
  const follows = edited.length === 1 && (isPressed("follow") || !tiles.has(current));
  const id = follows ? edited[0].card.id : current;
  if (tiles.has(id)) show(id);
  else dialog.close();
}

function show(id) {
  const { card, deck, findings } = tiles.get(id);
  const sides = card.hasBack ? ["front", "back"] : ["front"];
  if (id !== current || faces.length !== sides.length) {
    for (const face of faces) face.picture.discard();
    faces = sides.map((side) => new Face(id, () => side));
    byId("zoom-faces").replaceChildren(...faces.map((face) => face.node));
    current = id;
  }
  for (const face of faces) face.fit(deck);
  faces[0].picture.isUrgent = true;
  byId("zoom-name").textContent = card.name;
  const facts = [deck.name, card.type, counted(card.copies, "copy", "copies"), sizeInWords(deck)].filter(Boolean);
  byId("zoom-facts").replaceChildren(
    element("p", { className: "quiet" }, facts.join(" · ")),
    placeLink(card.place),
    showReading(card.reading) ?? "",
    ...findings.map((finding) => fullFinding(finding)),
    notesOn(id),
  );
}

function step(by) {
  const ids = order.filter((id) => tiles.has(id));
  if (ids.length) show(ids.at((ids.indexOf(current) + by) % ids.length));
}

dialog.addEventListener("close", () => dialog.open || document.querySelector("main").append(byId("broken")));
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("note-on-card").addEventListener("click", () => writeNote([tiles.get(current).card], current, false));
byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", (event) => [dialog, byId("zoom-faces")].includes(event.target) && dialog.close());
dialog.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by) step(by);
});
