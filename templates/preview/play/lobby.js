// Who sits where, and the saved games.

import { button, byId, element, worded } from "../dom.js";
import { command } from "./desk.js";
import { colorOf } from "./pieces.js";

const PERSON = "";
const BOT_NAMES = { random: "Bot: plays at random", rollout: "Bot: plays to win", tree: "Bot: strong, and slower" };
let seats = [];

/** `leave` is called when a game has begun, or when the one that is going on is to be kept. */
export function showLobby(data, leave) {
  const { seating, hindrance, saves, table } = data;
  const show = (...children) => byId("lobby").replaceChildren(element("div", { className: "sheet" }, ...children));
  const back = table && button("Back to the game", leave);
  if (hindrance) return show(element("h2", {}, "Nothing to play yet"), element("p", {}, ...worded(hindrance)), back);

  const count = Math.min(Math.max(seats.length, seating.fewest), seating.names.length);
  const seated = (length) => Array.from({ length }, (_, at) => seats[at] ?? (at ? seating.usualBot : PERSON));
  seats = seated(count);
  const begin = async (words) => (await command(words)) && leave();
  function resize(event) {
    seats = seated(Number(event.target.value));
    showLobby(data, leave);
    byId("players").focus();
  }
  const counts = seating.names.map((_, at) => new Option(at + 1, at + 1, false, at + 1 === count)).slice(seating.fewest - 1);
  function seat(taken, at) {
    const name = seating.names[at];
    const options = [PERSON, ...seating.bots].map((it) => new Option(it ? (BOT_NAMES[it] ?? it) : "A person", it, false, it === taken));
    const select = element("select", { ariaLabel: name, onchange: () => (seats[at] = select.value) }, ...options);
    return element("label", {}, element("span", { className: "pawn", css: { "--seat": colorOf(name, at) } }, [...name][0]), name, select);
  }
  show(
    element("h2", {}, "Who is playing?"),
    counts.length > 1 && element("label", {}, "Players", element("select", { id: "players", onchange: resize }, ...counts)),
    ...seats.map(seat),
    element("div", { className: "steps" }, button("Start the game", () => begin({ do: "start", seats }), { id: "start", className: "primary" }), back),
    saves.length && element("h3", {}, "Saved games"),
    saves.length && element("div", { className: "steps" }, ...saves.map((name) => button(name.replace(/\.json$/, ""), () => begin({ do: "open", name })))),
  );
}
