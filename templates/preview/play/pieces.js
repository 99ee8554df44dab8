// The things that lie on the table: cards, zones, numbers, dice and pawns.

import { button, element, isPressed } from "../dom.js";
import { isOffered, isPicked, pick, targets } from "./choosing.js";
import { desk, move, redraw } from "./desk.js";
import { face } from "./images.js";

const POKER_AREA = 180 * 252;
const MOST_IN_A_ROW = 12;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const COLORS = {
  red: "#d9453b", blue: "#3180d4", green: "#3a9a52", yellow: "#c99a06", purple: "#8f5bc4", orange: "#df7416",
  white: "#8d949c", black: "#33373d", gold: "#b88206", violet: "#8f5bc4", grey: "#6f7885", gray: "#6f7885", pink: "#d4578f",
  amber: "#d1820a",
};

/** Every card that has been drawn since `beginDrawing`, by its key. */
export const cardsShown = new Map();
let clickable = new Set();

export function beginDrawing() {
  cardsShown.clear();
  clickable = targets();
}

export const isByHand = () => !desk.data.table.story && (isPressed("by-hand") || desk.data.table.carryOut.length > 0);

export const colorOf = (name, seat) =>
  COLORS[name.toLowerCase()] ?? (CSS.supports("color", name) ? `color-mix(in srgb, ${name} 70%, #222)` : Object.values(COLORS)[seat % 8]);

export function pawn(seat, name = desk.data.table.players[seat].name, title = name) {
  const css = seat === null ? {} : { "--seat": colorOf(desk.data.table.players[seat].name, seat) };
  return element("span", { className: `pawn ${seat === null ? "marker" : ""}`, css, title }, [...name][0]);
}

export function die(value, sides = 6) {
  const pips = sides === 6 && PIPS[value]?.map((at) => element("i", { css: { "grid-area": `${1 + Math.floor(at / 3)} / ${1 + (at % 3)}` } }));
  return element("span", { className: `die ${pips ? "" : "numbered"}`, role: "img", ariaLabel: value }, ...(pips || [String(value)]));
}

/** A button for a card, a player or a spot, which lights up while an option names it. */
export function target(token, properties, ...children) {
  const onclick = (event) => isOffered(token) && pick(token, event.pointerType === "touch");
  const node = element("button", { type: "button", onclick, ...properties }, ...children);
  node.classList.toggle("target", clickable.has(token) && !isByHand());
  node.classList.toggle("picked", isPicked(token));
  return node;
}

export function cardButton(card, content = face(card, desk.data.decks[card.deck])) {
  cardsShown.set(card.key, card);
  const obstacles = desk.data.table.question?.obstacles[card.key];
  const why = obstacles?.map((rule) => rule.text || rule.name).join(" ");
  function onclick(event) {
    const isChoice = isOffered(card.token) && !isByHand();
    const isTap = event.pointerType === "touch";
    desk.pinned = desk.pinned === card.key || (isChoice && !isTap) ? "" : card.key;
    if (isChoice) pick(card.token, isTap && Boolean(card.id));
    else redraw();
  }
  const ariaLabel = [card.name ?? "A hidden card", card.copies > 1 && `${card.copies} cards`, why].filter(Boolean).join(". ");
  const node = target(card.token, { className: "card", onclick, ariaLabel, data: { key: card.key } }, content);
  const isRuledOut = obstacles?.some((rule) => rule.name !== card.name);
  if (why && (isRuledOut || !isOffered(card.token))) node.append(element("span", { className: "barred" }, why));
  node.classList.toggle("unplayable", Boolean(why) && !isOffered(card.token));
  if (desk.data.table.question?.taken.includes(card.key)) node.classList.add("picked");
  node.classList.toggle("pinned", desk.pinned === card.key);
  return node;
}

/** A card with its count, its numbers, and whatever lies on it. Small pieces are drawn smaller, but not to scale. */
function cardInZone(card, count = card.copies) {
  const { width, height } = desk.data.decks[card.deck].size;
  const scale = Math.min(Math.max(((width * height) / POKER_AREA) ** 0.3, 0.6), 1.2) * Math.sqrt(width / height / (180 / 252));
  const node = cardButton(card);
  node.classList.toggle("heap", count > 1);
  if (count > 1) node.append(element("span", { className: "copies" }, String(count)));
  const carried = card.zones.filter((it) => it.count).map((it) => zone(it));
  const facts = fields(card, false);
  const isLaden = carried.length > 0 || facts?.children?.length > 2;
  const load = (facts || isLaden) && element("div", { className: "load" }, facts, ...carried);
  return element("div", { className: `lying ${isLaden ? "laden" : ""}`, css: { "--scale": scale } }, node, load);
}

function stacked(cards) {
  const stacks = new Map();
  for (const card of cards) {
    if (!stacks.has(card.token)) stacks.set(card.token, { card, count: 0 });
    stacks.get(card.token).count += card.copies;
  }
  return [...stacks.values()];
}

export function zone(it, isHeldUp = false) {
  const isOnGrid = (card) => card.isOnMap && (desk.data.table.map.isGrid || desk.data.decks[card.deck].isPieces);
  const cards = it.cards.filter((card) => !isOnGrid(card));
  if (it.count && !cards.length) return null;
  const stacks = it.kind === "hand" ? cards.map((card) => ({ card, count: card.copies })) : stacked(cards);
  const canFold = stacks.length > 1 && (it.kind === "pile" || (it.kind === "store" && stacks.length > MOST_IN_A_ROW));
  const isFolded = canFold && !desk.spread.has(it.key) && !cards.some((card) => clickable.has(card.token));
  const shown = isFolded ? [cardInZone(cards[0], it.count)] : stacks.map(({ card, count }) => cardInZone(card, count));
  function fold() {
    if (!desk.spread.delete(it.key)) desk.spread.add(it.key);
    redraw();
  }
  const small = (label, act) => button(label, act, { className: "small", data: { key: `${label} ${it.key}` } });
  const label = element(
    "h4",
    {},
    it.name,
    it.kind === "hand" && it.count > 0 && element("span", {}, String(it.count)),
    canFold && small(isFolded ? "Spread" : "Stack", fold),
    isByHand() && it.count > 1 && !cards[0].id && small("Shuffle", () => move("by hand", { shuffle: it.key })),
  );
  const isFan = !isHeldUp && it.kind === "hand" && cards.some((card) => !card.id) && !cards.some((card) => clickable.has(card.token));
  const className = `zone ${it.count ? "" : "bare"} ${isFan ? "fan" : ""}`;
  return element("div", { className, data: { zone: it.key } }, label, it.count && element("div", { className: "cards" }, ...shown));
}

export const fullZones = (list) => list.filter((it) => it.count).map((it) => zone(it)).filter(Boolean);

export const bareZones = (list) => list.filter((it) => !it.count).map((it) => zone(it));

function field(it, isChangeable) {
  const set = (value) => move("by hand", { field: it.key, value }).then((isDone) => isDone || redraw());
  const control = (label, value, ariaLabel) => button(label, () => set(value), { ariaLabel, data: { key: `${ariaLabel} ${it.key}` } });
  const chip = (...children) => element("span", { className: `field ${it.kind}`, data: { field: it.key } }, it.name, ...children);
  const value = element("b", {}, String(it.value));
  if (it.kind === "dice") return chip(...it.value.map((shown) => die(shown, it.sides)));
  if (!isChangeable) return chip(it.kind !== "flag" && value);
  const properties = { ariaLabel: it.name, data: { key: it.key } };
  if (it.kind === "number") {
    const onchange = () => (Number.isSafeInteger(typed.valueAsNumber) ? set(typed.valueAsNumber) : redraw());
    const typed = element("input", { type: "number", value: it.value, onchange, ...properties });
    return chip(control("−", it.value - 1, `Less ${it.name}`), typed, control("+", it.value + 1, `More ${it.name}`));
  }
  if (it.kind === "flag") return chip(element("input", { type: "checkbox", checked: it.value, onchange: () => set(Number(!it.value)), ...properties }));
  if (!it.choices) return chip(value);
  const options = it.choices.map((choice) => new Option(choice, choice, false, choice === it.value));
  return chip(element("select", { onchange: (event) => set(event.target.selectedIndex), ...properties }, ...options));
}

export function fields(area, isChangeable = isByHand()) {
  const shown = area.fields.filter((it) => !it.isQuiet || (isChangeable && it.kind !== "dice"));
  return shown.length && element("div", { className: "fields" }, ...shown.map((it) => field(it, isChangeable)));
}
