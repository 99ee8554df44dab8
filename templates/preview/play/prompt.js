// The panel that says what the game waits for, with a button for each way to go on.

import { button, byId, element, worded } from "../dom.js";
import { fullFinding } from "../findings.js";
import { answer, groups, pick, remaining, selectable, selection, toggle } from "./choosing.js";
import { command, desk, move, redraw } from "./desk.js";
import { die, isByHand, pawn } from "./pieces.js";

const MOST_LISTED = 8;
const DICE = [4, 6, 8, 10, 12, 20];

const heading = (...words) => element("h3", {}, ...words);
const line = (...words) => element("p", { className: "quiet" }, ...words);
const row = (...buttons) => element("div", { className: "options" }, ...buttons);
const keyed = (label, act, properties) => button(label, act, { data: { key: `do ${label}` }, ...properties });
const primary = (label, act) => keyed(label, act, { className: "primary" });

/** `tokens` are those of the things on the table that it is about. */
function optionButton(label, tokens, act) {
  return button(label, act, { className: "option", data: { tokens: JSON.stringify(tokens) } });
}

function optionButtons() {
  const whole = (option) => optionButton(option.label, option.parts.map((part) => part.token), () => answer(option));
  if (remaining().length <= MOST_LISTED && !remaining().some((it) => it.parts.at(-1)?.token.startsWith("spot") && it.parts.length === 1)) {
    return remaining().map(whole);
  }
  const listed = groups().filter(({ part }) => !part.token.startsWith("spot"));
  return listed.map(({ part, options }) => (options.length === 1 ? whole(options[0]) : optionButton(`${part.label}…`, [part.token], () => pick(part.token))));
}

function selecting() {
  const item = (part, at) => {
    const properties = { className: `option ${part.die ? "plain" : ""}`, ariaPressed: desk.picked.includes(at), data: { key: `item ${at}` } };
    return button(part.die ? die(part.die, Math.max(6, ...selectable().map((it) => it.die))) : part.label, () => toggle(at), properties);
  };
  const done = primary(desk.picked.length ? `These ${desk.picked.length}`.replace("These 1", "This one") : "None", () => answer(selection()));
  done.dataset.key = "do select";
  return [row(...selectable().map(item), done)];
}

function asking(table) {
  const { prompt, about, text, isSelection, options } = table.question;
  const title = heading(pawn(table.seat), prompt, about && element("small", {}, about));
  if (isSelection) return [title, ...selecting()];
  const labels = desk.picked.map((token) => options.flatMap((it) => it.parts).find((part) => part.token === token).label);
  function goBack() {
    desk.picked = [];
    redraw();
  }
  const hasSpots = remaining().some((option) => option.parts.some((part) => part.token.startsWith("spot")));
  return [
    title,
    text && line(text),
    labels.length && line(keyed("← Back", goBack, { className: "small" }), ` ${labels.join(" · ")}`),
    hasSpots && line("Click a place on the map."),
    row(...optionButtons()),
  ];
}

function handTools() {
  const roll = (sides) => keyed(`d${sides}`, () => move("by hand", { roll: sides }), { className: "small" });
  return line("Click a card to move it, change any number, or roll ", ...DICE.map(roll));
}

function carryingOut(cards) {
  const told = ({ who, name, text }) => [heading(`Carry out ${name} by hand`, who && element("small", {}, `played by ${who}`)), element("blockquote", {}, text)];
  return [...cards.flatMap(told), handTools(), row(primary("Done", () => move("carried out")))];
}

function ending({ title, text, finding }) {
  return finding ? [heading(title), fullFinding(finding)] : [element("h3", { className: "ending" }, title), line(text)];
}

function telling({ story: { title, step, steps }, ending: end }) {
  const goTo = (to) => command({ do: "go to", step: to });
  const onchange = (event) => goTo(Number(event.target.value));
  const slider = element("input", { type: "range", min: 0, max: steps - 1, value: step, ariaLabel: "Step", onchange, data: { key: "step" } });
  return [
    heading(element("span", {}, ...worded(title))),
    row(
      keyed("← Back", () => goTo(step - 1), { disabled: !step }),
      keyed("Next →", () => goTo(step + 1), { disabled: step === steps - 1, className: "primary" }),
      slider,
      line(`${step + 1} of ${steps}`),
      keyed("Play on from here", () => command({ do: "play on" }), { disabled: Boolean(end) }),
      keyed("Close", () => command({ do: "leave" })),
    ),
    ...(end ? ending(end) : []),
  ];
}

function parts(table) {
  if (table.story) return telling(table);
  if (table.ending) return [...ending(table.ending), row(primary("Play again", () => command({ do: "start", seats: table.seats })))];
  if (table.carryOut.length) return carryingOut(table.carryOut);
  if (table.handOver !== null) {
    const { name } = table.players[table.handOver];
    return [heading(pawn(table.handOver), `Pass the screen to ${name}`), row(primary(`I am ${name}: show my cards`, () => move("take seat")))];
  }
  const waiting = isByHand() ? "The game waits while you move by hand." : table.thinking && `${table.thinking} is thinking…`;
  return [...(table.question ? asking(table) : [heading(element("span", { className: "quiet" }, waiting || "…"))]), isByHand() && handTools()];
}

export function showPrompt(table) {
  byId("prompt").replaceChildren(...parts(table).filter(Boolean));
}
