// Polls the agent. Users' text only ever goes into textContent or onto the canvas.

import { drawNozzles, drawPicture, drawScores } from "./picture.js";

const POLL_MS = 500;
const GIVE_UP_MS = 3000;
const STALE_S = 3;
const HOT_C = 80;

const byId = (id) => document.getElementById(id);
let info = null;
let previous = null; // the last /stats, for the frame rate
let shown = null; // the live frame on the canvas
let ownPicture = null; // a dropped-in file, which holds the live view back
let lanes = { size: "", lines: [] };

async function call(path, options = {}) {
  const token = localStorage.getItem("token");
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(path, { signal: AbortSignal.timeout(GIVE_UP_MS), ...options, headers });
  byId("sign-in").hidden = ![401, 403].includes(response.status);
  if (response.status === 204) return null;
  const content = await response.json();
  if (!response.ok) throw new Error(byId("sign-in").hidden ? content.detail : "Needs the token");
  return content;
}

function show(id, text, isBad = false) {
  byId(id).textContent = text;
  byId(id).className = isBad ? "bad" : "";
}

function amount(value, unit, digits = 0) {
  return value == null ? "unknown" : `${value.toFixed(digits)} ${unit}`;
}

async function refreshStatus() {
  const stats = await call("stats");
  if (!previous || stats.model !== previous.model || stats.uptime_s - info.asked_s > 5) {
    info = { ...(await call("info")), asked_s: stats.uptime_s };
  }
  const { telemetry, camera, requests } = stats;
  const total = stats.latency_ms.total;
  show("health", stats.health.reason ?? "Ready", true);
  if (stats.health.status === "ok") byId("health").className = "good";
  show("p50", total ? amount(total.p50, "ms", 1) : "–");
  show("p99", total ? amount(total.p99, "ms", 1) : "–");
  show("temperature", amount(telemetry.temperature_c, "°C"), telemetry.temperature_c >= HOT_C);
  const throttling = { true: "throttled", false: "none", null: "unknown" }[telemetry.throttled];
  show("throttling", telemetry.under_voltage ? "low voltage" : throttling, telemetry.throttled || telemetry.under_voltage);
  if (previous && stats.uptime_s > previous.uptime_s) {
    show("rate", ((requests.ok - previous.requests.ok) / (stats.uptime_s - previous.uptime_s)).toFixed(0));
  }
  show("errors", requests.refused + requests.unavailable + requests.failed);

  const { model, board } = info;
  show("model", `${model.id}, ${model.runtime} ${model.precision}, ${model.input.width}x${model.input.height}`);
  const fate = (name) => (model.task === "classify" ? "" : model.crops.includes(name) ? " (kept dry)" : " (sprayed)");
  show("classes", model.classes.map((name) => name + fate(name)).join(", "));
  show("board", board.model);
  show("power", [amount(telemetry.watts, "W", 1), telemetry.power_mode].filter(Boolean).join(", "));
  show("camera", camera ? `${camera.frames} frames, ${camera.dropped} dropped, ${camera.reconnects} reconnects` : "none");
  byId("speed-label").hidden = !info.rig;
  previous = stats;
}

async function draw(blob, reply, stillWanted) {
  const size = `width=${reply.width}&height=${reply.height}`;
  if (lanes.size !== size) lanes = { size, lines: await call(`dashboard/lanes?${size}`).catch(() => []) };
  const bitmap = await createImageBitmap(blob);
  if (stillWanted()) {
    drawPicture(byId("picture"), bitmap, reply, info.model.crops, lanes.lines);
    drawNozzles(byId("nozzles"), info.rig?.boom.nozzles, reply.spray);
    drawScores(byId("scores"), reply.scores ?? {});
  }
  bitmap.close();
}

function summary({ detections, spray, capture, label, score }) {
  if (!detections) return `${label}, ${(100 * score).toFixed(0)}% sure.`;
  const crops = detections.filter(({ label }) => info.model.crops.includes(label)).length;
  const note = spray?.reason ? `No spraying: ${spray.reason}.` : (info.rig && capture?.no_plan) || "";
  return `${detections.length - crops} weeds, ${crops} crop plants. ${note}`;
}

async function refreshFrame() {
  const latest = await call(`dashboard/latest?after=${shown?.stamp ?? ""}`);
  if (latest?.reply) {
    const bytes = Uint8Array.from(atob(latest.jpeg), (letter) => letter.charCodeAt(0));
    await draw(new Blob([bytes]), latest.reply, () => !ownPicture);
    shown = { ...latest, answered: performance.now() - 1000 * latest.age_s };
  }
  if (!shown || ownPicture) return;
  const age = (performance.now() - shown.answered) / 1000;
  const name = shown.reply.frame_id == null ? "Last frame" : `Frame ${shown.reply.frame_id}`;
  show("caption", `${name}${age > STALE_S ? `, ${age.toFixed(0)} s ago` : ""}: ${summary(shown.reply)}`);
  byId("picture").className = age > STALE_S ? "stale" : "";
}

async function tryPicture(file) {
  if (!file) return;
  ownPicture = file;
  byId("live").hidden = false;
  try {
    const query = info.rig ? `?speed_mps=${encodeURIComponent(byId("speed").value)}` : "";
    const reply = await call(`${info.model.task}${query}`, { method: "POST", body: file, signal: AbortSignal.timeout(10 * GIVE_UP_MS) });
    await draw(file, reply, () => ownPicture === file);
    show("caption", `${file.name}: ${summary(reply)}`);
    byId("picture").className = "";
  } catch (error) {
    show("caption", `${file.name}: ${error.message}`, true);
    byId("picture").className = "stale";
  }
}

async function poll() {
  try {
    if (!document.hidden) {
      await refreshStatus();
      if (!ownPicture) await refreshFrame();
      document.body.className = "";
    }
  } catch (error) {
    show("health", error.name === "Error" ? error.message : "No answer from the agent", true);
    document.body.className = "offline";
    byId("picture").className = "stale";
    previous = null;
  }
  setTimeout(poll, POLL_MS);
}

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  localStorage.setItem("token", encodeURIComponent(byId("token").value.trim()));
});
byId("file").addEventListener("change", (event) => {
  tryPicture(event.target.files[0]);
  event.target.value = "";
});
byId("speed").addEventListener("change", () => tryPicture(ownPicture));
byId("live").addEventListener("click", () => {
  ownPicture = shown = null;
  byId("live").hidden = true;
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  tryPicture(event.dataTransfer.files[0]);
});
poll();
