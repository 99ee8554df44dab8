// A closer look at one card: the one under the pointer or in focus, or else the one that was clicked.

import { button, byId, element } from "../dom.js";
import { desk, move, redraw } from "./desk.js";
import { face } from "./images.js";
import { notesOn, writeNote } from "./notes.js";
import { cardsShown, fields, isByHand } from "./pieces.js";

let pointedAt = "";

export const cardsInSight = () => [...cardsShown.values()].filter((card) => card.id);

function destinations({ shared, players }, moved) {
  const carriers = cardsInSight().filter((card) => card.key !== moved.key);
  const areas = [{ ...shared, name: "Table" }, ...players, ...new Map(carriers.map((it) => [it.key, it])).values()];
  const group = ({ name, zones }) => element("optgroup", { label: name }, ...zones.map((zone) => new Option(`${name}: ${zone.name}`, zone.key)));
  return areas.filter((area) => area.zones.length).map(group);
}

function handTools(card) {
  const { table } = desk.data;
  const where = element("select", { ariaLabel: "Where to", data: { key: "where to" } }, ...destinations(table, card));
  const elsewhere = [...(table.players[table.seat]?.zones ?? []), ...table.shared.zones].filter((it) => it.cards.every(({ key }) => key !== card.key));
  where.value = (elsewhere.find((it) => it.kind === "hand") ?? elsewhere.find((it) => it.kind === "pile"))?.key;
  where.selectedIndex = Math.max(where.selectedIndex, 0);
  const put = (label, under) => button(label, () => move("by hand", { card: card.key, to: where.value, under }), { data: { key: label } });
  const flip = card.isFaceDown && button("Turn it over", () => move("by hand", { card: card.key, flip: true }));
  return [element("div", { className: "steps" }, where, put("Move there", false), put("Put under", true), flip), fields(card, true)];
}

export function showCloser() {
  const { table, decks } = desk.data;
  if (!cardsShown.has(desk.pinned)) desk.pinned = "";
  const pointed = cardsShown.get(pointedAt);
  const card = (pointed?.id && !(desk.pinned && isByHand()) && pointed) || cardsShown.get(desk.pinned) || table?.carryOut.at(-1);
  byId("closer").hidden = !card;
  if (!card) return;
  const isPinned = card.key === desk.pinned;
  const obstacles = table.question?.obstacles[card.key] ?? [];
  const rule = ({ name, text }) => element("p", { className: "obstacle" }, element("b", {}, name), " ", text);
  const buttons = [card.id && button("Note", () => writeNote(cardsInSight(), card.id, true)), button("Close", unpin)];
  const parts = [
    face(card, decks[card.deck], true),
    ...obstacles.map(rule),
    ...(isPinned && isByHand() ? handTools(card) : [card.fields && fields(card, false)]),
    card.id && notesOn(card.id),
    isPinned && element("div", { className: "steps" }, ...buttons),
  ];
  byId("closer").classList.toggle("pinned", isPinned);
  byId("closer").replaceChildren(...parts.filter(Boolean));
}

export function unpin() {
  desk.pinned = pointedAt = "";
  redraw();
}

/** An option's button points at the cards that it names. */
function pointAt({ target }) {
  if (!desk.data?.table || target.closest("#closer")) return;
  const tokens = JSON.parse(target.closest("[data-tokens]")?.dataset.tokens ?? "[]");
  const named = [...cardsShown.values()].filter((card) => tokens.includes(card.token));
  const keys = [...named.map((card) => card.key), ...tokens];
  for (const node of byId("play").querySelectorAll(".target")) node.classList.toggle("meant", keys.includes(node.dataset.key));
  const key = target.closest(".card")?.dataset.key ?? named.at(-1)?.key ?? "";
  if (key === pointedAt) return;
  pointedAt = key;
  if (!(desk.pinned && isByHand())) showCloser();
}

byId("play").addEventListener("pointerover", (event) => event.pointerType !== "touch" && pointAt(event));
byId("play").addEventListener("pointerleave", pointAt);
byId("play").addEventListener("focusin", (event) => event.target.matches(":focus-visible") && pointAt(event));
