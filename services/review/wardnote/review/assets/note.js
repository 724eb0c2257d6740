// The review page's selection, keys and buttons.

import { showDiary, showSentence, showSources } from "./evidence.js";
import { blanksIn } from "./paragraph.js";
import { api, check, edited, editorOf, note, paragraphs, sync } from "./saving.js";
import { ask, byId, onDialogSubmit, toast } from "./server.js";

const addendum = byId("addendum").querySelector("textarea");
const shown = () => paragraphs().filter(({ element }) => element.offsetParent && !element.matches(".only-proposed"));
const post = (path, body) => sync(() => ask(`${api}/${path}`, { method: "POST", body }));

let lastField = null;
let revision = note().revision;
let addendumAbout = [];

function followCaret() {
  const field = document.activeElement;
  const editor = field.matches("textarea") && editorOf(field);
  if (!editor) return;
  lastField = field;
  const sentence = field.name === "text" && editor.sentenceAt(field.selectionStart);
  for (const paragraph of paragraphs()) {
    const selected = paragraph === editor && sentence ? sentence.start : null;
    if (paragraph.selected === selected) continue;
    paragraph.selected = selected;
    paragraph.paint();
  }
  if (sentence && !editor.isDirty) showSentence(sentence, note().revision);
}

function select({ field, start, end = start }) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, end);
  followCaret();
  let offset = 0;
  const span = [...field.previousElementSibling.children].find(({ textContent }) => (offset += textContent.length) > start);
  (span ?? field).scrollIntoView({ block: "nearest" });
}

/** The next of some places in the text after the caret or, with a step of -1, the one before. It wraps around. */
function move(places, step) {
  const fields = [...document.querySelectorAll("#text textarea")];
  const order = ({ field, start }) => fields.indexOf(field) * 1e6 + start;
  const caret = lastField ? order({ field: lastField, start: lastField.selectionStart }) : -1;
  const ahead = step > 0 ? places : places.toReversed();
  const place = ahead.find((one) => (order(one) - caret) * step > 0) ?? ahead[0];
  if (place) select(place);
  return place;
}

const allBlanks = () => shown().flatMap((paragraph) => paragraph.blanks());
const allSentences = () =>
  shown().flatMap((paragraph) =>
    paragraph.placed().map(({ start, end, verdict }) => ({ field: paragraph.fields.text, start, end: verdict === "blank" ? end : start })),
  );

async function goToEndOf(request, name) {
  const { id } = await (await request).json();
  const field = editorOf(byId(`paragraph-${id}`)).fields[name];
  select({ field, start: Math.max(0, field.value.length - 1) });
  field.setSelectionRange(field.value.length, field.value.length);
}

const decide = (accept, id) => post("changes", { accept, revision: note().revision, paragraph: id ? Number(id) : null });

const actions = {
  goToBlank: ({ id, position }) => select(editorOf(byId(`paragraph-${id}`)).blanks()[position]),
  goToList({ list }) {
    byId(list).focus({ preventScroll: true });
    byId(list).scrollIntoView({ block: "start" });
  },
  goToChange() {
    document.querySelector(".change").scrollIntoView({ block: "center" });
    document.querySelector(".change button").focus();
  },
  goToObstacle() {
    byId("sign").close();
    if (allBlanks().length) select(allBlanks()[0]);
    else if (document.querySelector(".change")) actions.goToChange();
    else select({ field: (editorOf(document.querySelector("[data-do=attachMedicines]")) ?? shown()[0]).fields.text, start: 0 });
  },
  showItem: (item) => showSources(JSON.parse(item.evidence), Number(item.revision), { tone: "grey", text: "Where this item comes from" }),
  addItem: ({ text }) => goToEndOf(post("additions", { text }), "text"),
  addParagraph: ({ section }) => goToEndOf(post("paragraphs", { section }), "heading"),
  attachMedicines: () => post("medicine-list-attached"),
  restore({ heading, text }, button) {
    const editor = editorOf(button);
    editor.fields.heading.value ||= heading;
    editor.fields.text.value = text;
    edited(editor);
  },
  accept: ({ id }) => decide(true, id),
  decline: ({ id }) => decide(false, id),
  dismissLateResults: () => post("late-results-seen", { about: note().lateResults }),
  async copy({ address }) {
    if (!navigator.clipboard) throw new Error("Browsers copy only from an https page. Download the plain text instead.");
    // As a promise, since Safari allows the clipboard only during the click itself.
    const text = sync(async () => new Blob([await (await ask(address)).text()], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    byId("exports").hidePopover();
    toast("Copied.");
  },
  async openSign() {
    await sync();
    // The last words' warnings are worth a short wait, but a slow check never holds up a signature.
    if (note().unchecked) await Promise.race([check(), new Promise((resolve) => setTimeout(resolve, 2000))]);
    byId("sign").replaceChildren(byId("signing").content.cloneNode(true));
    byId("sign").showModal();
  },
  async sign({ version }) {
    byId("sign").close();
    await post("signature", { version: Number(version) });
    afterSigning();
  },
  async answer(answer) {
    byId("sign").close();
    await post(`documents/${answer.document}/answer`, { cosign: "cosign" in answer });
    if ("cosign" in answer) afterSigning();
  },
  openAddendum() {
    addendumAbout = note().lateResults;
    addendum.value ||= addendumAbout.map((text) => `${text}\n`).join("");
    byId("addendum").showModal();
  },
};

function afterSigning() {
  byId("saving").textContent = "";
  byId("exports").showPopover();
  byId("exports").querySelector("button").focus();
}

async function run(name, button) {
  // What a button does, and above all what is signed, must be what the page shows.
  for (const paragraph of paragraphs()) paragraph.typedAt = 0;
  try {
    await actions[name](button?.dataset, button);
  } catch (refusal) {
    toast(refusal.message);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do]");
  if (button) run(button.dataset.do, button);
  // A click on a blank selects all of it, so that typing replaces it.
  if (editorOf(target) && target.matches("textarea") && target.selectionStart === target.selectionEnd) {
    const blank = blanksIn(target).find(({ start, end }) => start < target.selectionStart && target.selectionStart < end);
    if (blank) target.setSelectionRange(blank.start, blank.end);
  }
});

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) {
    // A key that is held down must not both open the dialog and sign in it.
    if (event.repeat && event.key === "Enter" && byId("sign").open) event.preventDefault();
    return;
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const direction = event.shiftKey ? -1 : 1;
  if (event.key === "F2") {
    if (!move(allBlanks(), direction)) toast("No blanks are left.");
  } else if (event.key === "F8") {
    const panes = ["text", "checks", "evidence"].map(byId);
    const next = (panes.findIndex((pane) => pane.contains(document.activeElement)) + direction + 3) % 3;
    [lastField ?? shown()[0]?.fields.text, document.querySelector(".index :enabled") ?? byId("checks"), byId("diary")][next]?.focus();
  } else if (step && event.altKey) {
    move(allSentences(), step);
  } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    if (byId("open-sign") && !event.repeat) run("openSign");
  } else if (event.key === "Enter" && event.target.name === "heading") {
    editorOf(event.target).fields.text.focus();
  } else {
    return;
  }
  event.preventDefault();
});

byId("text").addEventListener("input", ({ target }) => edited(editorOf(target)));
byId("text").addEventListener("focusin", () => setTimeout(followCaret));
document.addEventListener("selectionchange", followCaret);
document.addEventListener("refreshed", () => {
  if (revision !== note().revision) showDiary((revision = note().revision));
  followCaret();
});
document.addEventListener("signedmeanwhile", ({ detail }) => {
  addendum.value += `${detail.text}\n`;
  byId("addendum").querySelector("[role=alert]").textContent = `${detail.refusal.message} Your last edit is not in it, so it is kept here.`;
  if (!byId("addendum").open) actions.openAddendum();
});
onDialogSubmit(byId("addendum"), ({ text }) => post("addenda", { text, about: addendumAbout }));

showDiary(revision);
