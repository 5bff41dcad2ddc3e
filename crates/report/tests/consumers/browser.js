// Runs tests in Chromium and in Firefox. `CHROMIUM` and `FIREFOX` name the programs; the defaults are those on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

const PATIENCE_MS = 20_000;
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 700 };

const onPath = (...names) => execFileSync("sh", ["-c", 'for name; do command -v "$name" && break; done', "-", ...names], { encoding: "utf8" }).trim();
const LAUNCHES = {
  chromium: {
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  // The value 1 is a light system theme.
  firefox: { browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"), extraPrefsFirefox: { "layout.css.prefers-color-scheme.content-override": 1 } },
};
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** A test for each browser. `body` gets a function that opens a page; any error, dialog or further request fails it. */
export function browserTest(title, body, names = Object.keys(LAUNCHES)) {
  for (const name of names) {
    test(`${title} (${name})`, async (context) => {
      browsers[name] ??= await puppeteer.launch(LAUNCHES[name]);
      const page = await browsers[name].newPage();
      context.after(() => page.close());
      page.setDefaultTimeout(PATIENCE_MS);
      const trouble = [];
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("console", (message) => trouble.push(message.text()));
      page.on("dialog", (dialog) => trouble.push(dialog.message()));
      page.on("request", (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
      const open = async (path, { hash = "", viewport = DESKTOP } = {}) => {
        await page.setViewport(viewport);
        await page.goto("about:blank");
        await page.goto(pathToFileURL(path).href + hash);
      };
      try {
        await body(page, open);
      } finally {
        assert.deepEqual(trouble, []);
      }
    });
  }
}

export const texts = (page, selector) => page.$$eval(selector, (found) => found.map(({ textContent }) => textContent));

/** Waits until the elements have these texts. */
export async function shows(page, selector, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(50)) {
    try {
      return assert.deepEqual(await texts(page, selector), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Clicks the first of the elements that holds the text. */
export async function click(page, selector, text = "") {
  const index = (await texts(page, selector)).findIndex((found) => found.includes(text));
  assert.ok(index >= 0, `no ${selector} holds "${text}"`);
  await (await page.$$(selector))[index].click();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const back = (page) => page.evaluate(() => history.back());

/** In both themes, and without scrolling sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const nextTheme of ["Dark theme", "Light theme"]) {
    const faults = await page.evaluate("axe.run().then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))");
    assert.deepEqual(faults, []);
    await click(page, "#theme", nextTheme);
  }
  assert.equal(await page.$eval("html", ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
}
