// Playing without a mouse.

import { byId } from "../dom.js";
import { unpin } from "./closer.js";
import { desk } from "./desk.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHORTCUTS = { u: "undo", h: "by-hand", n: "add-note" };

const byKey = (key) => [...byId("play").querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);

function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest thing that way, where straight ahead counts as nearer. */
function neighbour(from, [right, down]) {
  const [x, y] = middle(from);
  const scored = [...byId("play-room").querySelectorAll(":is(#felt, #dock) button:enabled")].map((node) => {
    const [across, along] = middle(node).map((it, axis) => it - [x, y][axis]);
    const ahead = across * right + along * down;
    return { node, ahead, distance: ahead + 3 * Math.abs(across * down + along * right) };
  });
  return scored.filter((it) => it.ahead > 4).sort((a, b) => a.distance - b.distance)[0]?.node;
}

function firstChoice() {
  const room = byId("play-room");
  return ["#lobby:not([hidden]) #start", "#prompt .option", "#prompt .primary:enabled", ".target"].map((it) => room.querySelector(it)).find(Boolean);
}

/** Runs `draw`, which replaces the table's elements, and puts the focus back, or on the first choice. */
export function keepingFocus(draw) {
  const before = document.activeElement;
  draw();
  const isLost = !before.isConnected || before === document.body || before.closest("[hidden]");
  if (!isLost || byId("play").hidden) return;
  const same = before.dataset.key && byKey(before.dataset.key);
  const isSpent = same && (same.disabled || (same.matches(".card, .spot") && !same.matches(".pinned") && before.matches(".target")));
  (same && !isSpent ? same : firstChoice())?.focus({ preventScroll: true });
}

addEventListener("keydown", (event) => {
  if (byId("play").hidden || !desk.data?.table || document.querySelector("dialog[open]")) return;
  if (event.target.matches("select, input:not([type=checkbox])") || event.ctrlKey || event.metaKey || event.altKey) return;
  const { key } = event;
  if (key === "Escape") {
    desk.picked = [];
    unpin();
  } else if (desk.data.table.story && ["ArrowLeft", "ArrowRight"].includes(key)) {
    byKey(key === "ArrowLeft" ? "do ← Back" : "do Next →").click();
  } else if (DIRECTIONS[key] && !event.target.closest("#side")) {
    (event.target.closest("#felt, #dock") ? neighbour(event.target, DIRECTIONS[key]) : firstChoice())?.focus();
  } else if (/^[1-9]$/.test(key)) {
    byId("prompt").querySelectorAll(".option")[key - 1]?.click();
    if (desk.data.table.question?.isSelection) byKey("do select")?.focus();
  } else if (byId(SHORTCUTS[key.toLowerCase()])?.offsetParent) {
    byId(SHORTCUTS[key.toLowerCase()]).click();
  } else {
    return;
  }
  event.preventDefault();
});
