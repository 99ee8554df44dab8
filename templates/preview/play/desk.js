// The page's line to the table, which the server keeps. Commands go one at a time, in order.

import { announce, byId, send } from "../dom.js";

/** `data` is the server's last answer. The rest is only on this page. */
export const desk = { data: null, picked: [], pinned: "", spread: new Set() };

const listeners = [];
let queue = Promise.resolve();

export const onChange = (listener) => listeners.push(listener);

export function redraw() {
  if (desk.data) for (const listener of listeners) listener(desk.data);
}

async function carryOut(words) {
  try {
    const data = await send("table", words);
    if (data.revision !== desk.data?.revision) desk.picked = [];
    desk.data = data;
    if (data.notice) announce(data.notice);
  } catch (refusal) {
    announce(refusal.message, true);
    return false;
  }
  redraw();
  return true;
}

/** Resolves to whether it was carried out. */
export function command(words) {
  const done = queue.then(() => carryOut(words));
  const last = (queue = done.catch(reportError).then(() => (byId("play-room").ariaBusy = last !== queue)));
  byId("play-room").ariaBusy = true;
  return done;
}

/** A move counts only in the position that was on the screen when it was made. */
export const move = (name, more = {}) => command({ move: name, revision: desk.data.revision, ...more });
