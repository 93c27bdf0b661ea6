// Runs a deck's live demo. slides/build adds this script to each HTML deck.
//
// The demo's slide has a still picture and a link. While that slide is showing, a frame with the link lies over the
// picture. The frame is outside the slide, since Marp magnifies a slide, and would blur whatever a canvas has drawn.
(() => {
  const slide = document.querySelector("section.live");
  const still = slide.querySelector("img");
  const fields = slide.querySelector("p:last-of-type code").textContent.split("#")[1];
  const holder = slide.closest("svg");
  let frame = null;

  function open() {
    frame = document.createElement("iframe");
    frame.id = "live-demo";
    frame.title = slide.querySelector("h2").textContent;
    frame.src = `site/index.html#embed&theme=light&lang=en&${fields}`;
    // If the site never answers, the still picture stays.
    frame.style.cssText = "position: fixed; border: 0; visibility: hidden";
    frame.addEventListener("load", (event) => event.target.contentWindow.postMessage("synclab:share-keys", "*"));
    holder.parentElement.append(frame);
    place();
  }

  function close() {
    takeKeys();
    frame.remove();
    frame = null;
  }

  function place() {
    if (frame) {
      const box = still.getBoundingClientRect();
      for (const side of ["left", "top", "width", "height"]) {
        frame.style[side] = `${Math.round(box[side])}px`;
      }
    }
  }

  function takeKeys() {
    if (document.activeElement === frame) {
      frame.blur();
      window.focus();
    }
  }

  // The presenter's view and the overview are further copies of the deck. They keep the still picture.
  function follow() {
    const isWanted = holder.classList.contains("bespoke-marp-active") && !document.body.dataset.bespokeView;
    if (isWanted && !frame) {
      open();
    } else if (!isWanted && frame) {
      close();
    }
  }

  addEventListener("message", (event) => {
    if (!frame || event.source !== frame.contentWindow) {
      return;
    }
    const [, kind, key] = String(event.data).split(":");
    if (kind === "ready") {
      place();
      frame.style.visibility = "visible";
    } else if (kind === "key") {
      takeKeys();
      // To Marp, Escape would mean the overview.
      if (key !== "Escape") {
        document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
    }
  });
  document.head.appendChild(document.createElement("style")).textContent = "@media print { #live-demo { display: none } }";
  addEventListener("resize", place);
  new MutationObserver(follow).observe(holder, { attributeFilter: ["class"] });
  follow();
})();
