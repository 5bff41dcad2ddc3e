// The trend page: a chart for each smell, all showing the figures of one chosen commit.

import { address, changeAddress, followAddress } from "../address.js";
import { byGroup, byId, counted, element, grouped, reveal } from "../page.js";
import { chart } from "./chart.js";
import { commitName, drawPinned } from "./commit.js";
import { CHANGES, findings, skippedFiles, smells, testFiles, tests, trend } from "./data.js";

const slider = /** @type {HTMLInputElement} */ (byId("commit"));
const [measure, tagMenu] = /** @type {HTMLSelectElement[]} */ (["measure", "tag"].map(byId));
const last = trend.points.length - 1;
const found = smells.filter(({ counts }) => counts.some(Boolean));
/** @type {((index: number) => void)[]} */
let shows = [];
/** The index of the pinned point, or -1. */
let pinned = -1;

/** @param {number} index */
function showCommit(index) {
  slider.valueAsNumber = index;
  slider.setAttribute("aria-valuetext", commitName(index));
  tagMenu.value = trend.points[index].tags.length > 0 ? String(index) : "";
  byId("commit-name").replaceChildren(commitName(index), " ", element("span", { class: "faint" }, trend.points[index].subject));
  byId("earlier").toggleAttribute("disabled", index === 0);
  byId("later").toggleAttribute("disabled", index === last);
  for (const show of shows) show(index);
}

/**
 * @param {number} index
 * @param {string} [gesture]
 */
function pin(index, gesture) {
  changeAddress({ commit: trend.points[index].commit }, gesture);
}

/** @param {import("./chart.js").Series} series */
function addChart(series) {
  const { figure, show } = chart(series, { hover: (index) => pinned < 0 && showCommit(index), pin });
  shows.push(show);
  return figure;
}

/** @param {number[]} counts */
function measured(counts) {
  return measure.value ? counts.map((count, index) => tests[index] && (100 * count) / tests[index]) : counts;
}

function totalCharts() {
  /** @param {number} count */
  const skipped = (count) => (count > 0 ? `; ${grouped(count)} more could not be analysed` : "");
  return [
    addChart({ label: "Tests", values: tests, note: (index) => `in ${counted(testFiles[index], "file")}${skipped(skippedFiles[index])}` }),
    addChart({
      label: measure.selectedOptions[0].text,
      values: measured(tests.map((_, index) => findings.reduce((sum, counts) => sum + counts[index], 0))),
      note: (index) => `of ${counted(findings.filter((counts) => counts[index] > 0).length, "rule")}`,
    }),
  ];
}

/** @param {typeof smells[number]} smell */
function smellChart({ rule, counts, fates }) {
  const note = fates.map((count, fate) => `${grouped(count)} ${CHANGES[fate]}`).slice(fates[0] > 0 ? 0 : 1).join(", ");
  return addChart({ label: rule.id, help: rule.summary, tone: rule.severity, values: measured(counts), note: () => note });
}

function drawCharts() {
  shows = [];
  byId("totals").replaceChildren(...totalCharts());
  const groups = byGroup(found, (members, title) =>
    element("section", { class: "group" }, element("h2", {}, title), element("div", { class: "plots" }, ...members.map(smellChart))),
  );
  byId("rules").replaceChildren(...groups);
}

let drawnMeasure = /** @type {string | undefined} */ (undefined);
function draw() {
  measure.value = address().get("measure") === "density" ? "density" : "";
  if (measure.value !== drawnMeasure) drawCharts();
  drawnMeasure = measure.value;

  const wanted = address().get("commit");
  pinned = wanted ? trend.points.findIndex(({ commit, tags }) => tags.includes(wanted) || commit.startsWith(wanted)) : -1;
  byId("unknown").hidden = !wanted || pinned >= 0;
  byId("unknown").replaceChildren(`Commit ${wanted} changed no count, or was not analysed.`);
  byId("pinned").hidden = pinned < 0;
  if (pinned >= 0) drawPinned(pinned);
  showCommit(pinned < 0 ? last : pinned);
}

found.sort((one, other) => other.fates[0] + other.fates[1] - one.fates[0] - one.fates[1]);
const clean = smells.filter((smell) => !found.includes(smell)).map(({ rule }) => rule.id);
if (clean.length > 0) byId("clean").append(`Never found: ${clean.join(", ")}.`);
byId("method").append(
  `Analysed ${counted(trend.commits, "commit")}. The charts have each one that changed a count, and a click pins it. `,
  "Each chart has its own scale, from zero to its peak. ",
  "What was already there, arose, was fixed or was deleted with its test is counted once for each test.",
);
trend.points.forEach(({ tags }, index) => tags.length > 0 && tagMenu.add(new Option(tags.join(", "), String(index))));
tagMenu.hidden = tagMenu.length === 1;
slider.max = String(last);

slider.addEventListener("input", () => showCommit(slider.valueAsNumber));
slider.addEventListener("change", () => pin(slider.valueAsNumber, "step"));
byId("earlier").addEventListener("click", () => pin(slider.valueAsNumber - 1, "step"));
byId("later").addEventListener("click", () => pin(slider.valueAsNumber + 1, "step"));
tagMenu.addEventListener("change", () => (tagMenu.value ? pin(Number(tagMenu.value)) : changeAddress({ commit: "" })));
measure.addEventListener("change", () => changeAddress({ measure: measure.value }));
byId("unpin").addEventListener("click", () => {
  changeAddress({ commit: "" });
  slider.focus({ preventScroll: true });
});
followAddress(draw);
draw();
reveal();
