// The sheets and the rulebook. They are slow to make, so they are made only while they are looked at.

import { address, byId, showProblem, worded } from "./dom.js";
import { Picture, refresh } from "./pictures.js";

const pages = [];
const frame = document.querySelector("#rulebook iframe");
let view = "";
let sheetOptions = {};
let rulebook = "";

/** Keeps what `load` shows in step with what `wanted` names, one request at a time. */
function keptCurrent(section, wanted, load) {
  let shown = "";
  let isLoading = false;
  return async function update() {
    if (isLoading || !view || byId(section).hidden || shown === wanted()) return;
    [shown, isLoading] = [wanted(), true];
    byId(section).setAttribute("aria-busy", true);
    try {
      showProblem(`${section}-problem`, await load());
    } catch {
      // The status line says that the server is gone.
    }
    isLoading = false;
    byId(section).setAttribute("aria-busy", false);
    update();
  };
}

const chosen = () => Object.fromEntries(["part", "paper", "backs"].map((id) => [id, byId(id).value]));

const updateSheets = keptCurrent(
  "sheets",
  () => address(view, chosen()),
  async () => {
    const options = chosen();
    const response = await fetch(address("sheets", options));
    const sheets = response.ok ? await response.json() : { about: "", advice: "", pages: [] };
    sheetOptions = options;
    for (const page of pages.splice(sheets.pages.length)) {
      page.discard();
      page.image.remove();
    }
    sheets.pages.forEach((size, page) => {
      if (!pages[page]) {
        pages[page] = new Picture("sheet", () => ({ ...sheetOptions, page }));
        pages[page].image.alt = `Page ${page + 1}`;
        byId("pages").append(pages[page].image);
      }
      pages[page].image.style.aspectRatio = size.width / size.height;
    });
    byId("about-sheets").replaceChildren(...worded(sheets.about && `${sheets.about}. ${sheets.advice}`));
    Object.assign(byId("pdf"), { href: address("sheets.pdf", options), hidden: !pages.length });
    refresh();
    return response.ok ? "" : response.text();
  },
);

const updateRulebook = keptCurrent(
  "rulebook",
  () => view,
  async () => {
    const response = await fetch(address("rulebook.html"));
    const text = await response.text();
    if (!response.ok) return text;
    if (text !== rulebook) {
      const top = frame.contentWindow.scrollY;
      frame.onload = () => {
        frame.contentWindow.scrollTo({ top, behavior: "instant" });
        for (const link of frame.contentDocument.querySelectorAll('a[href]:not([href^="#"])')) {
          Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
        }
      };
      frame.contentWindow.location.replace(address("rulebook.html", { view }));
      rulebook = text;
    }
    return "";
  },
);

export function showPaper(state) {
  view = state.view;
  byId("part").hidden = byId("part").value === "cards" && !state.decks.some((deck) => deck.isPieces);
  updateSheets();
  updateRulebook();
}

function resize() {
  byId("pages").style.setProperty("--sheet-width", `${byId("sheet-size").value}px`);
}

for (const id of ["part", "paper", "backs"]) byId(id).addEventListener("input", updateSheets);
byId("sheet-size").addEventListener("input", resize);
byId("sheet-size").addEventListener("change", () => refresh());
resize();
