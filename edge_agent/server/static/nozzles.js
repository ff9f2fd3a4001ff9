// Each nozzle's state, from a frame's plan or from the valves, and rows of nozzles.

import { make, percent } from "./page.js";

export const UNKNOWN = "unknown";

/** By nozzle, for those whose lanes a frame shows. An open one may be over partly unseen ground too. */
export function plannedStates({ lanes, motion, reply: { spray } }) {
  const stateOf = (nozzle) => {
    if (!spray) return UNKNOWN;
    if (motion.sections?.[nozzle] === "0") return "off";
    const windows = spray.windows.filter((window) => window.nozzle === nozzle);
    const isUnseen = spray.unseen.some((span) => span.nozzle === nozzle);
    if (!windows.length) return isUnseen ? "unseen" : "shut";
    return (windows.some((window) => window.late) ? "late" : "open") + (isUnseen ? " unseen" : "");
  };
  return new Map(lanes.map(({ nozzle }) => [nozzle, stateOf(nozzle)]));
}

/** For the whole boom. `views` has each camera's current frame by name, or null. */
export function boomStates(count, views) {
  const plans = [...views.values()].filter((view) => view?.reply.spray);
  const states = plans.map(plannedStates);
  return Array.from({ length: count }, (_, nozzle) => {
    const said = states.map((one) => one.get(nozzle)).filter(Boolean);
    const sharers = plans.flatMap((view) => view.reply.spray.shared[nozzle] ?? []);
    if (sharers.some((name) => !views.get(name)?.reply.spray)) return UNKNOWN;
    // One camera that sees a whole lane is enough to call it clean. A shared lane needs them all.
    const order = ["late", "open", "off", ...(sharers.length ? ["unseen", "shut"] : ["shut", "unseen"])];
    const firmest = order.map((word) => said.find((state) => state.startsWith(word))).find(Boolean);
    return firmest ?? (plans.length < views.size ? UNKNOWN : "unseen");
  });
}

export function valveStates({ open, sections, ground, mode }) {
  return open.map((isOpen, nozzle) => {
    const isOn = mode !== "off" && sections[nozzle] === "1";
    const isUnseen = isOn && ground[nozzle] === "unknown";
    if (isOpen) return isUnseen ? "open unseen" : "open";
    return isUnseen ? "unseen" : isOn ? "shut" : "off";
  });
}

/** `left` and `right` are shares of the row's width. */
export function drawNozzles(row, nozzles) {
  const signature = JSON.stringify(nozzles);
  if (row.signature === signature) return;
  row.signature = signature;
  const items = nozzles.map(({ nozzle, left, right, state }) => {
    const word = state.split(" ")[0];
    const item = make("li", "", make("div", `nozzle ${state}`, make("b", "", nozzle), " ", make("span", "", word)));
    item.title = item.ariaLabel = `Nozzle ${nozzle}: ${state.replace(" ", ", partly ")}`;
    Object.assign(item.style, { left: percent(left), width: percent(right - left) });
    return item;
  });
  row.replaceChildren(...items);
}
