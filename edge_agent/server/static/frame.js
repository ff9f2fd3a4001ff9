// One frame on the page: its picture, plants and lanes, the nozzles under it, and its caption.

import { UNKNOWN, drawNozzles, plannedStates } from "./nozzles.js";
import { byId, counted, make, percent, setText } from "./page.js";

const MOST_TAGS = 40;
const WHY_MISSED = { crop: "by a crop", section_off: "section off", outside_boom: "past the boom" };

/** Decodes a view's picture beforehand, so that it and its boxes appear together. */
export async function withImage(view) {
  if (!view.jpeg) return view;
  const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${view.jpeg}`, alt: "" });
  return image.decode().then(
    () => ({ ...view, image }),
    () => ({ ...view, reply: undefined, failure: "This browser cannot show the picture." }),
  );
}

export class FrameCard {
  constructor(title) {
    this.element = byId("frame").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = title;
    this.drawn = null;
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  /** With a controller, `boom` has its `status` and the `valves`, which then stand for the frame's own plan. */
  show(view, info, name, boom = null) {
    const plants = plantsIn(view, info, boom?.status);
    const fates = plants.map(({ fate }) => fate).join();
    if (this.drawn !== view || this.fates !== fates) this.draw(view, plants);
    this.fates = fates;
    this.element.classList.remove(UNKNOWN);
    this.part(".scores").hidden = false;
    setText(this.part(".veil span"), "");
    setText(this.part("figcaption"), (name ? `${name}: ` : "") + summary(view, info, plants));
    const planned = plannedStates(view);
    this.showNozzles((nozzle) => (boom ? boom.valves[nozzle] : planned.get(nozzle)));
  }

  showUnknown(reason, name = "") {
    this.element.classList.add(UNKNOWN);
    setText(this.part(".veil span"), reason);
    setText(this.part("figcaption"), name ? `${name}: unknown. ${reason}` : "Weeds and crops unknown.");
    this.part(".scores").hidden = true;
    this.showNozzles(() => UNKNOWN);
  }

  showNozzles(stateOf) {
    const lanes = (this.drawn?.lanes ?? []).filter(({ left, right }) => left < right);
    drawNozzles(this.part(".nozzles"), lanes.map((lane) => ({ ...lane, state: stateOf(lane.nozzle) })));
  }

  draw(view, plants) {
    const { reply } = (this.drawn = view);
    const blind = (reply.blind ?? []).map((box) => placed(make("div", "blind"), box, reply));
    const boxes = plants.map(({ box, fate, tag }) => {
      const element = make("div", `plant ${fate}`, ...(plants.length <= MOST_TAGS ? [make("span", "tag", tag)] : []));
      element.classList.toggle("at-top", box[1] < 0.07 * reply.height);
      element.classList.toggle("at-right", box[0] > 0.7 * reply.width);
      return placed(element, box, reply);
    });
    this.element.style.setProperty("--shape", reply.width / reply.height);
    this.part(".drawing").replaceChildren(view.image, ...blind, laneLines(view), ...boxes);
    this.part(".scores").replaceChildren(...scoreRows(reply.scores ?? {}));
  }
}

/** Each plant with what becomes of it. A controller's `status` overrules the frame's own plan. */
function plantsIn({ reply: { detections = [], spray }, nozzles_over }, { model, rig }, status) {
  const crops = rig?.boom.target === "all" ? [] : model.crops;
  const unsprayed = new Map(spray?.unsprayed.map((one) => [one.detection, one]));
  return detections.map(({ label, score, box }, index) => {
    const plant = (fate, note) => ({ box, fate, tag: note ? `${label}: ${note}` : `${label} ${score.toFixed(2)}` });
    if (crops.includes(label)) return plant("crop");
    if (status?.mode === "off") return plant("missed");
    const switches = status && nozzles_over ? status.sections.slice(...nozzles_over[index]) : "";
    if (/^0+$/.test(switches)) return plant("missed", WHY_MISSED.section_off);
    if (!spray || status?.mode === "blanket" || score < status?.conf) return plant("unplanned");
    if (spray.reason) return plant("missed");
    const miss = unsprayed.get(index);
    if (miss) return plant(miss.covered > 0 ? "partly" : "missed", miss.unseen ? "lane unseen" : WHY_MISSED[miss.reason]);
    return switches.includes("0") ? plant("partly", WHY_MISSED.section_off) : plant("sprayed");
  });
}

function summary({ reply, no_lanes }, { rig }, plants) {
  if (!reply.detections) return `${reply.label}, ${(100 * reply.score).toFixed(0)}% sure.`;
  const count = (fate) => plants.filter((plant) => plant.fate === fate).length;
  const misses = [count("missed") && `${count("missed")} not sprayed`, count("partly") && `${count("partly")} partly sprayed`];
  const aside = misses.some(Boolean) ? ` (${misses.filter(Boolean).join(", ")})` : "";
  const weeds = counted(plants.length - count("crop") + (reply.unlisted ?? 0), "weed");
  const sentences = [
    `${weeds}${aside}, ${counted(count("crop"), "crop plant")}.`,
    reply.blind.length && "Part of the frame is blind.",
    reply.spray?.reason && `No spraying: ${reply.spray.reason}.`,
    rig && !reply.spray && (no_lanes ?? reply.capture?.no_plan ?? "No plan: the frame came with no speed."),
  ];
  return sentences.filter(Boolean).join(" ");
}

function placed(element, [x1, y1, x2, y2], { width, height }) {
  Object.assign(element.style, {
    left: percent(x1 / width),
    top: percent(y1 / height),
    width: percent((x2 - x1) / width),
    height: percent((y2 - y1) / height),
  });
  return element;
}

function laneLines({ lines, reply }) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", `0 0 ${reply.width} ${reply.height}`);
  path.setAttribute("d", lines.map(([from, to]) => `M${from}L${to}`).join(""));
  svg.append(path);
  return svg;
}

function scoreRows(scores) {
  return Object.entries(scores)
    .sort(([, first], [, second]) => second - first)
    .map(([name, value]) => make("li", "", Object.assign(make("meter", ""), { value }), `${value.toFixed(2)} ${name}`));
}
