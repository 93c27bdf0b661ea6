// Retakes the picture of the page on a phone. docs/retake starts it, with the folder of a site as its second argument.
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { withBrowser } = require("../slides/browser.cjs");

withBrowser(async (browser) => {
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 680, isMobile: true, hasTouch: true });
  const site = pathToFileURL(path.join(process.argv[3], "index.html")).href;
  await page.goto(`${site}#scenario=first-look&at=1150&theme=light&lang=en`);
  await page.waitForSelector("#stage[aria-busy=false] canvas");
  await page.screenshot({ path: "docs/web-phone.png" });
});
