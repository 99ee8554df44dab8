// Findings: short beside a card, and in full everywhere else.

import { element } from "./dom.js";

/** Messages mark names with backticks. */
export const worded = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

export function placeLink({ shown, editor }) {
  if (!editor) return element("span", { className: "place" }, shown);
  return element("a", { className: "place", href: editor, title: "Open this line in VS Code" }, shown);
}

export function shortFinding(finding) {
  const message = element("p", {}, ...worded(finding.message));
  return element("div", { className: `finding short ${finding.level}` }, message, placeLink(finding.place));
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
    finding.remedy && element("p", { className: "remedy" }, ...worded(finding.remedy)),
    ...more,
  );
}
