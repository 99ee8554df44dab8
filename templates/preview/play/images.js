// Card faces for the table. It is drawn anew at each move, so their pictures are kept, and fetched again after a save.

import { address, element } from "../dom.js";

const kept = new Map();
let view = "";

export function imagesAreOf(newView) {
  view = newView;
}

async function load(entry, wanted) {
  entry.view = view;
  const response = await fetch(`${wanted}&have=${entry.tag}`).catch(() => null);
  if (response?.status !== 200) return;
  const old = entry.source;
  Object.assign(entry, { source: URL.createObjectURL(await response.blob()), tag: response.headers.get("X-Picture") });
  for (const image of document.querySelectorAll("img[data-wanted]")) {
    if (image.dataset.wanted === wanted) image.src = entry.source;
  }
  URL.revokeObjectURL(old);
}

function image(wanted) {
  if (!kept.has(wanted)) kept.set(wanted, { source: "", tag: "", view: "" });
  const entry = kept.get(wanted);
  if (entry.view !== view) load(entry, wanted);
  return element("img", { alt: "", draggable: false, decoding: "sync", data: { wanted }, ...(entry.source && { src: entry.source }) });
}

/** The card's name stands in until its picture is there. */
export function face(card, deck, isLarge = false) {
  const { width, height } = deck.size;
  const pixels = Math.round((isLarge ? 640 : 300) * Math.max(1, Math.sqrt(width / height)));
  const query = card.id ? ["face", { card: card.id, width: pixels }] : card.back && ["back", { tag: card.back, width: pixels }];
  const corners = deck.outlines.cut.map(([x, y]) => `${(x / width) * 100}% ${(y / height) * 100}%`);
  const css = { "--ratio": width / height, ...(deck.shape === "hex" && { "clip-path": `polygon(${corners})` }) };
  const className = `print ${deck.shape} ${card.id ? "" : "back"}`;
  return element("span", { className, css }, card.name, query && image(address(...query)));
}
