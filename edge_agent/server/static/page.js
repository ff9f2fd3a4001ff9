// Small helpers. Users' text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Leaves the same text alone, so that it can be selected, and a screen reader says it once. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function show(id, text, isBad = false) {
  setText(byId(id), String(text ?? "unknown"));
  byId(id).className = text == null ? "unknown" : isBad ? "bad" : "";
}

export const amount = (value, unit, digits = 0) => (value == null ? null : `${value.toFixed(digits)} ${unit}`.trim());
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share) => `${100 * share}%`;
