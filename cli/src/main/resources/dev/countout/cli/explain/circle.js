// The stage for Josephus and balloons. It draws the trace that it is given, and solves nothing.
// Lengths are in a view box of 1000 by 1000 whose origin is the centre of the circle.

const MAX_ROOMY = 24; // Up to here, a seat is a disc with upright text.
const MAX_UNCROWDED = 64; // Past this, a phone cannot show every label.
const CLOSE_UP = 7;

function createStage(game, stage) {
  const { labels, notes, turns, named } = game;
  const size = labels.length;
  const roomy = size <= MAX_ROOMY;
  const noun = notes ? "balloon" : "seat";
  const turnOf = new Map(turns.map((turn, index) => [turn.seat, index + 1]));
  const seats = labels.map((_, index) => index + 1);

  const clip = (text, most) => {
    const characters = [...text];
    return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
  };
  const noteOf = (seat) => (notes ? `${notes[seat - 1] > 0 ? "+" : "−"}${Math.abs(notes[seat - 1])}` : "");
  const nameOf = (seat) => clip(labels[seat - 1], 9);
  const angleOf = (seat) => ((seat - 1) * 360) / size;
  const pointAt = (angle, radius) => [
    radius * Math.sin((angle * Math.PI) / 180),
    -radius * Math.cos((angle * Math.PI) / 180),
  ];

  // The ring is as large as the text outside it allows.
  const font = roomy ? 34 : Math.min(30, 2350 / size);
  const outsideOf = (seat) =>
    roomy ? [named ? nameOf(seat) : "", noteOf(seat)].filter(Boolean) : [`${nameOf(seat)} ${noteOf(seat)}`];
  const widthOf = (text) => [...text].reduce((sum, c) => sum + (c > "\u2e7f" ? 1 : 0.6), 0) * font;
  const margin = Math.min(170, Math.max(roomy ? 0 : 62, ...seats.flatMap(outsideOf).map(widthOf)));
  const dot = roomy ? Math.min(named ? 30 : 58, (2.5 * (440 - margin)) / size) : Math.min(16, 1000 / size);
  const ring = 484 - dot - margin;
  const arcRadius = ring - dot - (roomy ? 2.3 : 3) * font - 14;

  function uprightTexts(seat) {
    const angle = angleOf(seat);
    const [x, y] = pointAt(angle, ring + dot + 10);
    const anchor = Math.abs(x) < 20 ? "middle" : x > 0 ? "start" : "end";
    const lines = outsideOf(seat);
    const middle = y + (y / (ring + dot + 10)) * font * 0.55 * lines.length;
    const inDisc = named ? seat : labels[seat - 1];
    return [
      svgText("", ...pointAt(angle, ring - dot - font * 1.1), font * 0.9, { class: "turn" }),
      svgText(inDisc, ...pointAt(angle, ring), dot * 0.95, { class: "inside" }),
      ...lines.map((line, i) =>
        svgText(line, x, middle + (i - (lines.length - 1) / 2) * font * 1.1, font, { "text-anchor": anchor })),
    ];
  }

  function radialTexts(seat) {
    const angle = angleOf(seat);
    const side = angle > 180 ? -1 : 1; // Text on the left is turned over, to read from left to right.
    const along = (text, radius, outwards, kind) =>
      svgText(text, side * radius, 0, font, {
        class: kind,
        transform: `rotate(${angle - side * 90})`,
        "text-anchor": outwards === side > 0 ? "start" : "end",
      });
    return [along("", ring - dot - 5, false, "turn"), along(outsideOf(seat)[0], ring + dot + 5, true, "label")];
  }

  const drawn = seats.map((seat) => {
    const [cx, cy] = pointAt(angleOf(seat), ring);
    const texts = roomy ? uprightTexts(seat) : radialTexts(seat);
    return svg("g", {}, svg("title", {}, labels[seat - 1]), svg("circle", { cx, cy, r: dot }), ...texts);
  });
  const landmarks = seats
    .filter((seat) => seat === 1 || (seat % 10 === 0 && size - seat > size / 25))
    .map((seat) => svgText(named ? seat : labels[seat - 1], ...pointAt(angleOf(seat), ring + 44), 32, { class: "landmark" }));
  const arc = svg("path", { id: "arc", pathLength: 1 });
  const arrow = svg("path", { id: "arrow" });
  const scale = Math.min(1, arcRadius / 200);
  const centre = [
    svgText("", 0, -85 * scale, 40 * scale, { class: "aside" }),
    svgText("", 0, 0, (named ? 56 : 110) * scale, { "font-weight": 700 }),
    svgText("", 0, 85 * scale, 36 * scale, { class: "aside" }),
  ];
  stage.setAttribute("viewBox", "-500 -500 1000 1000");
  stage.classList.toggle("crowd", size > MAX_UNCROWDED);
  stage.style.setProperty("--thick", Math.max(3, dot / 6));
  stage.style.setProperty("--dash", dot / 3);
  stage.append(...drawn, ...landmarks, arc, arrow, ...centre);

  function stateOf(seat, step) {
    if (turnOf.get(seat) <= step) {
      return turnOf.get(seat) === step ? "gone leaving" : "gone";
    }
    return turns[step - 1]?.counted.includes(seat) ? "counted" : "";
  }

  const markOf = (seat, step) => (turnOf.get(seat) <= step ? `#${turnOf.get(seat)}` : "");
  const wayOf = (turn) => (notes ? ["to the left", "to the right"] : ["anticlockwise", "clockwise"])[+turn.clockwise];

  function drawCount(turn) {
    for (const part of [arc, arrow]) {
      part.removeAttribute("d");
      part.classList.remove("moving");
    }
    if (!turn?.count) {
      return;
    }
    const way = turn.clockwise ? 1 : -1;
    const seatsPassed = (way * (turn.seat - turn.counted[0]) + size) % size;
    const sweep = Math.min(355, ((seatsPassed + 0.5) * 360) / size);
    const end = angleOf(turn.seat);
    const from = pointAt(end - way * sweep, arcRadius);
    arc.setAttribute("d", `M${from} A${arcRadius},${arcRadius} 0 ${+(sweep > 180)} ${+turn.clockwise} ${pointAt(end, arcRadius)}`);
    arrow.setAttribute("d", `M${way * 14},${-arcRadius} l${-way * 34},-16 v32 z`);
    arrow.style.rotate = `${end}deg`;
    arrow.style.setProperty("--from", `${end - way * sweep}deg`);
    stage.getBoundingClientRect(); // Lays the page out, so that the animation starts anew.
    arc.classList.add("moving");
    arrow.classList.add("moving");
  }

  function closeUp(middle, step) {
    const cells = Array.from({ length: CLOSE_UP }, (_, i) => {
      const seat = ((middle - 1 + i - (CLOSE_UP >> 1) + size) % size) + 1;
      const note = notes ? [html("small", {}, noteOf(seat))] : [];
      const label = html("bdi", {}, labels[seat - 1]);
      return html("div", { class: stateOf(seat, step) }, label, ...note, html("small", {}, markOf(seat, step)));
    });
    return [html("h2", {}, "Close-up, clockwise"), html("div", { id: "close-up" }, ...cells)];
  }

  const who = (seat) => (named ? html("bdi", {}, labels[seat - 1]) : `${noun} ${labels[seat - 1]}`);

  function sentence(step) {
    const turn = turns[step - 1];
    if (!turn) {
      const first = who(turns[0].counted[0]);
      const opening = turns[0].count ? ["Counting starts at ", first, "."] : ["The first to go is ", first, "."];
      return [`A circle of ${counted(size, noun)}. `, ...opening];
    }
    const ending = [who(turn.seat), notes ? " pops" : " leaves", step === size ? " last." : "."];
    if (!turn.count) {
      return ["Turn 1: with no count, ", ...ending];
    }
    const cause = notes ? ["the note in ", who(turns[step - 2].seat), " says "] : ["count "];
    const laps = turn.laps ? `, going all the way round the ${size - step + 1} remaining` : "";
    return [`Turn ${step}: `, ...cause, `${turn.count} ${wayOf(turn)}${laps}, and `, ...ending];
  }

  return {
    title: `${notes ? "Balloon popping" : "Josephus"}: ${counted(size, noun)}`,
    historyTitle: notes ? "Order of popping" : "Order of leaving",
    legend: `A dashed ${noun} has gone, and # gives its turn. The arrow is the count.${notes ? " Right is clockwise." : ""}`,
    history: turns.map((turn) => labels[turn.seat - 1]),
    show(step) {
      const turn = turns[step - 1];
      for (const seat of seats) {
        drawn[seat - 1].setAttribute("class", `seat ${stateOf(seat, step)}`);
        drawn[seat - 1].querySelector(".turn").textContent = markOf(seat, step);
      }
      drawCount(turn);
      centre[0].textContent = turn ? `Turn ${step}` : "";
      centre[1].textContent = turn ? nameOf(turn.seat) : "";
      centre[2].textContent = turn?.count ? `${clip(turn.count, 7)} ${wayOf(turn)}` : "";
      const middle = turn ? turn.seat : turns[0].counted[0];
      return { sentence: sentence(step), detail: roomy ? [] : closeUp(middle, step) };
    },
  };
}

