// Places boxes around a ring, and draws a count inside it. Lengths are pixels from the ring's centre.

const RING_SAMPLES = 1440;
const RING_GAP = 4;
const ARROW_ROOM = 40; // The space that must stay free between the boxes and the centre.

// Two ways to measure the distance between boxes. The second packs them as tightly as can be.
const evenly = Math.hypot;
const tightly = (across, down) => Math.max(Math.abs(across), Math.abs(down));

// A ring is the curve |x|^power + |y|^power = 1, so a power above 2 gives it flatter sides. In a
// paired ring, two boxes share the top and two share the bottom, which suits wide boxes.
const ROUND_RINGS = [
  { power: 2, distance: evenly, isCircle: true },
  { power: 2, distance: evenly },
  { power: 2, distance: tightly },
];
const CROWDED_RINGS = [
  { power: 2.5, distance: tightly },
  { power: 2, distance: tightly, isPaired: true },
  { power: 2.5, distance: tightly, isPaired: true },
  { power: 4, distance: tightly },
  { power: 4, distance: tightly, isPaired: true },
];

// Spreads boxes of the given sizes clockwise from the top of a ring that fills the room.
// Returns null if any two of them touch.
function fitRing(boxes, room, { power, distance, isCircle, isPaired }) {
  const side = Math.min(room.width, room.height);
  const [width, height] = isCircle ? [side, side] : [room.width, room.height];
  const places = isPaired ? boxes.length + (boxes.length % 2) : boxes.length;
  const widest = Math.max(...boxes.map((box) => box.width));
  const tallest = Math.max(...boxes.map((box) => box.height));
  const radii = [(width - widest) / 2, (height - tallest) / 2];
  const inner = [radii[0] - widest * 0.55 - 14, radii[1] - tallest * 0.7 - 10];
  if (Math.min(...inner) < ARROW_ROOM) {
    return null;
  }

  function pointAt(angle, [across, down]) {
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const length = (Math.abs(x) ** power + Math.abs(y) ** power) ** (1 / power);
    return [(across * x) / length, (down * y) / length];
  }

  // Distance is measured in box sizes, so wide boxes lie far apart along the top and close at the sides.
  const distances = [0];
  for (let i = 1; i <= RING_SAMPLES; i++) {
    const [from, to] = [i - 1, i].map((sample) => pointAt((2 * Math.PI * sample) / RING_SAMPLES, radii));
    distances.push(distances[i - 1] + distance((to[0] - from[0]) / (widest + RING_GAP), (to[1] - from[1]) / (tallest + RING_GAP)));
  }

  // A place is the index of a box. It may have a fraction, and may be more than a lap either way.
  function angleAt(place) {
    const laps = Math.floor(place / boxes.length);
    const along = Math.min(1, (place - laps * boxes.length + (isPaired ? 0.5 : 0)) / places) * distances[RING_SAMPLES];
    return 2 * Math.PI * (laps + distances.findIndex((other) => other >= along) / RING_SAMPLES);
  }

  const centres = boxes.map((_, place) => pointAt(angleAt(place), radii));
  const touch = (i, j) =>
    Math.abs(centres[i][0] - centres[j][0]) < (boxes[i].width + boxes[j].width) / 2 + RING_GAP &&
    Math.abs(centres[i][1] - centres[j][1]) < (boxes[i].height + boxes[j].height) / 2 + RING_GAP;
  if (boxes.some((_, i) => boxes.some((_, j) => j < i && touch(i, j)))) {
    return null;
  }

  // Returns the line and the head of an arrow between two places. Over a lap, the line is a spiral.
  function arrow(from, to) {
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
  }

  return { width, height, centres, arrow };
}
