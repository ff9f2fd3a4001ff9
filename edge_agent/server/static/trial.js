// A photo that the user tries. It takes the live view's place in this browser alone.

import { CallError, call } from "./agent.js";
import { FrameCard, withImage } from "./frame.js";
import { byId } from "./page.js";

const ANSWER_MS = 60_000; // a large photo over a weak signal
const USUAL_SPEED_MPS = 1.5;

let attempt = null; // {file, card, view, failure}: each has its own card, so that no answer can land on another's
let now = { problem: null, info: null, speed: null };

export function showTrial(problem, info, speed) {
  const identity = (one) => JSON.stringify([one?.model.id, one?.rig]);
  const isAnotherAgent = info !== now.info && identity(info) !== identity(now.info);
  const isBack = now.problem && !problem;
  now = { problem, info, speed };
  if (isAnotherAgent) {
    const names = (info.rig?.cameras ?? []).map(({ name }) => name);
    byId("camera").replaceChildren(...names.map((name) => new Option(name, name)));
    byId("camera-label").hidden = names.length < 2;
    byId("speed-label").hidden = !info.rig;
  }
  if (isAnotherAgent || (isBack && attempt?.failure)) tryPhoto(attempt?.file);
  draw();
}

function draw() {
  byId("trial").hidden = !attempt;
  byId("live").hidden = Boolean(attempt);
  if (!attempt) return;
  const { file, card, view, failure } = attempt;
  const reason = now.problem ?? failure ?? (view ? view.failure : "Looking at it…");
  if (reason) card.showUnknown(reason, file.name);
  else card.show(view, now.info, file.name);
}

async function tryPhoto(file) {
  if (!file) return;
  if (!attempt) byId("speed").value = now.speed > 0 ? Number(now.speed.toFixed(2)) : USUAL_SPEED_MPS;
  const mine = (attempt = { file, card: new FrameCard("Trial photo, not live") });
  byId("trial-frame").replaceChildren(mine.card.element);
  draw();
  try {
    const view = await call(`dashboard/trial?${query()}`, { method: "POST", body: file, timeoutMs: ANSWER_MS });
    mine.view = await withImage(view);
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    mine.failure = error.message;
  }
  draw();
}

function query() {
  if (!now.info?.rig) return "";
  const speed = byId("speed").valueAsNumber;
  if (!(speed >= 0 && speed <= 30)) throw new CallError("Give a speed from 0 to 30 m/s.");
  return new URLSearchParams({ speed_mps: speed, ...(byId("camera").value && { camera: byId("camera").value }) });
}

function choose(file) {
  tryPhoto(file);
  if (file) scrollTo(0, 0);
}

byId("file").addEventListener("change", ({ target }) => {
  choose(target.files[0]);
  target.value = "";
});
for (const id of ["speed", "camera"]) byId(id).addEventListener("change", () => tryPhoto(attempt?.file));
byId("back").addEventListener("click", () => {
  attempt = null;
  draw();
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  choose(event.dataTransfer.files[0]);
});
