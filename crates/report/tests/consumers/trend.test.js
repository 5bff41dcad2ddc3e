import assert from "node:assert/strict";

import { assertAccessible, back, browserTest, click, DESKTOP, PHONE, press, shows, texts } from "./browser.js";
import { MARKUP, repository, testClass, trend } from "./project.js";

const clean = "assertThat(cart).isNotNull();";
const sleepy = `Thread.sleep(DELAY); assertThat(till).isNotNull();`;
const cart = (tests) => ({ "CartTest.java": testClass("CartTest", tests) });
const idle = (count, year) => Array.from({ length: count }, (_, index) => ({ year, subject: "Write", files: { README: `${year} ${index}` } }));
// The peak lasts for one commit among more than a chart has pixels for.
const project = repository(MARKUP, [
  { year: 2020, subject: "Start", tag: "v1", files: cart({ adds: sleepy }) },
  ...idle(1200, 2021),
  { year: 2021, subject: `Pay ${MARKUP}`, files: cart({ adds: sleepy, pays: `open(); ${sleepy}` }) },
  { year: 2021, subject: "Stop waiting", files: cart({ adds: clean, pays: `open(); ${sleepy}` }) },
  ...idle(1, 2021),
  { year: 2022, subject: "Release", tag: "v2", files: { README: "" } },
]);
const [shop, range, tags] = [[], ["--range=v1..v2"], ["--tags"]].map((flags) => trend(project, "--select=sleepy-test", ...flags));

const figures = (page, ...expected) => shows(page, ".plot strong", expected);
const menu = (page) => page.$eval("#measure", ({ selectedOptions }) => selectedOptions[0].text);

browserTest("every commit that changes a count is there to step through", async (page, open) => {
  await open(shop);
  await shows(page, "h1", [`Test smells in the history of ${MARKUP}`]);
  await shows(page, ".group :is(.dot, p, .axis > *)", ["sleepy-test", "2 arose, 1 fixed, 0 deleted", "v1", "peak 2", "v2"]);
  await figures(page, "2", "1", "1");
  await page.focus("#commit");
  await press(page, "ArrowLeft");
  await shows(page, "#pinned :is(h2, .differences li, li li)", ["Stop waiting", "sleepy-test −1", "CartTest.adds sleepy-test fixed"]);
  await click(page, "#earlier");
  await figures(page, "2", "2", "2");
  await shows(page, "#subject, img", [`Pay ${MARKUP}`]);
});

browserTest("a click or a tap pins the commit that moved the chart, and the address keeps it", async (page, open) => {
  for (const viewport of [DESKTOP, { ...PHONE, hasTouch: true }]) {
    await open(shop, { viewport });
    const tests = await page.$("svg");
    const { x, y, width } = await tests.boundingBox();
    await page.mouse.move(x + 2, y + 5);
    await figures(page, "1", "1", "1");
    await (viewport.hasTouch ? tests.tap() : tests.click());
    await page.mouse.move(x + width - 2, y + 5);
    await figures(page, "2", "2", "2");
    await page.reload();
    await shows(page, "#pinned:not([hidden]) :is(h2, li li)", [`Pay ${MARKUP}`, "CartTest.pays sleepy-test arose"]);
    await assertAccessible(page);
    await click(page, "#unpin");
    await figures(page, "2", "1", "1");
  }
});

browserTest("after Back the menu and the charts agree", async (page, open) => {
  await open(shop);
  await page.select("#measure", "density");
  await page.goto("about:blank");
  await back(page);
  await figures(page, "2", "50", "50");
  assert.equal(await menu(page), "Findings per 100 tests");
  await back(page);
  await figures(page, "2", "1", "1");
  assert.equal(await menu(page), "Findings");
});

browserTest("a smell that is older than the range did not arise in it", async (page, open) => {
  await open(range);
  await shows(page, ".group p", ["1 already there, 1 arose, 1 fixed, 0 deleted"]);
});

browserTest("tags are named, and not blamed for the commits between them", async (page, open) => {
  await open(tags, { hash: "#commit=v2" });
  await shows(page, "#tag option", ["Tag", "v1", "v2"]);
  assert.match((await texts(page, "#pinned p"))[0], /^2022-01-01 · v2 · \w{10} · with the changes since the last analysed commit$/);
  await page.select("#tag", "0");
  await shows(page, "#subject", ["Start"]);
  await open(tags, { hash: "#commit=v3" });
  await shows(page, "#unknown:not([hidden])", ["Commit v3 changed no count, or was not analysed."]);
});

const lone = trend(repository("lone", idle(1, 2020)));
browserTest("one commit without tests makes a page", async (page, open) => {
  await open(lone, { hash: "#measure=density" });
  await figures(page, "0", "0");
});
