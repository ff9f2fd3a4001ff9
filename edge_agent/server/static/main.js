// Asks the agent how things stand, and keeps the page true to that, also when no answer comes.

import { CURRENT_MS, CallError, call } from "./agent.js";
import { fetchBoom, showControls } from "./controls.js";
import { Live } from "./live.js";
import { byId, setText } from "./page.js";
import { showInfo, showSpeed, showStats } from "./status.js";
import { showTrial } from "./trial.js";

const POLL_MS = 400;
const POLLS_FOR_RATE = 6;
const CONNECTING = "Connecting…";
const MODES = { off: ["Spraying is off", ""], spot: ["Spot spraying", "good"], blanket: ["Blanket spraying", "blanket"] };

let live = new Live();
let recent = []; // of /stats. Emptied when contact is lost, as the agent that comes back may be another
let lost = CONNECTING;
let heardAt = 0;

async function refresh() {
  const asked = performance.now();
  const [stats] = await Promise.all([call("stats"), fetchBoom()]);
  const last = recent.at(-1);
  if (!last || stats.uptime_s < last.uptime_s || stats.model !== last.model) {
    const info = await call("info");
    live = new Live(info, stats);
    showInfo(info);
    [recent, lost] = [[], lost ?? CONNECTING];
  }
  await live.fetchFrames();
  [recent, lost, heardAt] = [[...recent.slice(-POLLS_FOR_RATE), stats], null, asked];
}

function show() {
  const problem = lost ?? (performance.now() - heardAt > CURRENT_MS ? "No answer from the agent." : null);
  const stats = problem ? null : recent.at(-1);
  const health = problem ?? stats.health.reason;
  const failing = Object.entries(stats?.cameras ?? {}).filter(([, camera]) => camera.problem).map(([name]) => name);
  const boom = showControls(problem, live.info?.rig);
  const framesSpeed = live.show(failing.length ? null : health, stats, boom);
  const speed = boom?.status ? boom.status.speed_mps : framesSpeed;
  showSpeed(speed, boom?.status?.motion_from);
  showStats(stats, recent[0]);
  showTrial(problem, live.info, speed);
  const ofCameras = failing.length && live.cameras.length > 1 ? `No usable frames from: ${failing.join(", ")}` : null;
  showHeadline(ofCameras ?? health ?? boom?.problem, boom?.status);
}

function showHeadline(warning, status) {
  const [mode, look] = MODES[status?.mode] ?? ["Ready", "good"];
  const text = status?.outputs === "none" ? `${mode}: a dry run, with no valves` : mode;
  setText(byId("health"), warning ? (status ? `${text}. ${warning}` : warning) : text);
  byId("health").className = warning === CONNECTING ? "" : warning ? "bad" : look;
}

async function poll() {
  try {
    if (!document.hidden) await refresh();
  } catch (error) {
    [recent, lost] = [[], error instanceof CallError ? error.message : "The page has failed. Reload it."];
    if (!(error instanceof CallError)) reportError(error);
  }
  setTimeout(poll, POLL_MS);
  show();
}

// A sleeping phone's clock may stand still, so what it showed before cannot be told from the present.
document.addEventListener("visibilitychange", () => {
  [recent, lost] = [[], CONNECTING];
  show();
});
setInterval(show, POLL_MS);
show();
poll();
