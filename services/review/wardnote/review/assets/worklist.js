import { ask, askForParts, byId, keepDoing, onDialogSubmit, swapLiveParts, toast } from "./server.js";

const filters = byId("filters");
const place = { state: "open", page: 0 };
let latest = 0;

function offerChoices(chosen = {}) {
  for (const name of ["ward", "clinician"]) {
    const select = filters.elements[name];
    const choices = JSON.parse(byId("choices").dataset[`${name}s`]);
    const missing = choices.filter((choice) => ![...select.options].some((option) => option.value === choice));
    select.append(...missing.map((choice) => new Option(choice, choice, false, choice === chosen[name])));
  }
}

async function load(options) {
  const turn = ++latest;
  const parts = await askForParts("/worklist", { body: { ...Object.fromEntries(new FormData(filters)), ...place }, ...options });
  if (turn !== latest) return;
  swapLiveParts(parts);
  offerChoices();
}

function go(change) {
  Object.assign(place, { page: 0 }, change);
  load().catch((refusal) => toast(refusal.message));
}

filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", (event) => {
  const { ward, clinician } = Object.fromEntries(new FormData(filters));
  sessionStorage.setItem("filters", JSON.stringify({ ward, clinician }));
  // Someone who types a name wants that patient, signed or not.
  go(event.target.name === "search" ? { state: event.target.value.trim() ? "all" : "open" } : {});
});

document.addEventListener("click", (event) => {
  const { state, page } = event.target.closest("button")?.dataset ?? {};
  if (state) go({ state });
  else if (page) go({ page: Number(page) });
  else if (!event.target.closest("a")) event.target.closest("tbody tr")?.querySelector("a").click();
});

document.addEventListener("keydown", (event) => {
  if (event.target.closest("select, dialog")) return;
  const links = [...document.querySelectorAll("#rows a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/" && event.target !== filters.search) filters.search.focus();
  else if (step) (links[links.indexOf(event.target) + step] ?? (step < 0 ? filters.search : event.target)).focus();
  else return;
  event.preventDefault();
});

byId("open-draft-now").addEventListener("click", () => byId("draft-now").showModal());
onDialogSubmit(byId("draft-now"), async (request) => {
  await ask("/api/drafts", { body: { ...request, source: request.source || null } });
  toast("The stay is being drafted.");
  go({});
});

offerChoices(JSON.parse(sessionStorage.getItem("filters") ?? "{}"));
if (filters.ward.value || filters.clinician.value) go({});
keepDoing(() => load({ refresh: true }), 2000);
