// Waits for news from the server, and hands it to each view.

import { cardName, showCard, showCards } from "./cards.js";
import { address, byId, button, counted, edition, element, game } from "./dom.js";
import { findingsAreOf, fullFinding } from "./findings.js";
import { showPaper } from "./paper.js";
import { refresh } from "./pictures.js";
import { showPlay } from "./play/play.js";

const MOST_LISTED = 300;
const MOST_CARD_LINKS = 8;
const RETRY_MS = 1000;
let state = null;

const errors = () => state.findings.filter((finding) => finding.level === "error");

function setStatus(kind, text) {
  Object.assign(byId("status"), { className: kind, textContent: text });
}

function showHeader() {
  const [errorCount, all] = [errors().length, state.findings.length];
  byId("name").textContent = state.name;
  byId("version").textContent = state.version;
  document.title = `${errorCount ? `(${errorCount}) ` : ""}${state.name} · pnp`;
  const level = errorCount || state.isBroken ? "error" : all ? "warning" : "sound";
  Object.assign(byId("finding-count"), { textContent: all, hidden: !all, className: `count ${level}` });
  const tally = [errorCount && counted(errorCount, "error"), all > errorCount && counted(all - errorCount, "warning")];
  if (state.work) setStatus("working", state.work === "playing" ? "Playing…" : "Checking…");
  else setStatus(level, tally.filter(Boolean).join(", ") || (state.isBroken ? "Cannot be read" : "No findings"));
}

function showFindings() {
  const cardLinks = ({ cards }) => {
    const link = (id) => button(cardName(id), () => showCard(id));
    return cards.length && element("p", { className: "steps" }, ...cards.slice(0, MOST_CARD_LINKS).map(link));
  };
  const listed = state.findings.slice(0, MOST_LISTED).map((finding) => fullFinding(finding, cardLinks(finding)));
  const more = state.findings.length - listed.length;
  const none = state.work ? "Nothing found so far." : "No errors or warnings found.";
  if (!listed.length && !state.isBroken) listed.push(element("p", { className: "empty" }, none));
  const last = more ? `Run pnp check for the other ${more}.` : state.summary;
  byId("finding-list").replaceChildren(...listed, element("p", { className: "quiet summary" }, last));
}

function showBroken() {
  byId("broken").hidden = !state.isBroken || (location.hash === "#findings" && !state.problem);
  if (!state.isBroken) return;
  const heading = state.isOld ? "This save has a mistake, so you see the last good one." : "This game has a mistake.";
  byId("broken").replaceChildren(
    element("h2", {}, heading),
    ...(state.problem ? [element("pre", {}, state.problem)] : []),
    ...errors().slice(0, MOST_LISTED).map((finding) => fullFinding(finding)),
  );
}

function showTab() {
  const links = [...document.querySelectorAll("nav a")];
  const chosen = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.setAttribute("aria-current", link === chosen ? "page" : "false");
    byId(link.hash.slice(1)).hidden = link !== chosen;
  }
  if (!state) return;
  showBroken();
  showPaper(state);
  showPlay(state);
}

async function offerGames() {
  const games = await (await fetch("games")).json();
  const select = byId("game");
  select.replaceChildren(...games.map((id) => new Option(id, id, false, id === game)));
  select.hidden = games.length < 2;
  select.onchange = () => (location.search = new URLSearchParams({ game: select.value }));
}

function offerEditions() {
  const choices = Object.entries(state.editions ?? {}).map(([id, name]) => [id, `With ${name}`]);
  const named = (id) => state.editions?.[id] ?? id;
  if (edition && !state.editions?.[edition]) choices.push([edition, `With ${edition.split(",").map(named).join(" and ")}`]);
  const select = byId("edition");
  select.replaceChildren(...[["", "Base game"], ...choices].map(([id, name]) => new Option(name, id, false, id === edition)));
  select.hidden = !choices.length;
  select.onchange = () => (location.search = new URLSearchParams({ game, edition: select.value }));
}

async function nextState() {
  for (let after = state?.revision ?? ""; ; after = "") {
    try {
      const response = await fetch(address("state", { after }));
      if (response.ok) return await response.json();
      // Another game is being served at this address now.
      if (response.status === 404 && game) location.search = "";
    } catch {
      setStatus("stopped", "Stopped. Run pnp preview again.");
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

addEventListener("hashchange", showTab);
addEventListener("keydown", (event) => {
  if (event.target.matches("input[type=search], select, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = byId({ "/": "search", f: "flip", l: "guides", r: "readings" }[event.key.toLowerCase()]);
  if (!control || byId("cards").hidden) return;
  event.preventDefault();
  if (control.matches("input")) control.select();
  else control.click();
});

showTab();
offerGames();
for (;;) {
  const last = state;
  state = await nextState();
  showHeader();
  if (state.revision === last?.revision) continue;
  if (state.view !== last?.view) offerEditions();
  findingsAreOf(state.view);
  showCards(state);
  refresh(state.view);
  showFindings();
  showTab();
}
