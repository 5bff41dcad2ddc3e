import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, open, texts } from "./browser.js";
import { HOSTILE_FILES, HOSTILE_LINE, MARKUP, report, testClass } from "./project.js";

const checked = (code) => `${code}\n    assertThat(cart).isNotNull();`;
const naps = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`naps${index}`, checked("Thread.sleep(DELAY);")]));
const shop = report(
  "shop",
  {
    "src/test/java/cart/CartTest.java": testClass("CartTest", { adds: "assertThat(cart);", pays: checked("if (open) pay();") }),
    "src/test/java/till/TillTest.java": testClass("TillTest", naps),
    "src/test/java/BrokenTest.java": testClass("BrokenTest", { broken: "((" }),
  },
  "html",
  "--select=incomplete-assertion,sleepy-test,conditional-test-logic",
);

const shows = (page, count) => page.locator("#matches").getByText(count, { exact: true }).waitFor();

test("totals, chart and rankings count the findings, most severe first", async (context) => {
  const page = await open(context, shop);
  assert.deepEqual(await texts(page, ".tile strong"), ["62", "1", "60", "1"]);
  assert.deepEqual(await texts(page, ".bar span"), ["incomplete-assertion", "1", "sleepy-test", "60", "conditional-test-logic", "1"]);
  assert.deepEqual(await texts(page, "#folders td"), ["cart/ src/test/java/", "1", "0", "1", "till/ src/test/java/", "0", "60", "0"]);
  assert.equal(await page.locator(".finding mark").first().textContent(), "assertThat(cart)");
  assert.match((await texts(page, "#skipped li"))[0], /^src\/test\/java\/BrokenTest.java line \d/);
});

test("a finding on a test's name shows its body", async (context) => {
  const files = { "CartTest.java": testClass("CartTest", { adds: "open();\n\n    add();", pays: checked("") }) };
  const page = await open(context, report("block", files, "html", "--select=unknown-test"));
  assert.deepEqual(await texts(page, ".line"), ["@Test", "void adds() throws Exception {", "  open();", "", "  add();", "}"]);
});

test("filters combine, survive a reload and can be removed", async (context) => {
  const page = await open(context, shop);
  await page.locator("#files button", { hasText: "CartTest.java" }).click();
  await shows(page, "2 of 62 findings");
  await page.locator(".bar", { hasText: "conditional-test-logic" }).click();
  await page.reload();
  await shows(page, "1 of 62 findings");
  await page.locator(".chip", { hasText: "file:" }).click();
  await page.locator(".chip", { hasText: "file:" }).waitFor({ state: "detached" });
  await page.locator(".chip").click();
  await shows(page, "62 findings");
});

test("the keyboard alone filters, searches, explains and shows more", async (context) => {
  const page = await open(context, shop);
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await shows(page, "60 of 62 findings");
  await page.keyboard.press("Space");
  await shows(page, "62 findings");

  assert.equal(await page.locator(".finding").count(), 50);
  await page.locator("#more").press("Enter");
  assert.equal(await page.locator(".finding").count(), 62);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator(".finding").nth(50).getByText("Why it matters").waitFor();

  await page.keyboard.type("/SLEEP(delay naps5");
  await shows(page, "11 of 62 findings");
});

test("hostile names and strings stay text", async (context) => {
  const page = await open(context, report(MARKUP, HOSTILE_FILES, "html", "--select=sleepy-test"));
  assert.equal(await page.title(), `Test smells in ${MARKUP}`);
  assert.equal((await texts(page, ".line"))[1].trim(), HOSTILE_LINE.replace("\u202e", "\ufffd"));
  assert.deepEqual(await texts(page, "mark"), ["Thread.sleep(1)"]);
  assert.ok((await texts(page, "#skipped li"))[0].includes(MARKUP));
  await page.locator("#folders button").click();
  assert.equal(await page.locator(".chip").textContent(), `folder: ${MARKUP}/`);
  assert.equal(await page.locator(".finding").count(), 1);
  assert.equal(await page.locator("img").count(), 0);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 1280], ["light", 360]]) {
  test(`the ${colorScheme} page is accessible and fits ${width} pixels`, async (context) => {
    const page = await open(context, shop, { colorScheme, viewport: { width, height: 800 } });
    await page.locator("#files button", { hasText: "CartTest.java" }).click();
    await shows(page, "2 of 62 findings");
    await page.locator(".finding summary").first().click();
    await page.locator("#skipped summary").click();
    await assertAccessible(page, width);
  });
}

test("the theme follows the system's until it is switched", async (context) => {
  const page = await open(context, shop, { colorScheme: "dark" });
  const redness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await redness()) < 50);
  await page.getByText("Light theme").click();
  assert.ok((await redness()) > 200);
});

test("a project without tests says so", async (context) => {
  const page = await open(context, report("empty", {}, "html"));
  assert.equal(await page.locator("#nothing:visible").textContent(), "No tests found.");
});

test("without JavaScript the totals are still there", async (context) => {
  const page = await open(context, shop, { javaScriptEnabled: false });
  assert.match(await page.locator("#loading").textContent(), /^Checked 62 tests in 2 files: 1 error, 60 warnings/);
});
