// Opens pages in Chromium. `CHROMIUM` names the browser; the default is the one on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Opens a report, and fails the test on any error, dialog or further request. */
export async function open(context, path, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(10_000);
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  context.after(() => assert.deepEqual(trouble, []));
  await page.goto(pathToFileURL(path).href);
  return page;
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function assertAccessible(page, width) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
}
