// Tracks and maps.

import { element } from "../dom.js";
import { desk } from "./desk.js";
import { cardButton, fields, pawn, target } from "./pieces.js";

const MOST_SPACES = 40;
const MM = 25.4 / 72;

/** On a long track, each space stands for several. */
export function track({ name, from, to, goal, values }) {
  const stride = Math.ceil((to - from) / MOST_SPACES);
  const spaces = [];
  for (let first = from; first <= to; first += stride) {
    const isHere = (value) => value !== null && value >= first && value < first + stride;
    const pawns = values.map((value, seat) => isHere(value) && pawn(seat));
    const className = `space ${isHere(goal) ? "goal" : ""}`;
    spaces.push(element("li", { className }, element("small", {}, String(isHere(goal) ? goal : first)), ...pawns));
  }
  return element("div", { className: "track" }, element("h4", {}, name), element("ol", {}, ...spaces));
}

/** How much room a tile takes, in the map's own units: a square of a grid, or millimetres on an open table. */
function measures(map) {
  const everything = [...map.tiles, ...map.pawns, ...map.spots];
  const [xs, ys] = ["x", "y"].map((axis) => everything.map((it) => it[axis]));
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const reach = Math.max(right - left, top - bottom, 300);
  const margin = map.isGrid ? 0.5 : reach / 14;
  const { size } = desk.data.decks[map.tiles[0]?.card.deck] ?? { size: { width: 1, height: 1 } };
  const stretch = map.isGrid && !map.tiles.some((tile) => tile.facing % 180) ? size.width / size.height : 1;
  const least = map.isGrid ? 3 : reach;
  const [width, height] = [right - left, top - bottom].map((length) => Math.max(length, least) + 2 * margin);
  return { middle: [(left + right) / 2, (top + bottom) / 2], width, height, stretch, reach };
}

export function tableMap(map) {
  const { middle, width, height, stretch, reach } = measures(map);
  const at = ({ x, y }, across) => ({
    left: `${50 + ((x - middle[0]) / width) * 100}%`,
    top: `${50 - ((y - middle[1]) / height) * 100}%`,
    width: `${(across / width) * 100}%`,
  });
  const placed = (className, css, ...children) => element("div", { className: `placed ${className}`, css }, ...children);

  const isCounter = (it) => !map.isGrid && !desk.data.decks[it.card.deck].isPieces;
  const heaps = Map.groupBy(map.tiles, (it) => `${it.x},${it.y},${isCounter(it)}`);

  /** Things on one spot lie side by side: smaller within a square of a grid, and round the spot on an open table. */
  function beside(it, heap, across) {
    const columns = Math.ceil(Math.sqrt(heap.length));
    const [rows, index] = [Math.ceil(heap.length / columns), heap.indexOf(it)];
    const [right, down] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns) - (rows - 1) / 2];
    const shift = { translate: `${right * 106 - 50}% ${down * 106 - 50}%` };
    return { ...at(it, map.isGrid ? across / columns : across), ...shift, "--facing": `${it.facing}deg` };
  }

  function tile(it, index, heap) {
    const { size } = desk.data.decks[it.card.deck];
    if (isCounter(it)) {
      const counter = pawn(it.player, it.card.name ?? "?");
      return placed("counter", beside(it, heap, reach / 22), cardButton(it.card, counter));
    }
    const across = map.isGrid ? 0.96 * Math.min(1, size.width / size.height / stretch) : Math.max(size.width * MM, reach / 16);
    const visitors = map.pawns.filter(({ card, x, y }) => !index && card && x === it.x && y === it.y).map(({ card }) => card);
    const cards = [...it.card.zones.flatMap((zone) => zone.cards), ...visitors].map((card) => cardButton(card));
    const onIt = element("div", { className: "on-tile" }, ...cards);
    return placed("", beside(it, heap, across), cardButton(it.card), onIt, map.isGrid && fields(it.card, false));
  }

  const isOnTile = (it) => it.card && map.tiles.some(({ x, y }) => x === it.x && y === it.y);
  const crowds = Map.groupBy(map.pawns.filter((it) => !isOnTile(it)), ({ x, y }) => `${x},${y}`);
  const crowd = (pawns) => placed("crowd", at(pawns[0], map.isGrid ? 0.9 : reach / 10), ...pawns.map((it) => pawn(it.player, it.name, it.title)));
  const spot = (it) => {
    const node = target(it.token, { className: "spot", ariaLabel: `The place at ${it.x}, ${it.y}`, data: { key: it.token } });
    return placed("", at(it, map.isGrid ? 0.8 : reach / 22), node);
  };
  const className = `map ${map.isGrid ? "grid-map" : "open-map"}`;
  const things = [...[...heaps.values()].flatMap((heap) => heap.map(tile)), ...[...crowds.values()].map(crowd), ...map.spots.map(spot)];
  return element("div", { className: "map-frame" }, element("div", { className, css: { "--shape": (width * stretch) / height } }, ...things));
}
