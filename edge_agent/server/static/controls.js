// The operator's controls and the job's totals. They show what the controller reports, never what was asked of it.

import { CallError, call } from "./agent.js";
import { UNKNOWN, valveStates } from "./nozzles.js";
import { amount, byId, make, setText, show } from "./page.js";

const THRESHOLD = { lowest: 0.1, highest: 1, step: 0.05 };
const COMMAND_MS = 8000;

let heard = { status: null, reason: null, clock_s: null };
let nozzleCount = 0; // stays when the controller is lost, so that its valves turn unknown and do not vanish
let [commandsUnderWay, commandsDone, stops] = [0, 0, 0];
let lastCommand = Promise.resolve();

export async function fetchBoom() {
  const doneBefore = commandsDone;
  const view = await call("boom");
  if (commandsDone === doneBefore) heard = view; // or it may be older than that command's own answer
}

/** Gives the controller's status and valves, or null if this page has never heard from one. */
export function showControls(problem, rig) {
  const status = problem ? null : heard.status;
  if (status && !nozzleCount) call("boom/may-command").catch(() => {}); // asks for the token before Off is needed
  if (status) nozzleCount = status.sections.length;
  if (!nozzleCount) return null;
  for (const id of ["controls", "job", "stop"]) byId(id).hidden = false;
  byId("settings").disabled = !status;
  const problems = status?.problems ?? [`The boom's state is unknown. ${problem ?? heard.reason}`];
  setText(byId("problems"), problems.join("\n"));
  for (const button of byId("modes").children) button.ariaPressed = button.value === status?.mode;
  showSections(status?.sections);
  setText(byId("threshold"), status?.conf.toFixed(2) ?? "?");
  setText(byId("test"), status?.testing == null ? "Test nozzles" : `Stop test (at ${status.testing})`);
  showJob(status?.job);
  const valves = status ? valveStates(status) : Array(rig?.boom.nozzles ?? nozzleCount).fill(UNKNOWN);
  return { status, valves, problem: problems[0] };
}

function showSections(sections) {
  const row = byId("sections");
  if (row.children.length !== nozzleCount) {
    row.replaceChildren(...Array.from({ length: nozzleCount }, (_, nozzle) => sectionButton(nozzle)));
  }
  [...row.children].forEach((button, nozzle) => (button.ariaPressed = sections ? sections[nozzle] === "1" : null));
}

function sectionButton(nozzle) {
  const button = make("button", "", nozzle);
  button.addEventListener("click", () => {
    const digit = button.ariaPressed === "true" ? "0" : "1";
    send(({ sections }) => ({ sections: sections.slice(0, nozzle) + digit + sections.slice(nozzle + 1) }));
  });
  return button;
}

function showJob(job) {
  const area = (m2) => (m2 >= 1000 ? amount(m2 / 10_000, "ha", 2) : amount(m2, "m²"));
  const litres = (value) => amount(value, "L", value < 100 ? 1 : 0);
  setText(byId("job-name"), job ? `Job ${job.name}` : "Job");
  for (const id of ["covered", "sprayed", "unseen"]) show(id, area(job?.[`${id}_m2`]));
  for (const id of ["used", "saved"]) show(id, litres(job?.[`${id}_l`]));
  show("weeds", job?.weeds);
}

/** Quick taps go one after another, each built on the status that the last one left. Off cancels those that wait. */
function send(commandFor) {
  const [asOf, stopsBefore] = [heard.clock_s, stops];
  lastCommand = lastCommand.then(() => {
    if (stops === stopsBefore && heard.status) return post({ ...commandFor(heard.status), as_of: asOf });
  });
}

/** It waits for nothing, and goes again after any command on its way, which might otherwise overtake it. */
function stop() {
  stops += 1;
  post({ mode: "off" });
  if (commandsUnderWay > 1) lastCommand = lastCommand.then(() => post({ mode: "off" }));
}

async function post(command) {
  setText(byId("outcome"), "");
  commandsUnderWay += 1;
  try {
    const [body, headers] = [JSON.stringify(command), { "Content-Type": "application/json" }];
    heard = { ...heard, status: await call("boom/command", { method: "POST", body, headers, timeoutMs: COMMAND_MS }) };
    commandsDone += 1;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    setText(byId("outcome"), command.mode === "off" ? `Spraying may still be on. ${error.message}` : error.message);
    if (byId("sign-in").hidden) byId("outcome").scrollIntoView({ block: "nearest" });
  } finally {
    commandsUnderWay -= 1;
  }
}

/** Not window.confirm, which would freeze the page with its last state showing. */
function confirmed(question, yes, takesText = false) {
  const dialog = byId("confirm");
  setText(byId("question"), question);
  setText(byId("yes"), yes);
  Object.assign(byId("answer"), { hidden: !takesText, value: "" });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

function stepThreshold(steps) {
  const { lowest, highest, step } = THRESHOLD;
  send(({ conf }) => ({ conf: Number(Math.min(highest, Math.max(lowest, conf + steps * step)).toFixed(2)) }));
}

const onClick = (element, action) => element.addEventListener("click", action);
const [off, spot, blanket] = byId("modes").children;
onClick(byId("stop"), stop);
onClick(off, stop);
onClick(spot, () => send(() => ({ mode: "spot" })));
onClick(blanket, async () => {
  if (await confirmed("Spray all the ground, crops included?", "Spray all")) send(() => ({ mode: "blanket" }));
});
onClick(byId("lower"), () => stepThreshold(-1));
onClick(byId("higher"), () => stepThreshold(1));
onClick(byId("test"), async () => {
  const test = heard.status?.testing == null;
  if (!test || (await confirmed("Open each nozzle in turn? Keep people clear of the boom.", "Start test"))) send(() => ({ test }));
});
onClick(byId("new-job"), async () => {
  const question = "Name the job. An earlier job's name carries that job on.";
  if (await confirmed(question, "Begin", true)) send(() => ({ job: byId("answer").value.trim() }));
});
