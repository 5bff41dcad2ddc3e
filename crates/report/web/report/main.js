// Draws the report, and again whenever the filter changes.

import { byId, element, pageData, reveal } from "../page.js";
import { splitPath, unpackFindings } from "./data.js";
import { currentFilter, narrowed, searched, setFacet } from "./filter.js";
import { drawFindings } from "./findings.js";
import { drawChart, drawSkipped, drawTotals, drawWorst } from "./overview.js";

const TYPING_PAUSE_MS = 150;

const report = /** @type {import("./data.js").Report} */ (pageData());
const allFindings = unpackFindings(report);
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));

function drawChips() {
  const active = [...currentFilter()].filter(([facet]) => facet !== "search");
  const chips = active.map(([facet, value]) => {
    const label = element("span", { class: "clipped" }, `${facet}: ${splitPath(value)[1]}`);
    const chip = element("button", { class: "chip", title: `Remove the filter ${value}`, "data-key": `chip ${facet}` }, label);
    chip.addEventListener("click", () => setFacet(facet, ""));
    return chip;
  });
  byId("chips").replaceChildren(...chips);
}

function draw() {
  const found = searched(allFindings);
  drawTotals(report, allFindings);
  drawChart(narrowed(found, ["severity", "folder", "file"]));
  drawWorst("folder", narrowed(found, ["severity", "rule"]));
  drawWorst("file", narrowed(found, ["severity", "rule", "folder"]));
  drawFindings(narrowed(found, ["severity", "rule", "folder", "file"]), allFindings.length);
  drawChips();
  if (document.activeElement !== searchBox) searchBox.value = currentFilter().get("search") ?? "";
}

/** Drawing replaces the buttons, so the keyboard's place is handed to the new one. */
function redraw() {
  const key = document.activeElement?.getAttribute("data-key");
  draw();
  if (!key) return;
  const successor = [...document.querySelectorAll("button")].find((button) => button.dataset.key === key);
  (successor ?? searchBox).focus({ preventScroll: true });
}

let typingTimer = 0;
searchBox.addEventListener("input", () => {
  // The rankings above may lose rows, which must not move the box while one types.
  byId("worst").style.minHeight = `${byId("worst").offsetHeight}px`;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(setFacet, TYPING_PAUSE_MS, "search", searchBox.value);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === searchBox) return;
  event.preventDefault();
  searchBox.focus();
});
addEventListener("hashchange", redraw);

draw();
drawSkipped(report);
byId("explorer").hidden = allFindings.length === 0;
byId("nothing").hidden = allFindings.length > 0;
byId("nothing").append(report.testFiles > 0 ? "No findings to show." : report.summary);
reveal();
