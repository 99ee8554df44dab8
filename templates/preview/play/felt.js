// The table itself: the other seats, what is shared, and the seat of whoever is looking.

import { byId, element } from "../dom.js";
import { tableMap, track } from "./boards.js";
import { isOffered } from "./choosing.js";
import { bareZones, colorOf, die, fields, fullZones, pawn, target, zone } from "./pieces.js";

const SCALES = [1.2, 1, 0.85, 0.7, 0.6];

function seat(table, index, list) {
  const player = table.players[index];
  const who = index === table.seat ? "you" : table.seats?.[index] && "bot";
  const state = player.hasWon ? "wins" : player.isOut && "out";
  const properties = { className: "who", disabled: !isOffered(player.token), data: { key: player.token } };
  const name = target(player.token, properties, pawn(index), player.name, element("small", {}, [who, state].filter(Boolean).join(" · ")));
  const className = `seat ${player.isActive && !table.ending ? "active" : ""} ${player.isOut ? "out" : ""} ${index === table.seat ? "own" : ""}`;
  const head = element("div", { className: "seat-head" }, name, fields(player), ...bareZones(list));
  const zones = element("div", { className: "zones" }, ...fullZones(list));
  return element("section", { className, css: { "--seat": colorOf(player.name, index) }, ariaLabel: player.name }, head, zones);
}

function lastRoll({ who, faces }) {
  const dice = faces.map((shown) => die(shown, Math.max(6, ...faces)));
  return element("div", { className: "zone roll" }, element("h4", {}, who ? `${who} rolled` : "Rolled"), element("div", { className: "cards" }, ...dice));
}

export function showFelt(table) {
  const own = table.players[table.seat];
  const hand = own?.zones.find((it) => it.kind === "hand" && it.count);
  const after = table.players.map((_, at) => (at + (table.seat ?? -1) + 1) % table.players.length);
  const others = after.filter((at) => at !== table.seat).map((at) => seat(table, at, table.players[at].zones));
  const shared = element("div", { className: "zones" }, ...fullZones(table.shared.zones), table.roll && lastRoll(table.roll));
  const small = element("div", { className: "seat-head" }, fields(table.shared), ...bareZones(table.shared.zones));
  const areas = element(
    "div",
    { className: "areas" },
    element("div", { className: "seats" }, ...others),
    ...table.tracks.map(track),
    element("div", { className: "shared" }, shared, small),
    own && seat(table, table.seat, own.zones.filter((it) => it !== hand)),
  );
  const top = byId("felt").querySelector(".areas")?.scrollTop ?? 0;
  byId("felt").replaceChildren(...(table.map ? [tableMap(table.map)] : []), areas);
  byId("hand").replaceChildren(...[hand && zone(hand, true)].filter(Boolean));
  fit();
  areas.scrollTop = top;
}

/** The cards shrink until the whole table shows. If it still does not, it scrolls, and one's own seat comes first. */
function fit() {
  const areas = byId("felt").querySelector(".areas");
  if (!areas) return;
  const fits = (scale) => {
    areas.style.setProperty("--fit", scale);
    return areas.scrollHeight <= areas.clientHeight;
  };
  areas.classList.remove("tight", "crowded");
  if (SCALES.slice(0, 2).some(fits)) return;
  areas.classList.add("tight");
  if (SCALES.slice(1).some(fits)) return;
  areas.classList.add("crowded");
  fits(SCALES[2]);
}

new ResizeObserver(fit).observe(byId("felt"));
