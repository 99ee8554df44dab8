// One side of a card, cut to its shape, with the cut and safe lines over it if they are wanted.

import { element, isPressed } from "./dom.js";
import { Picture } from "./pictures.js";

const SVG = "http://www.w3.org/2000/svg";

export class Face {
  constructor(cardId, side, onRedrawn) {
    const query = () => ({ card: cardId, side: side(), bleed: isPressed("guides") ? "yes" : "" });
    this.picture = new Picture("face", query, onRedrawn);
    this.lines = document.createElementNS(SVG, "svg");
    this.node = element("span", { className: "face" }, this.picture.image, this.lines);
  }

  fit(deck) {
    const hasGuides = isPressed("guides");
    const bleed = hasGuides ? deck.bleed : 0;
    const [width, height] = [deck.size.width + 2 * bleed, deck.size.height + 2 * bleed];
    const shape = `${deck.shape} ${width} ${height}`;
    if (shape === this.shape) return;
    this.shape = shape;

    const corners = deck.outlines[hasGuides ? "bleed" : "cut"];
    const clip = corners.map(([x, y]) => `${((x + bleed) / width) * 100}% ${((y + bleed) / height) * 100}%`);
    this.node.style.setProperty("--ratio", width / height);
    this.node.classList.toggle("rounded", deck.shape === "rectangle" && !deck.isPieces && !hasGuides);
    this.picture.image.style.clipPath = deck.shape === "rectangle" ? "" : `polygon(${clip})`;
    this.lines.setAttribute("viewBox", `${-bleed} ${-bleed} ${width} ${height}`);
    const { cut, safe } = deck.outlines;
    this.lines.replaceChildren(...(hasGuides ? [line("halo", cut), line("cut", cut), line("halo", safe), line("safe", safe)] : []));
  }
}

function line(kind, points) {
  const polygon = document.createElementNS(SVG, "polygon");
  polygon.setAttribute("class", kind);
  polygon.setAttribute("points", points.join(" "));
  return polygon;
}

export function sizeInWords({ size }) {
  const [width, height] = [size.width, size.height].map((points) => Number(((points / 72) * 25.4).toFixed(1)));
  return `${size.name ? `${size.name}, ` : ""}${width} × ${height} mm`;
}
