// Each camera's latest frame, and the whole boom. Whatever is not current is shown as unknown.

import { CURRENT_MS, call } from "./agent.js";
import { FrameCard, withImage } from "./frame.js";
import { UNKNOWN, boomStates, drawNozzles } from "./nozzles.js";
import { byId, setText } from "./page.js";

const ANY_CAMERA = "";

/** The live view of one run of the agent. A restart, perhaps with another rig, gets a new one. */
export class Live {
  constructor(info = null, stats = null) {
    const placeOf = (name) => info.rig?.cameras?.find((camera) => camera.name === name)?.right_m ?? 0;
    const named = Object.keys(stats?.cameras ?? {}).sort((first, second) => placeOf(first) - placeOf(second));
    const names = named.length > 1 || stats?.camera ? named : [ANY_CAMERA];
    this.info = info;
    this.cameras = names.map((name) => ({ name, view: null, card: new FrameCard(names.length > 1 ? name : "") }));
    byId("cameras").replaceChildren(...this.cameras.map(({ card }) => card.element));
  }

  async fetchFrames() {
    const fetchFrame = async (camera) => {
      const asked = performance.now();
      const query = new URLSearchParams({ after: camera.view?.stamp ?? "", ...(camera.name && { camera: camera.name }) });
      const view = await call(`dashboard/latest?${query}`);
      if (view) camera.view = await withImage({ ...view, answered: asked - 1000 * view.age_s });
    };
    await Promise.all(this.cameras.map(fetchFrame));
  }

  /** `problem` is why nothing at all is known. Gives the speed that the current frames came with. */
  show(problem, stats, boom) {
    const current = new Map();
    for (const { name, view, card } of this.cameras) {
      const reason = problem ?? stats.cameras[name]?.problem ?? whyUnknown(view);
      current.set(name, reason ? null : view);
      if (reason) card.showUnknown(reason);
      else card.show(view, this.info, view.reply.frame_id && `Frame ${view.reply.frame_id}`, boom);
    }
    this.showBoom(current, boom);
    return [...current.values()].find((view) => view?.motion)?.motion.speed_mps;
  }

  showBoom(current, boom) {
    const count = this.info?.rig?.boom.nozzles ?? boom?.valves.length ?? 0;
    const underOnePicture = this.cameras.length === 1 && this.cameras[0].card.part(".nozzles").children.length === count;
    // The valves work on in the safe state, and must be seen to while the camera is out.
    byId("boom").hidden = !count || (underOnePicture && !(boom?.status && [...current.values()].includes(null)));
    const states = boom?.valves ?? boomStates(count, current);
    const what = states.every((state) => state === UNKNOWN) ? "unknown" : boom ? "the valves now" : "the plan for what is in view";
    setText(byId("boom-title"), `Nozzles 0 to ${count - 1}: ${what}`);
    const nozzles = states.map((state, nozzle) => ({ nozzle, state, left: nozzle / count, right: (nozzle + 1) / count }));
    drawNozzles(byId("boom").querySelector("ol"), nozzles);
  }
}

function whyUnknown(view) {
  if (!view) return "No frame has come yet.";
  const ageMs = performance.now() - view.answered;
  if (ageMs <= CURRENT_MS) return view.failure;
  const age = ageMs < 120_000 ? `${(ageMs / 1000).toFixed(0)} s` : `${(ageMs / 60_000).toFixed(0)} min`;
  return `No frame for ${age}. ${view.failure ?? ""}`.trim();
}
