// Small helpers. A game's words only ever reach the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** Leaves the children alone if they are right already, which keeps the focus and the scroll position. */
export function setChildren(parent, children) {
  const same = children.length === parent.children.length && children.every((it, at) => it === parent.children[at]);
  if (!same) parent.replaceChildren(...children);
}

export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

export const isPressed = (id) => byId(id).getAttribute("aria-pressed") === "true";

export function onToggle(id, act) {
  byId(id).addEventListener("click", () => {
    byId(id).setAttribute("aria-pressed", !isPressed(id));
    act();
  });
}

export const game = new URLSearchParams(location.search).get("game") ?? "";

/** An address on the server, for this game. The server leaves out what is empty. */
export const address = (path, query = {}) => `${path}?${new URLSearchParams({ game, ...query })}`;

export function showProblem(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}
