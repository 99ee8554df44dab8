// Small helpers. A game's words only ever reach the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, { data = {}, css = {}, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, data);
  for (const [name, value] of Object.entries(css)) made.style.setProperty(name, value);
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
export const edition = new URLSearchParams(location.search).get("edition") ?? "";

/** An address on the server, for this game. The server leaves out what is empty. */
export const address = (path, query = {}) => `${path}?${new URLSearchParams({ game, edition, ...query })}`;

/** Sends a command, and gives the answer. It throws an error whose message is for the designer. */
export async function send(path, command) {
  const response = await fetch(address(path), { method: "POST", body: JSON.stringify(command) }).catch(() => {
    throw new Error("The preview does not answer. See its terminal.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const button = (label, onclick, properties = {}) => element("button", { type: "button", onclick, ...properties }, label);

/** Messages mark names with backticks. */
export const worded = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

let fading;

/** A line at the top of the page. A problem stays until it is clicked away. */
export function announce(text, isProblem = false) {
  const toast = byId("toast");
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.replaceChildren(...worded(text));
  Object.assign(toast, { hidden: !text, className: isProblem ? "error" : "sound", onclick: () => announce("") });
  clearTimeout(fading);
  if (text && !isProblem) fading = setTimeout(() => announce(""), 7000);
}

export function showProblem(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}
