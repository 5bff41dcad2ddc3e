import assert from "node:assert/strict";

import { assertAccessible, back, browserTest, click, DESKTOP, PHONE, press, shows, texts } from "./browser.js";
import { HOSTILE_FILES, HOSTILE_LINE, MARKUP, report, run, testClass } from "./project.js";

const checked = (code) => `${code}\n    assertThat(cart).isNotNull();`;
const naps = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`naps${index}`, checked("Thread.sleep(DELAY);")]));
const CART = "shop/src/test/java/cart/CartTest.java";
const FILES = {
  "testsniff.toml": '[severity]\nsleepy-test = "warning"\nconditional-test-logic = "info"\n',
  [CART]: testClass("CartTest", { adds: "assertThat(cart);", pays: checked("if (open) pay();") }),
  "shop/src/test/java/cart/till/TillTest.java": testClass("TillTest", naps),
  "bank/src/test/java/BankTest.java": testClass("BankTest", { naps: checked("Thread.sleep(DELAY);") }),
};
const RULES = "--select=incomplete-assertion,sleepy-test,conditional-test-logic";
const shop = report("shop", { ...FILES, "bank/src/test/java/BrokenTest.java": testClass("BrokenTest", { broken: "((" }) }, "html", RULES);

const matches = (page, count) => shows(page, "#matches", [count === 63 ? "63 findings" : `${count} of 63 findings`]);
const topOfResults = (page) => page.$eval("#list", (list) => list.getBoundingClientRect().top);

browserTest("the totals, the chart and the tree count the findings, and broken tests come first", async (page, open) => {
  await open(shop);
  await shows(page, ".tile strong", ["63", "1", "61", "1"]);
  await shows(page, "#broken :is(h2, a)", ["1 broken test", "CartTest.adds"]);
  await shows(page, "#chart :is(h3, span)", ["Broken tests", "incomplete-assertion", "1", "Flaky tests", "sleepy-test", "61", "Smells", "conditional-test-logic", "1"]);
  await shows(page, "#folders td", ["shop/src/test/java/cart/", "1", "60", "1", "bank/src/test/java/", "0", "1", "0"]);
  assert.equal((await texts(page, "mark"))[0], "assertThat(cart)");
  assert.match((await texts(page, "#skipped li"))[0], /^bank\/src\/test\/java\/BrokenTest.java line \d/);
});

browserTest("a module is chosen with its subfolders, which then open", async (page, open) => {
  await open(shop);
  await click(page, "#folders button", "shop/");
  await matches(page, 62);
  await click(page, "#folders button", "till/");
  await matches(page, 60);
  await shows(page, "#folders td:first-child", ["shop/src/test/java/cart/", "CartTest.java", "till/", "TillTest.java", "bank/src/test/java/"]);
  await click(page, "#folders .twisty");
  await shows(page, "#folders td:first-child", ["shop/src/test/java/cart/", "bank/src/test/java/"]);
  await open(shop, { hash: "#folder=bank" });
  await matches(page, 1);
});

browserTest("filters combine, survive a reload, and Back takes off one at a time", async (page, open) => {
  await open(shop);
  await click(page, ".bar", "sleepy-test");
  await click(page, "#folders button", "shop/");
  await page.reload();
  await matches(page, 60);
  await page.type("#search", "naps5", { delay: 200 });
  await matches(page, 11);
  for (const count of [60, 61]) {
    await back(page);
    await matches(page, count);
  }
  assert.equal(await page.$eval("#search", ({ value }) => value), "");
  await click(page, ".chip", "rule:");
  await matches(page, 63);
});

browserTest("a new filter shows the start of its results", async (page, open) => {
  for (const viewport of [DESKTOP, PHONE]) {
    await open(shop, { viewport });
    if (viewport === DESKTOP) await page.evaluate(() => scrollTo(0, 4000));
    await click(page, ".bar", "sleepy-test");
    await matches(page, 61);
    const top = await topOfResults(page);
    assert.ok(top > 0 && top < 200, `the results start at ${top}`);
  }
});

browserTest("a place is found as it is printed", async (page, open) => {
  await open(shop);
  for (const [search, count] of [["CartTest.java:7", 1], ["TillTest.java:8", 0], [`${CART}:7:5:`, 1], [`${CART}:7:6`, 0]]) {
    await page.$eval("#search", (box) => box.select());
    await page.type("#search", search);
    await page.waitForFunction((wanted) => location.hash === `#${new URLSearchParams({ search: wanted })}`, {}, search);
    await matches(page, count);
  }
});

const moved = report("moved", { ...FILES, [CART]: `\n\n${FILES[CART]}` }, "html", RULES);
browserTest("a link points at one finding, also in a later report", async (page, open) => {
  await open(shop, { hash: "#rule=sleepy-test" });
  await click(page, "#broken a");
  await shows(page, ".finding a", ["CartTest.java:7"]);
  await open(moved, { hash: await page.evaluate("location.hash"), viewport: PHONE });
  await shows(page, ".finding a", ["CartTest.java:9"]);
  assert.ok((await topOfResults(page)) < 200);
});

const padding = `log("${"é😀".repeat(100)}");`;
const code = report(
  "code",
  {
    "CartTest.java": testClass("CartTest", {
      adds: "open();\n\n    add();",
      far: checked(`${padding} Thread.sleep(1); ${padding}`),
      prints: checked('System.out.println("here");'),
    }),
  },
  "html",
  "--select=unknown-test,sleepy-test,redundant-print",
);
browserTest("a finding shows its test's body, its place far into a line, and its fix", async (page, open) => {
  await open(code, { hash: "#rule=unknown-test" });
  await shows(page, ".line", ["@Test", "void adds() throws Exception {", "  open();", "", "  add();", "}"]);
  await click(page, ".bar", "sleepy-test");
  await shows(page, "mark", ["Thread.sleep(1)"]);
  await click(page, ".bar", "redundant-print");
  await shows(page, ".removed, .added", ['System.out.println("here");']);
  assert.equal(await page.$eval(".removed", ({ dataset }) => dataset.label), "− 20");
});

const selected = report("selected", FILES, "html", "--select=sleepy-test");
run("known", FILES, "check", RULES, "--write-baseline=known.txt");
const baselined = report("known", {}, "html", RULES, "--baseline=known.txt");
browserTest("what was left out or not run is never 'none found'", async (page, open) => {
  await open(selected);
  await shows(page, ".tile.error > *", ["Errors", "–", "their rules were not run"]);
  await shows(page, "#omissions", ["Not run: every rule but sleepy-test."]);
  await open(baselined);
  await shows(page, ".tile.error > *", ["Errors", "0", "new; 1 in the baseline"]);
});

browserTest("the keyboard alone filters, searches, explains and shows more", async (page, open) => {
  await open(shop);
  await press(page, "Tab", "Tab", "Tab", "Enter");
  await matches(page, 61);
  await press(page, " ");
  await matches(page, 63);

  assert.equal((await texts(page, ".finding")).length, 50);
  await page.focus("#more");
  await press(page, "Enter", "Tab", "Tab", "Enter");
  assert.equal((await texts(page, ".finding")).length, 63);
  await shows(page, ".finding:nth-child(51) .explanation > p:first-child b", ["Why it matters. "]);

  await page.keyboard.type("/SLEEP(delay naps5");
  await matches(page, 11);
});

const hostile = report(MARKUP, HOSTILE_FILES, "html", "--select=sleepy-test");
browserTest("hostile names and strings stay text", async (page, open) => {
  await open(hostile);
  assert.equal(await page.title(), `Test smells in ${MARKUP}`);
  assert.equal((await texts(page, ".line"))[1].trim(), HOSTILE_LINE.replace("\u202e", "\ufffd"));
  await shows(page, "mark", ["Thread.sleep(1)"]);
  assert.ok((await texts(page, "#skipped li"))[0].includes(MARKUP));
  await click(page, "#folders button", MARKUP);
  await shows(page, ".chip", [`folder: ${MARKUP}/`]);
  await shows(page, ".finding h3, img", ["sleepy-test"]);
});

browserTest("the report is accessible and fits a desktop and a phone", async (page, open) => {
  for (const [path, viewport] of [[shop, DESKTOP], [code, PHONE]]) {
    await open(path, { hash: "#search=CartTest", viewport });
    await click(page, ".finding summary");
    await page.$eval("#skipped", (skipped) => (skipped.open = true));
    await assertAccessible(page);
  }
});

// Puppeteer changes these two settings of a page only in Chromium.
browserTest("the theme follows the system's, and without scripts the totals are still there", async (page, open) => {
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await open(shop);
  const redness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await redness()) < 50);
  await click(page, "#theme", "Light theme");
  assert.ok((await redness()) > 200);

  await page.setJavaScriptEnabled(false);
  await open(shop);
  assert.match((await texts(page, "#loading"))[0], /^Checked 63 tests in 3 files: \d errors?, 61 warnings/);
}, ["chromium"]);

const empty = report("empty", {}, "html");
browserTest("a project without tests says so", async (page, open) => {
  await open(empty);
  await shows(page, "#nothing:not([hidden]), .tile.error .faint", ["none found", "No tests found."]);
});
