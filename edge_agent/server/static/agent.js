// Calls to the agent, and signing in.

import { byId, setText } from "./page.js";

export const CURRENT_MS = 3000; // anything older is unknown
const NO_ANSWER = "No answer from the agent.";
const WRONG_TOKEN = "That is not this agent's token.";

/** A failed call, in words for the operator. */
export class CallError extends Error {}

export async function call(path, { timeoutMs = CURRENT_MS, headers = {}, ...options } = {}) {
  const token = localStorage.getItem("token");
  let response, content;
  try {
    headers = token ? { ...headers, Authorization: `Bearer ${token}` } : headers;
    response = await fetch(path, { ...options, headers, cache: "no-store", signal: AbortSignal.timeout(timeoutMs) });
    content = response.status === 204 ? null : await response.json();
  } catch {
    throw new CallError(NO_ANSWER);
  }
  if (response.ok) return content;
  if (![401, 403].includes(response.status)) throw new CallError(content.detail ?? NO_ANSWER);
  if (token === localStorage.getItem("token")) askForToken(Boolean(token));
  throw new CallError("Sign in with the agent's token.");
}

function askForToken(wasWrong) {
  if (wasWrong) setText(byId("refusal"), WRONG_TOKEN);
  keepToken(null);
  if (!byId("sign-in").hidden) return;
  byId("sign-in").hidden = false;
  byId("sign-in").scrollIntoView();
}

function keepToken(token) {
  if (token) localStorage.setItem("token", token);
  else localStorage.removeItem("token");
  byId("sign-out").hidden = !token;
}

byId("sign-in").addEventListener("submit", async (event) => {
  event.preventDefault();
  const token = byId("token").value.trim();
  if (!/^[ -\xff]+$/.test(token)) return setText(byId("refusal"), WRONG_TOKEN); // no header could carry it
  setText(byId("refusal"), "");
  keepToken(token);
  try {
    await call("boom/may-command");
    byId("sign-in").hidden = true;
    byId("token").value = "";
  } catch (error) {
    if (error.message === NO_ANSWER) setText(byId("refusal"), NO_ANSWER);
  }
});
byId("sign-out").addEventListener("click", () => keepToken(null));
keepToken(localStorage.getItem("token"));
