// The evidence pane: the selected sentence's sources, or the whole diary with those sources lit.

import { askForParts, byId } from "./server.js";

const pane = byId("diary");
const filters = byId("diary-filters");
const address = `/notes/${JSON.parse(byId("state").dataset.note).id}/diary`;
const AUTHORS = { model: "Worded by the model", record: "The record’s own wording", clinician: "A clinician’s words" };

let cited = { citations: [] };
let caption = { tone: "", text: "" };
let latest = 0;

export function showSentence(sentence, revision) {
  const rows = new Set(sentence.evidence.map((citation) => citation.split(":")[0])).size;
  const [tone, text] = {
    supported: ["green", `Supported by ${rows} row${rows === 1 ? "" : "s"}. ${AUTHORS[sentence.written_by] ?? ""}`],
    standard: ["grey", "Standard wording, which does not come from this patient’s record"],
    blank: ["amber", "Only a clinician can know this. Type over it, or delete it"],
    unsupported: ["amber", `Not found in the record. ${sentence.reason}`],
    contradicted: ["red", `The record disagrees. ${sentence.reason}`],
  }[sentence.verdict] ?? ["grey", "Not checked yet"];
  showSources(sentence.evidence, revision, { tone, text });
}

export function showSources(citations, revision, heading) {
  const isShown = JSON.stringify([cited, caption]) === JSON.stringify([{ citations, revision }, heading]);
  if (isShown) return;
  cited = { citations, revision };
  caption = heading;
  // Someone who is filling a blank has often looked the answer up in the diary: leave it there.
  if (citations.length || filters.hidden) load(null);
}

export function showDiary(revision) {
  cited = { citations: [], revision };
  load(0);
}

/** A page of the whole diary from the row `start`, or with null, the cited rows. */
async function load(start) {
  const turn = ++latest;
  const isPage = start !== null;
  const { words, group } = Object.fromEntries(new FormData(filters));
  const shown = await askForParts(address, { body: { ...cited, start, words, group } }).then(
    (parts) => parts.firstElementChild,
    (refusal) => Object.assign(document.createElement("p"), { className: "empty", textContent: refusal.message }),
  );
  if (turn !== latest) return;
  byId("show-diary").ariaPressed = isPage;
  byId("show-sources").ariaPressed = !isPage;
  filters.hidden = !isPage;
  Object.assign(byId("verdict"), {
    hidden: isPage,
    className: `notice ${caption.tone}`,
    textContent: caption.text || "Select a sentence to see where it comes from",
  });
  const days = Object.entries(JSON.parse(shown.dataset.days ?? "{}"));
  filters.day.replaceChildren(...days.map(([day, index]) => new Option(day, index, false, index <= start)));
  const hadFocus = pane.contains(document.activeElement);
  pane.replaceChildren(shown);
  if (hadFocus) pane.focus();
  pane.scrollTop = 0;
  const passage = pane.querySelector("mark");
  const below = passage && passage.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom;
  if (below > 0 && !isPage) pane.scrollTop = below + pane.clientHeight / 3;
}

function openDiaryAt(index) {
  filters.reset();
  load(index);
}

byId("show-sources").addEventListener("click", () => load(null));
byId("show-diary").addEventListener("click", () => {
  const rows = cited.citations.map((citation) => parseInt(citation.slice(1)));
  openDiaryAt(rows.length ? Math.max(0, Math.min(...rows) - 2) : 0);
});
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", ({ target }) => load(target === filters.day ? Number(target.value) : 0));
pane.addEventListener("click", ({ target }) => {
  if (target.dataset.start) (filters.hidden ? openDiaryAt : load)(Number(target.dataset.start));
});
