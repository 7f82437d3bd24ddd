// Knows which part of the window is free for the stage, and scrolls things into that part.

const MARGIN = 8;

const hasSidePanel = () => getComputedStyle(byId("panel")).position === "fixed";

// Returns the top and bottom of the part of the window that no caption or control covers.
function freeBand() {
  return hasSidePanel()
    ? { top: MARGIN, bottom: innerHeight - MARGIN }
    : { top: byId("status").offsetHeight + MARGIN, bottom: byId("controls").getBoundingClientRect().top - MARGIN };
}

// Returns the width and height that a stage can have if all of it is to be seen at once.
function roomOnScreen() {
  const { top, bottom } = freeBand();
  const padding = hasSidePanel() ? parseFloat(getComputedStyle(byId("frame")).paddingTop) - MARGIN : 0;
  return { width: byId("frame").clientWidth, height: Math.floor(bottom - top - 2 * Math.max(0, padding)) };
}

// Returns the part of that room which can be seen without scrolling past the title and the rule.
function roomBelowTheRule() {
  const { width, height } = roomOnScreen();
  const above = hasSidePanel() ? 0 : document.querySelector("header").offsetHeight;
  return { width, height: Math.max(1, height - above) };
}

// Returns whether any of an area is in the free part of the window.
function isInView(area) {
  const band = freeBand();
  return area.bottom > band.top && area.top < band.bottom;
}

// Returns how far to scroll so that an area is inside a band. The top of a tall area wins.
function distanceToShow(area, band) {
  return Math.min(area.top - band.top, Math.max(0, area.bottom - band.bottom));
}

// Scrolls as little as possible to show `wider`, if that fits, or else `essential`. Each is an area
// with a top and a bottom in window coordinates.
function reveal({ essential, wider = essential }) {
  const band = freeBand();
  const fits = wider.bottom - wider.top <= band.bottom - band.top + 1;
  scrollBy(0, distanceToShow(fits ? wider : essential, band));
  if (hasSidePanel()) {
    const panel = byId("panel");
    panel.scrollTop += distanceToShow(byId("status").getBoundingClientRect(), panel.getBoundingClientRect());
  }
}

// Returns the area that covers all of some elements.
function areaOf(...elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return { top: Math.min(...boxes.map((box) => box.top)), bottom: Math.max(...boxes.map((box) => box.bottom)) };
}
