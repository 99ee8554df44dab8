// The Play tab: it draws what the server says is on the table, and lets the bots move at a pace that can be followed.

import { byId, edition, element, game, isPressed, onToggle } from "../dom.js";
import { cardsInSight, showCloser } from "./closer.js";
import { command, desk, move, onChange, redraw } from "./desk.js";
import { showFelt } from "./felt.js";
import { imagesAreOf } from "./images.js";
import { keepingFocus } from "./keys.js";
import { showLobby } from "./lobby.js";
import { cardsAreCalled, writeNote } from "./notes.js";
import { beginDrawing, cardsShown, colorOf, isByHand } from "./pieces.js";
import { showPrompt } from "./prompt.js";

const PAUSE_MS = 800;
const SLIDE_MS = 260;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
let view = "";
let wasHidden = true;
let isInLobby = false;
let pause;

function showLog({ log, players }) {
  const turn = ({ heading, player, lines }) => {
    const css = player === null ? {} : { "--seat": colorOf(players[player].name, player) };
    return element("section", { css }, element("h4", {}, heading), ...lines.map((line) => element("p", {}, line)));
  };
  const told = JSON.stringify(log);
  if (byId("log").told === told) return;
  byId("log").told = told;
  byId("log").replaceChildren(...log.map(turn));
  byId("log").scrollTop = byId("log").scrollHeight;
}

/** Runs `draw`, and slides each card that was in sight from where it lay. */
function sliding(draw) {
  const places = () => new Map([...byId("play").querySelectorAll('.lying > [data-key^="card"]')].map((it) => [it.dataset.key, [it, it.getBoundingClientRect()]]));
  const before = prefersStillness ? new Map() : places();
  draw();
  for (const [key, [node, to]] of before.size ? places() : []) {
    const from = before.get(key)?.[1];
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > 40) {
      node.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: SLIDE_MS, easing: "ease-out" });
    }
  }
}

function chooseSide(name) {
  for (const id of ["log", "notes"]) {
    byId(id).hidden = id !== name;
    byId(`${id}-tab`).ariaSelected = id === name;
  }
  byId("log").scrollTop = byId("log").scrollHeight;
}

function setLobby(isOpen) {
  isInLobby = isOpen;
  redraw();
}

function draw(data) {
  const table = isInLobby ? null : data.table;
  if (byId("lobby").hidden === !table) chooseSide(table ? "log" : "notes");
  byId("lobby").hidden = Boolean(table);
  for (const id of ["play-tools", "dock", "felt", "log-tab"]) byId(id).hidden = !table;
  beginDrawing();
  if (table) {
    const active = table.players.find((player) => player.isActive);
    const turn = table.turn ? `Turn ${table.turn}${active && !table.ending ? ` · ${active.name}` : ""}` : "Setup";
    byId("play-turn").replaceChildren(turn, element("small", {}, data.hindrance && ` Playing by the last rules that worked. ${data.hindrance}`));
    byId("game-tools").hidden = Boolean(table.story);
    byId("undo").disabled = !table.canUndo;
    byId("play-room").classList.toggle("by-hand", isByHand());
    showPrompt(table);
    sliding(() => showFelt(table));
    showLog(table);
  } else {
    showLobby(data, () => setLobby(false));
  }
  showCloser();
}

function letBotsMove({ table }) {
  clearTimeout(pause);
  if (!table?.canGoOn || isInLobby || isByHand()) return;
  const hurries = isPressed("hurry");
  pause = setTimeout(() => (byId("note").open ? redraw() : move("go on", { hurries })), hurries ? 0 : PAUSE_MS);
}

onChange((data) => {
  if (byId("play").hidden) return clearTimeout(pause);
  keepingFocus(() => draw(data));
  letBotsMove(data);
});

/** A story that needs other editions is told after the page has moved to them. */
async function tellStory(story) {
  const needed = (JSON.parse(story.replay).editions ?? []).join(",");
  if (needed !== edition && !story.hasMoved) {
    sessionStorage.story = JSON.stringify({ ...story, hasMoved: true });
    location.href = `?${new URLSearchParams({ game, edition: needed })}#play`;
    return;
  }
  byId("zoom").close();
  location.hash = "#play";
  isInLobby = false;
  await command({ do: "story", ...story });
}

export function showPlay(state) {
  const isNew = state.view !== view;
  const hasAppeared = wasHidden && !byId("play").hidden;
  const isFirst = !view;
  wasHidden = byId("play").hidden;
  if (!state.view) return;
  view = state.view;
  imagesAreOf(view);
  if (isNew) cardsAreCalled(state.decks);
  if (isFirst || hasAppeared || (isNew && !wasHidden)) command({ do: "look" });
  if (sessionStorage.story) tellStory(JSON.parse(sessionStorage.story));
  delete sessionStorage.story;
}

new ResizeObserver(() => (byId("log").scrollTop = byId("log").scrollHeight)).observe(byId("log"));
addEventListener("story", (event) => tellStory(event.detail));
byId("hurry").ariaPressed = prefersStillness;
onToggle("hurry", redraw);
onToggle("by-hand", redraw);
byId("undo").addEventListener("click", () => command({ do: "undo" }));
byId("save").addEventListener("click", () => command({ do: "save" }));
byId("new-game").addEventListener("click", () => setLobby(true));
byId("add-note").addEventListener("click", () => {
  const card = cardsShown.get(desk.pinned || document.activeElement.dataset.key);
  writeNote(cardsInSight(), card?.id ?? "", true);
});
for (const id of ["log", "notes"]) byId(`${id}-tab`).addEventListener("click", () => chooseSide(id));
