// How a card is understood, or which of its words is not.

import { element, worded } from "./dom.js";

/** The findings that say the same as a reading's doubts. */
export const isDoubt = (finding) => ["unread-sentence", "ambiguous-sentence"].includes(finding.code);

function doubt({ parts: [before, word, after], reason, wordings }) {
  const wording = (text, at) => element("p", { className: "wording" }, element("b", {}, at ? "or " : "Try "), text);
  return element(
    "div",
    { className: "doubt" },
    element("p", {}, before, word && element("mark", {}, word), after),
    element("p", { className: "quiet" }, ...worded(reason)),
    ...wordings.map(wording),
  );
}

/** Steps within steps come indented by two spaces. */
const line = (text) => element("p", { css: { "margin-left": `${text.search(/\S/) * 0.45}em` } }, text.trim());

export function showReading(reading) {
  if (!reading || !(reading.sentences.length || reading.doubts.length || reading.isTextOnly)) return null;
  const { sentences, doubts, isTextOnly } = reading;
  const title = doubts.length ? "Not read" : sentences.length ? "Plays as" : "";
  return element(
    "div",
    { className: `reading ${doubts.length ? "warning" : sentences.length ? "sound" : "working"}` },
    title && element("h4", {}, title),
    ...doubts.map(doubt),
    ...(doubts.length ? [] : sentences.map(line)),
    isTextOnly && !doubts.length && element("p", { className: "quiet" }, sentences.length ? "The rest is only text." : "Only text: you carry it out by hand."),
  );
}
