// Pictures are fetched when they come near the screen. After a save each asks whether it has changed, and keeps
// showing the old image until the new one is ready.

import { address, element } from "./dom.js";

const AT_ONCE = 2;
const WIDTH_STEP = 80;
const pictureOf = new WeakMap();
const near = new Set();
let view = "";
let running = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](pictureOf.get(target));
    refresh();
  },
  { scrollMargin: "400px" },
);

export class Picture {
  /** `query` gives what to ask `path` for. `onRedrawn` is called when a save has changed the picture. */
  constructor(path, query, onRedrawn = () => {}) {
    Object.assign(this, { path, query, onRedrawn, tag: "", asked: "", view: "", isUrgent: false });
    this.image = element("img", { alt: "", draggable: false });
    pictureOf.set(this.image, this);
    observer.observe(this.image);
  }

  wanted() {
    const width = Math.ceil((this.image.clientWidth * Math.max(devicePixelRatio, 1.5)) / WIDTH_STEP) * WIDTH_STEP;
    return width ? address(this.path, { ...this.query(), width }) : "";
  }

  async load(wanted) {
    const isSameRequest = wanted === this.asked;
    Object.assign(this, { asked: wanted, view, isLoading: true });
    try {
      const response = await fetch(`${wanted}&have=${this.tag}`);
      if (response.status !== 200) return;
      const source = URL.createObjectURL(await response.blob());
      const old = this.image.src;
      this.image.src = source;
      this.tag = response.headers.get("X-Picture");
      URL.revokeObjectURL(old);
      if (old && isSameRequest) this.onRedrawn();
    } catch {
      // The status line says that the server is gone. When it is back, its view is a new one.
    } finally {
      this.isLoading = false;
      this.isUrgent &&= this.view !== view;
    }
  }

  /** Fetch it without waiting for the browser to notice that it has come near. */
  expect() {
    near.add(this);
  }

  discard() {
    observer.unobserve(this.image);
    near.delete(this);
    URL.revokeObjectURL(this.image.src);
  }
}

/** Fetch what is out of date: first a card that was just edited, then what is on the screen. */
export function refresh(newView = view) {
  view = newView;
  while (running < AT_ONCE && ![...near].some((it) => it.isUrgent && it.isLoading)) {
    const stale = [...near].filter((it) => !it.isLoading && it.wanted() && (it.view !== view || it.asked !== it.wanted()));
    const next = stale.find((it) => it.isUrgent) ?? stale.find((it) => isOnScreen(it.image)) ?? stale[0];
    if (!next) return;
    running += 1;
    next.load(next.wanted()).then(() => {
      running -= 1;
      refresh();
    });
  }
}

export function isOnScreen(node) {
  const { top, bottom, height } = node.getBoundingClientRect();
  const frame = (node.closest(".scroller") ?? document.body).getBoundingClientRect();
  return bottom - height / 2 > frame.top && top + height / 2 < frame.bottom;
}

addEventListener("resize", () => refresh());
