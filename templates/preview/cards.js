// The table of cards. Each card keeps its tile from save to save, so that only its picture changes.

import { byId, counted, element, isPressed, onToggle, setChildren } from "./dom.js";
import { Face, sizeInWords } from "./faces.js";
import { shortFinding } from "./findings.js";
import { isOnScreen, refresh } from "./pictures.js";
import { isDoubt, showReading } from "./readings.js";
import { openZoom, updateZoom } from "./zoom.js";

const POKER_WIDTH = 180;
const MOST_TO_FOLLOW = 12;
const FRESH_MS = 2500;
const FINDINGS_BESIDE = 2;
const tiles = new Map();
const groups = new Map();
let decks = [];

const plain = (text) => text.normalize("NFD").replace(/[\p{M}*[\]{}]/gu, "").toLowerCase();

class Tile {
  constructor(id) {
    Object.assign(this, { isTurned: false, isEdited: false, findings: [] });
    const side = () => (this.card.hasBack && this.isTurned !== isPressed("flip") ? "back" : "front");
    this.face = new Face(id, side, () => this.flash());
    this.opener = element("button", { className: "opener", onclick: () => showCard(id) }, this.face.node);
    this.turner = element("button", { className: "turner", title: "Turn it over", onclick: () => this.turn() }, "↻");
    this.caption = element("figcaption");
    this.notes = element("div");
    this.node = element("figure", { className: "tile" }, this.opener, this.turner, this.caption, this.notes);
    this.node.dataset.card = id;
  }

  /** Says whether the card is other than it was. */
  update(card, deck, findings) {
    const isChanged = card.words !== this.card?.words || card.copies !== this.card.copies;
    if (isChanged || card.name !== this.card.name) {
      const copies = card.copies === 1 ? "" : card.copies ? `× ${card.copies}` : "benched";
      this.caption.replaceChildren(element("span", {}, card.name), element("span", { className: "quiet" }, copies));
      this.opener.setAttribute("aria-label", `Zoom in on ${card.name}`);
      this.turner.setAttribute("aria-label", `Turn ${card.name} over`);
      this.node.classList.toggle("benched", !card.copies);
      this.searched = plain(`${card.id} ${card.name} ${card.words}`);
    }
    if (JSON.stringify([findings, card.reading]) !== JSON.stringify([this.findings, this.card?.reading])) {
      const others = card.reading?.doubts.length ? findings.filter((finding) => !isDoubt(finding)) : findings;
      const more = others.length - FINDINGS_BESIDE;
      const rest = more > 0 ? [element("p", { className: "quiet" }, `and ${more} more`)] : [];
      this.notes.replaceChildren(showReading(card.reading) ?? "", ...others.slice(0, FINDINGS_BESIDE).map(shortFinding), ...rest);
    }
    Object.assign(this, { card, deck, findings });
    this.turner.hidden = !card.hasBack;
    this.face.fit(deck);
    return isChanged;
  }

  turn() {
    this.isTurned = !this.isTurned;
    refresh();
  }

  flash() {
    this.node.classList.add("fresh");
    clearTimeout(this.fading);
    this.fading = setTimeout(() => this.node.classList.remove("fresh"), FRESH_MS);
  }
}

export function showCards(state) {
  const isFirst = !tiles.size;
  const findings = new Map();
  for (const finding of state.findings) {
    for (const id of finding.cards) findings.set(id, [...(findings.get(id) ?? []), finding]);
  }
  decks = state.decks;
  const gone = new Set(tiles.keys());
  const edited = [];
  for (const deck of decks) {
    for (const card of deck.cards) {
      if (!gone.delete(card.id)) tiles.set(card.id, new Tile(card.id));
      const tile = tiles.get(card.id);
      if (tile.update(card, deck, findings.get(card.id) ?? []) && !isFirst) edited.push(tile);
    }
  }
  for (const id of gone) {
    tiles.get(id).face.picture.discard();
    tiles.delete(id);
  }
  for (const tile of edited) tile.isEdited = tile.face.picture.isUrgent = true;

  const types = [...new Set([...tiles.values()].map((tile) => tile.card.type))].filter(Boolean).sort();
  offer("deck", "All decks", decks.map((deck) => [deck.id, deck.name]));
  offer("type", "All types", types.map((type) => [type, type]));
  byId("readings").hidden = ![...tiles.values()].some((tile) => tile.card.reading);
  arrange();
  follow(edited.filter((tile) => tile.node.isConnected));
  updateZoom(tiles, edited);
}

export function showCard(id) {
  const shown = [...byId("decks").querySelectorAll(".tile")].map((node) => node.dataset.card);
  openZoom(tiles, id, shown.includes(id) ? shown : [...tiles.keys()]);
}

export const cardName = (id) => tiles.get(id)?.card.name ?? id;

function offer(id, everything, choices) {
  const select = byId(id);
  if (select.dataset.choices === JSON.stringify(choices)) return;
  const chosen = select.value;
  select.dataset.choices = JSON.stringify(choices);
  select.replaceChildren(...[["", everything], ...choices].map(([value, name]) => new Option(name, value)));
  select.value = choices.some(([value]) => value === chosen) ? chosen : "";
  select.hidden = choices.length < 2 && !select.value;
}

function arrange() {
  const words = plain(byId("search").value).split(/\s+/);
  const [deckId, type, show] = ["deck", "type", "show"].map((id) => byId(id).value);
  const matches = (tile) =>
    words.every((word) => tile.searched.includes(word)) &&
    (!deckId || tile.deck.id === deckId) &&
    (!type || tile.card.type === type) &&
    (!show || (show === "edited" ? tile.isEdited : tile.findings.length));

  let count = 0;
  const sections = decks.flatMap((deck) => {
    const shown = deck.cards.map((card) => tiles.get(card.id)).filter(matches);
    count += shown.length;
    return shown.length ? [group(deck, shown)] : [];
  });
  setChildren(byId("decks"), sections);
  byId("shown").textContent = count === tiles.size ? "" : `${count} of ${tiles.size}`;
  byId("no-cards").hidden = count > 0;
  byId("no-cards").textContent = tiles.size ? "No card matches." : "No cards yet. They appear here when you save some.";
}

function group(deck, shown) {
  if (!groups.has(deck.id)) groups.set(deck.id, element("div", {}, element("h2"), element("div", { className: "grid" })));
  const node = groups.get(deck.id);
  const [heading, grid] = node.children;
  const copies = deck.cards.reduce((sum, card) => sum + card.copies, 0);
  const about = `${counted(copies, deck.isPieces ? "piece" : "card")} · ${sizeInWords(deck)}`;
  heading.replaceChildren(deck.name, element("small", {}, about));
  grid.style.setProperty("--scale", Math.min(Math.max(deck.size.width / POKER_WIDTH, 0.5), 2.2));
  setChildren(grid, shown.map((tile) => tile.node));
  return node;
}

function follow(edited) {
  if (!isPressed("follow") || !edited.length || edited.length > MOST_TO_FOLLOW) return;
  if (edited.some((tile) => isOnScreen(tile.opener))) return;
  edited[0].node.scrollIntoView({ block: "center" });
  edited[0].flash();
  edited[0].face.picture.expect();
}

function resize() {
  byId("decks").style.setProperty("--card-width", `${byId("card-size").value}px`);
}

for (const id of ["search", "deck", "type", "show"]) byId(id).addEventListener("input", arrange);
byId("card-size").addEventListener("input", resize);
byId("card-size").addEventListener("change", () => refresh());
onToggle("readings", () => byId("decks").classList.toggle("unexplained", !isPressed("readings")));
onToggle("follow", () => {});
onToggle("flip", () => {
  for (const tile of tiles.values()) tile.isTurned = false;
  refresh();
});
onToggle("guides", () => {
  for (const tile of tiles.values()) tile.face.fit(tile.deck);
  updateZoom(tiles, []);
  refresh();
});
resize();
