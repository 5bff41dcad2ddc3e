// A study's page: how common each smell is, which occur together, and how long they survive.

import { byId, counted, grouped, pageData, reveal, tile } from "../page.js";
import { matrix, prevalenceRow, shareOf, survivalChart } from "./panels.js";

/**
 * As `src/overview.rs` writes it.
 * @typedef {object} Overview
 * @property {number} repositories
 * @property {number} failedRepositories
 * @property {number} commits
 * @property {number} testFiles
 * @property {number} tests
 * @property {number} skippedFiles
 * @property {import("./panels.js").Smell[]} smells
 */
const study = /** @type {Overview} */ (pageData());

function drawTotals() {
  const { repositories, failedRepositories, commits, tests, testFiles, skippedFiles } = study;
  const figures = [
    { label: "Repositories", value: grouped(repositories), note: failedRepositories > 0 ? `${grouped(failedRepositories)} more failed` : "none failed" },
    { label: "Commits", value: grouped(commits), note: "analysed" },
    { label: "Tests", value: grouped(tests), note: `in ${counted(testFiles, "file")}` },
    { label: "Skipped files", value: grouped(skippedFiles), note: "could not be analysed" },
  ];
  byId("totals").append(...figures.map((figure) => tile("div", figure)));
}

function drawSmells() {
  const found = study.smells.filter(({ findings }) => findings > 0);
  found.sort((one, other) => shareOf(other) - shareOf(one) || other.findings - one.findings);
  byId("prevalence").append(...found.map((smell) => prevalenceRow(smell, shareOf(found[0]))));
  const absent = study.smells.filter(({ findings }) => findings === 0);
  if (absent.length > 0) byId("absent").append(`Not found: ${absent.map(({ rule }) => rule.id).join(", ")}.`);
  const inTests = found.filter(({ smellyTests }) => smellyTests > 0);
  byId("together").hidden = inTests.length < 2;
  byId("matrix").append(matrix(inTests, study.smells));
}

function drawSurvival() {
  const observed = study.smells.flatMap((smell) => (smell.survival?.arose ? { smell, survival: smell.survival } : []));
  observed.sort((one, other) => other.survival.arose - one.survival.arose);
  const longest = Math.max(0, ...observed.map(({ survival }) => survival.curve.at(-1)?.[0] ?? 0));
  byId("survival").append(...observed.map(({ smell, survival }) => survivalChart(smell, survival, longest)));
  byId("survival-note").append(
    observed.length > 0
      ? "The share of smells that are neither fixed nor deleted at each age (Kaplan-Meier), and the age at which half are gone."
      : "No smell was seen to arise. That takes a study of histories.",
  );
}

drawTotals();
drawSmells();
drawSurvival();
reveal();
