import assert from "node:assert/strict";

import { assertAccessible, browserTest, DESKTOP, PHONE, shows } from "./browser.js";
import { overview, repository, testClass } from "./project.js";

const check = "assertThat(cart).isNotNull();";
const [sleeps, prints] = ["Thread.sleep(DELAY);", "System.out.println(cart);"];
const commit = (year, tests) => ({ year, subject: "Change", files: { "CartTest.java": testClass("CartTest", tests) } });
const lasting = { pays: `${sleeps} ${prints} ${check}`, opens: `open(); ${check}` };
const repositories = [
  repository("shop", [commit(2020, { ...lasting, adds: `${sleeps} ${check}` }), commit(2021, { ...lasting, adds: check }), commit(2023, { ...lasting, adds: check, ends: `end(); ${check}` })]),
  repository("bank", [commit(2020, { lends: `${sleeps} ${check}` }), commit(2021, { lends: check, owes: `owe(); ${sleeps} ${check}` })]),
];
const RULES = "--select=sleepy-test,redundant-print,empty-test";
const [heads, histories] = [[], ["--history"]].map((flags) => overview(repositories, RULES, ...flags));

browserTest("a study's page counts smells and their pairs", async (page, open) => {
  await open(heads);
  await shows(page, "h1, .tile strong", ["Test smells in 2 repositories", "2", "2", "6", "0"]);
  await shows(page, "#prevalence tr:first-child > *", ["sleepy-test", "33.3%", "", "37.5%", "2", "2", "0", "2"]);
  await shows(page, "#absent", ["Not found: empty-test."]);
  await shows(page, ".matrix tbody tr > *", ["sleepy-test", "", "50", "redundant-print", "100", ""]);
  await shows(page, "#survival-note, .plot", ["No smell was seen to arise. That takes a study of histories."]);
});

const unnamed = repository("draft", [{ year: 2020, subject: "Start", files: { "ExampleUnitTest.java": testClass("ExampleUnitTest", { adds: check }) } }]);
const ofClasses = overview([unnamed], "--select=default-test");
browserTest("a smell of classes has findings, and no share of tests", async (page, open) => {
  await open(ofClasses);
  await shows(page, "#prevalence tr > :not(:nth-child(7))", ["default-test", "–", "", "–", "–", "1", "1"]);
});

browserTest("a study of histories shows how long smells survive, on a desktop and a phone", async (page, open) => {
  for (const viewport of [DESKTOP, PHONE]) {
    await open(histories, { viewport });
    await shows(page, ".plot :is(.dot, strong, p)", [
      ...["sleepy-test", "366 days", "4 arose, 2 fixed, 0 deleted"],
      ...["redundant-print", "> 3.0 years", "1 arose, 0 fixed, 0 deleted"],
    ]);
    assert.equal(await page.$eval("svg", ({ ariaLabel }) => ariaLabel), "sleepy-test: 33.3% are left after 3.0 years");
    await assertAccessible(page);
  }
});
