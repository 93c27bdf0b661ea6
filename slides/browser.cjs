// What the scripts that use a browser share. Each is started with the path of Marp, whose Puppeteer it borrows.
const fs = require("node:fs");
const path = require("node:path");
const { createRequire } = require("node:module");
const puppeteer = createRequire(fs.realpathSync(process.argv[2]))("puppeteer-core");

exports.files = (folder, ending) =>
  fs.readdirSync(folder).filter((name) => name.endsWith(ending)).map((name) => path.join(folder, name));

exports.withBrowser = async (use) => {
  // Chromium will not start its sandbox as root.
  const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({ executablePath: process.env.CHROME_PATH, args });
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
};
