// Draws the report, and again whenever the filter changes.

import { address, followAddress } from "../address.js";
import { byId, element, pageData, reveal } from "../page.js";
import { splitPath, unpackFindings } from "./data.js";
import { FACETS, narrowed, searched, setFacet } from "./filter.js";
import { drawFindings } from "./findings.js";
import { drawBroken, drawChart, drawOmissions, drawTotals } from "./overview.js";
import { drawWorstFiles, folderTree, openChosenFolder } from "./places.js";

const TYPING_PAUSE_MS = 150;
/** With less of the results in view than this, a new filter would seem to do nothing. */
const GLIMPSE_PX = 200;
const ALL_FACETS = /** @type {import("./filter.js").Facet[]} */ (Object.keys(FACETS));

const report = /** @type {import("./data.js").Report} */ (pageData());
const allFindings = unpackFindings(report);
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const drawTree = folderTree(allFindings, () => keepingFocus(drawFolders));
let found = allFindings;

function drawChips() {
  const chips = ALL_FACETS.flatMap((facet) => {
    const value = address().get(facet);
    if (!value) return [];
    const label = element("span", { class: "clipped" }, `${facet}: ${splitPath(value)[1]}`);
    const chip = element("button", { class: "chip", title: `Remove the filter ${value}`, "data-key": `chip ${facet}` }, label);
    chip.addEventListener("click", () => setFacet(facet, ""));
    return chip;
  });
  byId("chips").replaceChildren(...chips);
}

function drawFolders() {
  drawTree(narrowed(found, ["severity", "rule"]));
}

function draw() {
  found = searched(allFindings);
  drawTotals(report, allFindings);
  drawChart(narrowed(found, ["severity", "folder", "file"]));
  openChosenFolder();
  drawFolders();
  drawWorstFiles(narrowed(found, ["severity", "rule", "folder"]));
  drawFindings(narrowed(found, ALL_FACETS), allFindings.length);
  drawChips();
  searchBox.value = address().get("search") ?? "";
}

/**
 * Drawing replaces the buttons, so the keyboard's place is handed to the new one.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (!key) return;
  const successor = /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${CSS.escape(key)}"]`));
  (successor ?? byId("findings")).focus({ preventScroll: true });
}

function showStartOfResults() {
  const { top } = byId("findings").getBoundingClientRect();
  if (top < 0 || top > innerHeight - GLIMPSE_PX) byId("findings").scrollIntoView();
}

let typingTimer = 0;
searchBox.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => setFacet("search", searchBox.value), TYPING_PAUSE_MS);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === searchBox) return;
  event.preventDefault();
  searchBox.focus();
});
followAddress((isNew) => {
  keepingFocus(draw);
  if (isNew || address().has("finding")) showStartOfResults();
});

draw();
drawOmissions(report);
drawBroken(allFindings);
byId("explorer").hidden = allFindings.length === 0;
byId("nothing").hidden = allFindings.length > 0;
byId("nothing").append(report.testFiles > 0 ? "No findings to show." : report.summary);
reveal();
if (address().size > 0) showStartOfResults();
