// For pages without a script of their own: leaves the page when the session ends, and keeps live parts fresh.

import { ask, askForParts, byId, keepDoing, swapLiveParts } from "./server.js";

const refresh = { refresh: true };

if (document.querySelector("[data-live]")) {
  keepDoing(async () => swapLiveParts(await askForParts(location.pathname, refresh)), 3000);
} else {
  keepDoing(() => ask("/assets/icon.svg", refresh), 10000);
}
byId("print")?.addEventListener("click", () => print());
