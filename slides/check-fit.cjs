// Measures the built decks in a browser.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { files, withBrowser } = require("./browser.cjs");

// Every font in the first list has Arial's widths.
const FONTS = {
  Arial: 'Helvetica, Arial, "Liberation Sans", Arimo, "Nimbus Sans"',
  "DejaVu Sans": '"DejaVu Sans"',
};

// These four run in the page.

// Marp resizes a block of code in the frames after its font changes, so a slide's height is not known until then.
async function settle() {
  await document.fonts.ready;
  for (let frame = 0; frame < 5; frame++) {
    await new Promise(requestAnimationFrame);
  }
}

function isInstalled(family) {
  const pen = document.createElement("canvas").getContext("2d");
  const width = (font) => Object.assign(pen, { font: `40px ${font}` }).measureText("Millimetre").width;
  return width(`${family}, monospace`) !== width("monospace");
}

function slideFaults() {
  return [...document.querySelectorAll("section")].flatMap((slide, index) => {
    const frame = slide.getBoundingClientRect();
    const bottom = Math.max(...[...slide.children].map((part) => part.getBoundingClientRect().bottom));
    // A screenshot or a live demo may fill its slide. Anything else stops above the page number.
    const limit = slide.matches(".screen, .live") ? 720 : 680;
    const over = Math.round(((bottom - frame.top) * 720) / frame.height) - limit;
    return over <= 0 ? [] : [`slide ${index + 1} is ${over} px too tall`];
  });
}

function pictureFaults() {
  const GAP = 4;
  const frame = document.querySelector("svg").getBoundingClientRect();
  const labels = [...document.querySelectorAll("text")].filter((label) => label.textContent.trim());
  const boxes = [...document.querySelectorAll("rect, circle")].map((box) => box.getBoundingClientRect());
  return labels.flatMap((label, index) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const meets = (other, gap) =>
      middle > other.top && middle < other.bottom && right + gap > other.left && left - gap < other.right;
    return [
      (left < frame.left || right > frame.right) && "leaves the picture",
      boxes.some((box) => meets(box, 0) && (left < box.left + GAP || right > box.right - GAP)) && "crosses its box",
      labels.slice(index + 1).some((other) => meets(other.getBoundingClientRect(), GAP)) && "meets another label",
    ].filter(Boolean).map((fault) => `"${label.textContent}" ${fault}`);
  });
}

async function check(page, font, family) {
  const content = `section, text { font-family: ${family} !important; }
    svg[data-marpit-svg] { display: block !important; content-visibility: visible !important; }`;
  const faults = [];
  const measure = async (file, find) => {
    await page.addStyleTag({ content });
    await page.evaluate(settle);
    faults.push(...(await page.evaluate(find)).map((fault) => `${path.basename(file)}, in ${font}: ${fault}`));
  };
  for (const picture of [...files("target/diagrams", ".svg"), ...files("target/charts", ".svg")]) {
    await page.setContent(fs.readFileSync(picture, "utf8"));
    await measure(picture, pictureFaults);
  }
  for (const deck of files("target", ".html")) {
    await page.goto(pathToFileURL(deck).href);
    await measure(deck, slideFaults);
  }
  return faults;
}

withBrowser(async (browser) => {
  for (const [font, family] of Object.entries(FONTS)) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const faults = (await page.evaluate(isInstalled, family))
      ? await check(page, font, family)
      : [`Nothing was checked in ${font}, which is not installed.`];
    console.log(faults.join("\n") || `Everything fits in ${font}.`);
    if (faults.length > 0) {
      process.exitCode = 1;
    }
  }
});
