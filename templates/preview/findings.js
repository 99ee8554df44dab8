// Findings: short beside a card, and in full everywhere else.

import { announce, button, element, send, worded } from "./dom.js";

let view = "";

/** An answer is written only if the files are still those of this view. */
export function findingsAreOf(shownView) {
  view = shownView;
}

function answerButtons({ answers }) {
  async function write(line, event) {
    const buttons = [...event.target.parentNode.children];
    for (const it of buttons) it.disabled = true;
    try {
      announce(`Wrote \`${line}\` in ${(await send("answer", { line, view })).file}.`);
    } catch (refusal) {
      announce(refusal.message, true);
      for (const it of buttons) it.disabled = false;
    }
  }
  const choice = (line, at) => {
    const words = line.slice(line.lastIndexOf(": ") + 2);
    const label = words[0].toUpperCase() + words.slice(1) + (at ? "" : " (as it plays now)");
    return button(label, (event) => write(line, event), { title: `Write “${line}” under answers` });
  };
  return answers.length && element("p", { className: "steps answers" }, ...answers.map(choice));
}

function storyButton({ replay, message }) {
  const tell = () => dispatchEvent(new CustomEvent("story", { detail: { replay, title: message } }));
  return replay && element("p", { className: "steps" }, button("▶ Step through it on the table", tell));
}

export function placeLink({ shown, editor }) {
  if (!editor) return element("span", { className: "place" }, shown);
  return element("a", { className: "place", href: editor, title: "Open this line in VS Code" }, shown);
}

export function shortFinding(finding) {
  const message = element("p", {}, ...worded(finding.message));
  return element("div", { className: `finding short ${finding.level}` }, message, placeLink(finding.place), answerButtons(finding));
}

export function fullFinding(finding, ...more) {
  const isQuoted = finding.quotes.some((quote) => quote.place.shown === finding.place.shown);
  const row = (place, ...words) => element("div", { className: "source" }, placeLink(place), element("span", {}, ...words));
  return element(
    "article",
    { className: `finding ${finding.level}` },
    element("p", { className: "kind", title: `pnp explain ${finding.code}` }, `${finding.level} · ${finding.code}`),
    element("h3", {}, ...worded(finding.message)),
    !isQuoted && row(finding.place, finding.source && element("code", {}, finding.source)),
    ...finding.quotes.map((quote) => row(quote.place, element("b", {}, quote.label), " ", quote.text)),
    finding.witness && element("pre", {}, finding.witness),
    storyButton(finding),
    finding.remedy && element("p", { className: "remedy" }, ...worded(finding.remedy)),
    answerButtons(finding),
    ...more,
  );
}
