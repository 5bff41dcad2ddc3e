// The pinned commit: its subject, the counts that it changed, and the tests in which it did.

import { byId, element, grouped } from "../page.js";
import { CHANGES, day, smells, tests, trend } from "./data.js";

/** @import {Change} from "./data.js" */

/** @param {number} index */
export function commitName(index) {
  const { commit, time, tags } = trend.points[index];
  return [day(time), ...tags, commit.slice(0, 10)].join(" · ");
}

/** @param {number} index */
function differences(index) {
  const series = [{ name: "tests", counts: tests }, ...smells.map(({ rule, counts }) => ({ name: rule.id, counts }))];
  return series.flatMap(({ name, counts }) => {
    const step = counts[index] - counts[index - 1];
    return step ? element("li", {}, `${name} `, element("b", {}, `${step > 0 ? "+" : "−"}${grouped(Math.abs(step))}`)) : [];
  });
}

/** @param {Change[]} changes Those of one test. */
function fates(changes) {
  const byFate = Map.groupBy(changes, ([, change]) => CHANGES[change]);
  return [...byFate].map(([fate, same]) => `${same.map(([, , rule]) => trend.rules[rule].id).join(", ")} ${fate}`).join("; ");
}

/** @param {number} index */
function changedFiles(index) {
  const { position, files } = trend.points[index];
  const byPath = Map.groupBy(trend.changes.filter(([at]) => at === position), ([, , , path]) => path);
  return [...new Set([...byPath.keys(), ...files])].map((path) => {
    const rows = [...Map.groupBy(byPath.get(path) ?? [], ([, , , , test]) => test)].map(([test, changes]) =>
      element("li", {}, element("code", {}, trend.tests[test]), ` ${fates(changes)}`),
    );
    return element("li", {}, element("span", { class: "faint" }, trend.paths[path]), element("ul", {}, ...rows));
  });
}

/** @param {number} index */
export function drawPinned(index) {
  const [counts, files] = [differences(index), element("ul", { class: "files" })];
  // A first commit can hold more files than a call takes arguments.
  for (const file of changedFiles(index)) files.append(file);
  const since = trend.hasGaps && index > 0 ? " · with the changes since the last analysed commit" : "";
  byId("subject").replaceChildren(trend.points[index].subject || "No subject");
  byId("commit-details").replaceChildren(
    element("p", { class: "faint number" }, commitName(index), since),
    element("ul", { class: "differences number" }, ...counts),
    files.childElementCount > 0 ? files : element("p", {}, "No test's smells changed."),
  );
  byId("pinned").scrollTop = 0;
}
