// Retakes the still picture of each deck's live demo. Its second argument is the folder of the site.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { files, withBrowser } = require("./browser.cjs");

const DEMO = /\((demos\/\S+) "(at=\d+)"\)\s+`index\.html#([^`]+)`/;

withBrowser(async (browser) => {
  const site = pathToFileURL(path.join(process.argv[3], "index.html")).href;
  for (const deck of files(".", ".md").filter((name) => /^\d/.test(name))) {
    const [, picture, moment, fields] = fs.readFileSync(deck, "utf8").match(DEMO);
    const page = await browser.newPage();
    // The picture's size in theme.css, as a 1920 by 1080 projector shows it.
    await page.setViewport({ width: 1830, height: 840 });
    await page.goto(`${site}#embed&theme=light&lang=en&${fields}&${moment}`);
    await page.waitForSelector("#stage[aria-busy=false] canvas");
    await page.screenshot({ path: picture });
    await page.close();
  }
});
