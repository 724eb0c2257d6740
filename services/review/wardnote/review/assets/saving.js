// Keeps the page and the server in step: saves as the clinician types, has edits checked, and takes in others' changes.

import { Paragraph, isSame } from "./paragraph.js";
import { ask, askForParts, byId, keepDoing, swapLiveParts } from "./server.js";

export const note = () => JSON.parse(byId("state").dataset.note);
export const api = `/api/notes/${note().id}`;

const editors = new WeakMap();
let queue = Promise.resolve();
let saveTimer, checkTimer, checking;
let checkFailed = false;

export function editorOf(node) {
  const element = node?.closest?.(".paragraph");
  if (element && !editors.has(element)) editors.set(element, new Paragraph(element));
  return editors.get(element);
}

export const paragraphs = () => [...document.querySelectorAll(".paragraph")].map(editorOf);
const unsaved = () => paragraphs().filter((paragraph) => paragraph.isDirty);

function say(text, isTrouble = false) {
  if (byId("saving").textContent === text) return; // a screen reader would say it again
  Object.assign(byId("saving"), { textContent: text, className: isTrouble ? "chip red" : "" });
}

/** One exchange at a time, so that an older answer never lands on a newer text. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

async function save() {
  for (const paragraph of unsaved()) {
    const sent = paragraph.wording;
    try {
      const body = { base: paragraph.base, wording: sent };
      const stored = await (await ask(`${api}/paragraphs/${paragraph.id}`, { method: "PUT", body })).json();
      paragraph.base = sent;
      paragraph.isDirty = !isSame(sent, paragraph.wording);
      if (!paragraph.isDirty) paragraph.take(stored);
      say(unsaved().length ? "Saving…" : "Saved");
    } catch (refusal) {
      if (refusal.status !== 409) {
        say(`Not saved. ${refusal.message}`, true);
        throw refusal;
      }
      Object.assign(paragraph, { isDirty: false, typedAt: 0 });
      say("");
      document.dispatchEvent(new CustomEvent("signedmeanwhile", { detail: { refusal, text: paragraph.wording.text } }));
    }
  }
}

async function refresh(options) {
  const parts = await askForParts(`/notes/${note().id}/live`, options);
  for (const section of parts.querySelectorAll(".section[id]")) {
    byId(section.id).hidden = section.hidden;
    const list = byId(section.id).querySelector(".paragraphs");
    const rendered = [...section.querySelectorAll(".paragraph")];
    rendered.forEach((element, position) => {
      if (byId(element.id)) editorOf(byId(element.id)).follow(element);
      else editorOf(list.insertBefore(document.importNode(element, true), list.children[position] ?? null));
    });
  }
  swapLiveParts(parts);
  document.body.dataset.csrf = byId("state").dataset.csrf;
  byId("locked").close();
  document.dispatchEvent(new Event("refreshed"));
  checkSoon();
}

/** Saves, runs the action if there is one, and shows the result. Even after a failure, the page catches up. */
export function sync(action, options) {
  return inTurn(async () => {
    try {
      await save();
      return await action?.();
    } finally {
      await refresh(options);
    }
  });
}

export function check() {
  checking ??= ask(`${api}/check`, { method: "POST", refresh: true })
    .then(() => {
      if (checkFailed) say("Saved");
      checkFailed = false;
      return sync(null, { refresh: true });
    })
    .catch(() => {
      checkFailed = true;
      if (!unsaved().length) say("Saved, but not checked");
    })
    .finally(() => (checking = null));
  return checking;
}

function checkSoon() {
  if (checkTimer || !note().unchecked) return;
  checkTimer = setTimeout(() => {
    checkTimer = null;
    if (!unsaved().length) check();
  }, checkFailed ? 15000 : 400);
}

export function edited(paragraph) {
  Object.assign(paragraph, { isDirty: true, typedAt: Date.now() });
  paragraph.paint();
  say("Saving…");
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => sync().catch(() => {}), 500);
}

document.addEventListener("signedout", (event) => {
  if (!unsaved().length && !byId("addendum").querySelector("textarea").value) return;
  event.preventDefault();
  if (!byId("locked").open) byId("locked").showModal();
});
byId("locked").addEventListener("cancel", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());

paragraphs();
checkSoon();
keepDoing(() => sync(null, { refresh: true }), 2000);
