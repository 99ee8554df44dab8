// Narrowing a question's options by the things that have been clicked, until one is left.

import { desk, move, redraw } from "./desk.js";

const question = () => desk.data.table?.question;
const tokensOf = (option) => option.parts.map((part) => part.token);
const times = (tokens, token) => tokens.filter((it) => it === token).length;
const includes = (option, tokens) => tokens.every((token) => times(tokensOf(option), token) >= times(tokens, token));

export const answer = (option) => move("answer", { answers: option.answers });

/** In a selection, `desk.picked` holds places in this list. In any other question it holds tokens. */
export const selectable = () => question().options.reduce((a, b) => (b.parts.length > a.parts.length ? b : a)).parts;

export function selection() {
  const tokens = desk.picked.map((at) => selectable()[at].token);
  return question().options.find((option) => option.parts.length === tokens.length && includes(option, tokens));
}

export function toggle(at) {
  desk.picked = desk.picked.includes(at) ? desk.picked.filter((it) => it !== at) : [...desk.picked, at];
  redraw();
}

export function remaining() {
  if (!question()) return [];
  return question().isSelection ? question().options : question().options.filter((it) => includes(it, desk.picked));
}

export const targets = () => new Set(remaining().flatMap(tokensOf));

export function isPicked(token) {
  return question()?.isSelection ? desk.picked.some((at) => selectable()[at].token === token) : desk.picked.includes(token);
}

/** With `looksFirst`, a first tap only picks, since a finger cannot hover over a card to read it. */
export function pick(token, looksFirst = false) {
  if (question().isSelection) {
    const places = selectable().flatMap((part, at) => (part.token === token ? [at] : []));
    return toggle(places.find((at) => !desk.picked.includes(at)) ?? places[0]);
  }
  const wasPicked = desk.picked.includes(token);
  if (!wasPicked) desk.picked = targets().has(token) ? [...desk.picked, token] : [token];
  if (remaining().length === 1 && (wasPicked || !looksFirst)) return answer(remaining()[0]);
  if (wasPicked) desk.picked = desk.picked.filter((it) => it !== token);
  redraw();
}

export const isOffered = (token) => Boolean(question()?.options.some((option) => tokensOf(option).includes(token)));

/** The options that are left, gathered by the first part in which they differ. */
export function groups() {
  const options = remaining();
  const isCommon = ({ token }) => options.every((option) => tokensOf(option).includes(token));
  const found = new Map();
  for (const option of options) {
    const part = option.parts.find((it) => !isCommon(it)) ?? { token: `answer ${option.answers}` };
    if (!found.has(part.token)) found.set(part.token, { part, options: [] });
    found.get(part.token).options.push(option);
  }
  return [...found.values()];
}
