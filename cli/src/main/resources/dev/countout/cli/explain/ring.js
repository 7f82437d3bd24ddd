// Places boxes round an ellipse, and draws a count inside it. Lengths are pixels from its centre.

const RING_SAMPLES = 1440;
const RING_GAP = 5;
const ARROW_ROOM = 40; // What must stay free between the boxes and the centre.

// Returns a ring of that size for boxes of those sizes, clockwise from the top, or null if they
// would touch.
function fitRing(boxes, width, height) {
  const widest = Math.max(...boxes.map((box) => box.width));
  const tallest = Math.max(...boxes.map((box) => box.height));
  const radii = [(width - widest) / 2, (height - tallest) / 2];
  const inner = [radii[0] - widest * 0.7 - 10, radii[1] - tallest * 0.7 - 10];
  if (Math.min(...inner) < ARROW_ROOM) {
    return null;
  }
  const pointAt = (angle, [across, down]) => [across * Math.sin(angle), -down * Math.cos(angle)];

  // Distance is counted in boxes, so wide ones lie far apart along the top and close at the sides.
  const distances = [0];
  for (let i = 1; i <= RING_SAMPLES; i++) {
    const [from, to] = [i - 1, i].map((sample) => pointAt((2 * Math.PI * sample) / RING_SAMPLES, radii));
    distances.push(distances[i - 1] + Math.hypot((to[0] - from[0]) / widest, (to[1] - from[1]) / tallest));
  }
  const angleAt = (place) => {
    const laps = Math.floor(place / boxes.length);
    const distance = (place / boxes.length - laps) * distances[RING_SAMPLES];
    return 2 * Math.PI * (laps + distances.findIndex((other) => other >= distance) / RING_SAMPLES);
  };
  const centres = boxes.map((_, place) => pointAt(angleAt(place), radii));
  const touch = (i, j) =>
    Math.abs(centres[i][0] - centres[j][0]) < (boxes[i].width + boxes[j].width) / 2 + RING_GAP &&
    Math.abs(centres[i][1] - centres[j][1]) < (boxes[i].height + boxes[j].height) / 2 + RING_GAP;
  if (boxes.some((_, i) => boxes.some((_, j) => j < i && touch(i, j)))) {
    return null;
  }

  return {
    width,
    height,
    centres,
    // Returns the line and the head of an arrow between two places. Past a lap it is a spiral.
    arrow(from, to) {
      const [start, end] = [angleAt(from), angleAt(to)];
      const rise = Math.abs(to - from) > boxes.length ? 0.35 : 0;
      const points = Array.from({ length: 181 }, (_, i) =>
        pointAt(start + ((end - start) * i) / 180, inner.map((radius) => radius * (1 - rise * (1 - i / 180)))));
      const [before, tip] = points.slice(-2);
      const heading = (Math.atan2(tip[1] - before[1], tip[0] - before[0]) * 180) / Math.PI;
      return [
        svg("path", { id: "arc", pathLength: 1, d: `M${points.join(" L")}` }),
        svg("path", { id: "arrow", d: "M8,0 l-17,-9 v18 z", transform: `translate(${tip}) rotate(${heading})` }),
      ];
    },
  };
}

