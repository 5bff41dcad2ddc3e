import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, open, texts } from "./browser.js";
import { MARKUP, testClass, trend } from "./project.js";

const clean = "assertThat(cart).isNotNull();";
const sleepy = `Thread.sleep(DELAY); assertThat(till).isNotNull();`;
const versions = [{ adds: sleepy }, { adds: sleepy, pays: `open(); ${sleepy}` }, { adds: clean, pays: `open(); ${sleepy}` }];
const shop = trend(MARKUP, versions.map((tests) => ({ "CartTest.java": testClass("CartTest", tests) })));

test("the charts show the commit that the keyboard or the pointer picks", async (context) => {
  const page = await open(context, shop);
  const figures = () => texts(page, ".chart strong");
  assert.equal(await page.locator("h1").textContent(), `Test smells in the history of ${MARKUP}`);
  assert.deepEqual(await texts(page, ".warning .chart :is(.dot, p)"), ["sleepy-test", "2 arose, 1 mended, 0 deleted"]);
  assert.deepEqual(await figures(), ["2", "1", "1"]);
  await page.locator("#commit").press("ArrowLeft");
  assert.deepEqual(await figures(), ["2", "2", "2"]);
  await page.locator("#measure").selectOption("density");
  assert.deepEqual(await figures(), ["2", "100", "100"]);
  await page.locator("svg").first().hover({ position: { x: 5, y: 5 } });
  assert.match(await page.locator("#commit-name").textContent(), /^2020-01-01/);
});

test("one commit without tests makes a page", async (context) => {
  const page = await open(context, trend("lone", [{ README: "" }]));
  await page.locator("#measure").selectOption("density");
  assert.deepEqual(await texts(page, ".chart strong"), ["0", "0"]);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`the ${colorScheme} trend page is accessible and fits ${width} pixels`, async (context) => {
    await assertAccessible(await open(context, shop, { colorScheme, viewport: { width, height: 800 } }), width);
  });
}
