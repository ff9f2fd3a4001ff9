// The agent's own figures.

import { amount, byId, counted, setText, show } from "./page.js";

const HOT_C = 80;
const SOURCES = { gps: "Speed, GPS", pictures: "Speed, camera" };

export function showSpeed(speed, source) {
  setText(byId("pace-title"), SOURCES[source] ?? "Speed");
  show("pace", amount(speed, "m/s", 1));
}

/** `stats` is null while it is not current. `earlier` is one from a few seconds before. */
export function showStats(stats, earlier) {
  const { telemetry = {}, requests, latency_ms: { total } = {} } = stats ?? {};
  const seconds = stats ? stats.uptime_s - earlier.uptime_s : 0;
  show("rate", seconds ? amount((requests.ok - earlier.requests.ok) / seconds, "") : null);
  show("errors", requests && requests.refused + requests.unavailable + requests.failed);
  show("p50", amount(total?.p50, "ms", total?.p50 < 100 ? 1 : 0));
  show("p99", amount(total?.p99, "ms", total?.p99 < 100 ? 1 : 0));
  show("temperature", amount(telemetry.temperature_c, "°C"), telemetry.temperature_c >= HOT_C);
  const throttling = { true: "throttled", false: "none" }[telemetry.throttled];
  show("throttling", telemetry.under_voltage ? "low voltage" : throttling, telemetry.throttled || telemetry.under_voltage);
  show("power", [amount(telemetry.watts, "W", 1), telemetry.power_mode].filter(Boolean).join(", ") || null);
  show("counts", stats && (Object.entries(stats.cameras).map(describeCamera).join("\n") || "frames come over HTTP"));
}

export function showInfo({ model, board, rig }) {
  const isKeptDry = (name) => model.crops.includes(name) && rig?.boom.target !== "all";
  const fate = (name) => (model.task === "classify" ? "" : isKeptDry(name) ? " (not sprayed)" : " (sprayed)");
  show("model", `${model.id}, ${model.runtime} ${model.precision}, ${model.input.width}x${model.input.height}`);
  show("classes", model.classes.map((name) => name + fate(name)).join(", "));
  show("board", board.model);
  byId("key").hidden = model.task === "classify";
  byId("key").lastElementChild.hidden = !rig;
}

function describeCamera([name, { frames, failed, dropped, reconnects }]) {
  const losses = [failed && `${failed} failed`, dropped && `${dropped} dropped`, reconnects && counted(reconnects, "reconnect")];
  return `${name}: ${[counted(frames, "frame"), ...losses.filter(Boolean)].join(", ")}`;
}
