// Presents each built deck's live demo: goes to its slide, sees it play, uses its control, and goes on with a key.
const assert = require("node:assert");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { files, withBrowser } = require("./browser.cjs");

async function present(page, deck) {
  const errors = [];
  const fetched = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => fetched.push(request.url()));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1280, height: 720 });
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
  await page.goto(pathToFileURL(deck).href);
  const site = pathToFileURL("target/site").href;
  assert(!fetched.some((url) => url.startsWith(site)), "the site is loaded before the demo's slide");

  const number = await page.$eval("section.live", (slide) => Number(slide.id));
  await page.evaluate((slide) => (location.hash = slide), number);
  const frame = await (await page.waitForSelector("#live-demo", { visible: true })).contentFrame();
  await frame.waitForFunction(() => document.querySelector("#failure, .banner, .picture canvas"));
  const messages = () => frame.$$eval("#failure, .banner", (all) => all.map((each) => each.textContent));
  assert.deepEqual(await messages(), []);
  await frame.waitForFunction(() => Number(document.getElementById("scrubber").value) > 0);
  // The rest of the run is made far sooner while nothing moves.
  await frame.click("#play");
  await frame.waitForSelector("#stage[aria-busy=false]");
  assert.deepEqual(await messages(), []);
  assert.equal((await frame.$$(".settings .setting")).length, 1, "the demo must have one control");
  const overflow = await frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  assert(overflow <= 0, `the demo is ${overflow} px too tall for its frame`);

  // A click on its label gives a control the focus, and does not unfold a menu.
  await frame.click(".settings label");
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction((next) => location.hash === `#${next}`, {}, number + 1);
  await page.waitForSelector("#live-demo", { hidden: true });
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction((next) => location.hash === `#${next}`, {}, number + 2);
  assert.deepEqual(errors, []);
}

withBrowser(async (browser) => {
  for (const deck of files("target", ".html")) {
    const page = await browser.newPage();
    try {
      await present(page, deck);
      console.log(`The demo runs in ${path.basename(deck)}.`);
    } catch (fault) {
      console.log(`The demo fails in ${path.basename(deck)}: ${fault.message}`);
      process.exitCode = 1;
    }
    await page.close();
  }
});
