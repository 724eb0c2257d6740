// Talking to the server, and the small things that every page shares.

export class Refusal extends Error {
  constructor(status, message) {
    super(message[0].toUpperCase() + message.slice(1).replace(/\.?$/, "."));
    this.status = status;
  }
}

export const byId = (id) => document.getElementById(id);

/** `refresh` marks a request that the page makes by itself, which must not keep the session alive. */
export async function ask(address, { method, body, refresh } = {}) {
  const headers = { "X-CSRF-Token": document.body.dataset.csrf, "Content-Type": "application/json" };
  if (refresh) headers["X-Refresh"] = "1";
  let response;
  try {
    const signal = AbortSignal.timeout(45000);
    response = await fetch(address, { method: method ?? (body ? "POST" : "GET"), headers, body: JSON.stringify(body), signal });
  } catch {
    throw new Refusal(0, "the server cannot be reached");
  }
  if (response.ok) return response;
  if (response.status === 401 && document.dispatchEvent(new Event("signedout", { cancelable: true }))) {
    location.replace(`/sign-in?then=${location.pathname}`);
  }
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(response.status, answer.detail ?? `the server answered ${response.status}`);
}

export async function askForParts(address, options) {
  const parts = document.createElement("template");
  parts.innerHTML = await (await ask(address, options)).text();
  return parts.content;
}

const lastSent = new Map();

/** Swaps in each `data-live` element that has changed, and keeps the keyboard's place. */
export function swapLiveParts(parts) {
  for (const part of parts.querySelectorAll("[data-live]")) {
    const shown = byId(part.id);
    if (!shown || (lastSent.get(part.id) ?? shown.outerHTML) === part.outerHTML) continue;
    const focused = shown.contains(document.activeElement) && document.activeElement;
    const pane = shown.closest("[tabindex]");
    lastSent.set(part.id, part.outerHTML);
    shown.replaceWith(part);
    if (focused) (byId(focused.id) ?? pane)?.focus({ preventScroll: true });
  }
}

export async function keepDoing(action, milliseconds) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await action().catch(() => {});
  }
}

let toastTimer;

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 3000 + 50 * message.length);
}

/** Runs a dialog's form: it closes on success, and shows a refusal inside itself. */
export function onDialogSubmit(dialog, action) {
  const form = dialog.querySelector("form");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const problem = form.querySelector("[role=alert]");
    const button = form.querySelector(".primary");
    problem.textContent = "";
    button.disabled = true;
    try {
      await action(Object.fromEntries(new FormData(form)));
      form.reset();
      dialog.close();
    } catch (refusal) {
      problem.textContent = refusal.message;
    }
    button.disabled = false;
  });
}

document.addEventListener("click", (event) => event.target.closest("[data-close]")?.closest("dialog").close());
// A page that the browser brings back from its memory must ask the server again.
addEventListener("pageshow", (event) => event.persisted && location.reload());
