// The stage for Josephus and balloons. It shows the turns that it is given, and solves nothing.
// Each seat is a box of ordinary text. The boxes form a ring if they fit one, and a grid if not.

const TEXT_SCALES = [1.6, 1.3, 1];
const MAX_COUNT_DIGITS = 4; // A seat has no room for a longer count, so it leaves out the full laps.

function createStage(game, stage) {
  const { labels, mentions, notes, turns, named, ofBalloons } = game;
  const size = labels.length;
  const hasNotes = notes.length > 0; // True for balloons, and for people who hold notes.
  const noun = ofBalloons ? "balloon" : "seat";
  const turnOf = new Map(turns.map((turn, index) => [turn.seat, index + 1]));
  const noteOf = (index) => `${notes[index] > 0 ? "+" : "−"}${Math.abs(notes[index])}`;

  // A named seat's number and its note go on separate lines, because "seat 5 −1" reads like a sum.
  function detailsOf(index) {
    const number = named ? [html("span", { class: "number" }, `seat ${index + 1}`)] : [];
    const note = hasNotes ? [html("span", { class: "note" }, `${named ? "note " : ""}${noteOf(index)}`)] : [];
    const mark = html("span", { class: "mark" });
    const lines = named && hasNotes ? [[...number, mark], note] : [[...number, ...note, mark]];
    return lines.map((line) => html("small", {}, ...line));
  }

  const boxes = labels.map((label, index) => html("div", { class: "seat" }, html("bdi", {}, label), ...detailsOf(index)));
  const drawing = svg("svg", { "aria-hidden": true });
  const longestMark = Math.max(ordinal(size).length, ...turns.map((turn) => `▸${shownCount(turn)}`.length));
  stage.style.setProperty("--mark", `${longestMark + 0.1}ch`);
  stage.append(drawing, ...boxes);
  let ring = null;
  let shownStep = 0;

  // Returns the count that the leaving seat shows.
  function shownCount(turn) {
    return turn.count?.length <= MAX_COUNT_DIGITS ? Number(turn.count) : turn.counted.length;
  }

  function measureBoxes(className, scale) {
    stage.className = className;
    stage.style.fontSize = `${scale}em`;
    return boxes.map((box) => ({ width: box.offsetWidth + 1, height: box.offsetHeight + 1 }));
  }

  // Returns the best ring that fits: a round one if possible, and then the one with the largest text.
  // As a last resort, each box is flattened to one line.
  function bestRing(room) {
    for (const [className, shapes, scales] of [
      ["ring", ROUND_RINGS, TEXT_SCALES],
      ["ring", CROWDED_RINGS, [1]],
      ["ring flat", [...ROUND_RINGS, ...CROWDED_RINGS], TEXT_SCALES],
    ]) {
      for (const scale of scales) {
        const sizes = measureBoxes(className, scale);
        const found = shapes.map((shape) => fitRing(sizes, room, shape)).find(Boolean);
        if (found) {
          return found;
        }
      }
    }
    return null;
  }

  // Lays the seats out in rows, in the largest text with which they all fit.
  function useGrid({ width, height }) {
    stage.style.width = `${width}px`;
    stage.style.height = "";
    for (const scale of TEXT_SCALES) {
      stage.style.setProperty("--cell", `${Math.max(...measureBoxes("ring", scale).map((box) => box.width))}px`);
      stage.className = "grid";
      if (stage.offsetHeight <= height) {
        break;
      }
    }
    stage.style.width = "";
  }

  function useRing() {
    stage.style.width = `${ring.width}px`;
    stage.style.height = `${ring.height}px`;
    ring.centres.forEach(([x, y], index) => boxes[index].style.setProperty("--at", `calc(${x}px - 50%), calc(${y}px - 50%)`));
  }

  function arrange(room) {
    ring = bestRing(room);
    if (ring) {
      useRing();
    } else {
      useGrid(room);
    }
    const ofGrid = ` The arrows show the direction of counting. Clockwise is along each row, and from the last ${noun} back to the first.`;
    const ofNotes = hasNotes ? `The number with + or − is the ${ofBalloons ? "balloon" : "person"}'s note. ` : "";
    byId("legend").textContent = `${ofNotes}▸ marks the count. A dashed ${noun} is out, and shows its turn.${ring ? "" : ofGrid}`;
    return ring !== null;
  }

  function markSeat(seat, step) {
    const turn = turns[step - 1];
    const isCounting = Boolean(turn?.count) && step < size;
    const place = isCounting ? turn.counted.indexOf(seat) : -1;
    const gone = turnOf.get(seat) <= step;
    const box = boxes[seat - 1];
    box.classList.toggle("gone", gone);
    box.classList.toggle("current", turnOf.get(seat) === step);
    box.classList.toggle("counted", !gone && (place >= 0 || Boolean(turn?.laps)));
    const count = place >= 0 ? `▸${shownCount(turn) - turn.counted.length + place + 1}` : "";
    box.querySelector(".mark").textContent = count || (gone ? ordinal(turnOf.get(seat)) : "");
  }

  function arrowOf(turn) {
    const way = turn.clockwise ? 1 : -1;
    const passed = (way * (turn.seat - turn.counted[0]) + size) % size;
    return ring.arrow(turn.seat - 1 - way * (passed + 0.5 + (turn.laps ? size : 0)), turn.seat - 1);
  }

  function show(step) {
    const turn = turns[step - 1];
    boxes.forEach((_, index) => markSeat(index + 1, step));
    drawing.replaceChildren(...(ring && turn?.count && step < size ? arrowOf(turn) : []));
    const lastOrNextCount = turn?.count ? turn : turns.find((later) => later.count);
    stage.dataset.direction = lastOrNextCount?.clockwise === false ? "anticlockwise" : "clockwise";
    shownStep = step;
  }

  function changedArea() {
    const seats = shownStep > 0 ? turns[shownStep - 1].counted : turns[0].counted.slice(0, 1);
    const counted = seats.map((seat) => boxes[seat - 1]);
    return { essential: areaOf(counted.at(-1)), wider: ring ? areaOf(stage) : areaOf(...counted) };
  }

  const who = (seat) => (named ? html("bdi", {}, mentions[seat - 1]) : `${noun} ${labels[seat - 1]}`);

  function caption(step) {
    const turn = turns[step - 1];
    if (!turn) {
      const first = who(turns[0].counted[0]);
      return turns[0].count ? ["Counting starts at ", first, "."] : ["The first to go is ", first, "."];
    }
    if (step === size) {
      const last = hasNotes ? `and ${ofBalloons ? "pops" : "leaves"} last` : "the survivor";
      return [`Turn ${step}: only `, who(turn.seat), ` is left, ${last}.`];
    }
    const ending = [who(turn.seat), ofBalloons ? " pops." : " leaves."];
    if (!turn.count) {
      return ["Turn 1: with no count, ", ...ending];
    }
    const cause = hasNotes ? ["the note of ", who(turns[step - 2].seat), " says "] : ["count "];
    const way = turn.clockwise ? "clockwise" : "anticlockwise";
    const laps = turn.laps ? ` (${plural(turn.laps, "full lap")} of ${size - step + 1}, and ${turn.counted.length} more)` : "";
    return [`Turn ${step}: `, ...cause, `${turn.count} ${way}${laps}, and `, ...ending];
  }

  return {
    title: `${hasNotes ? "Balloon popping" : "Josephus game"}: ${plural(size, noun)}`,
    historyTitle: ofBalloons ? "Order of popping" : "Order of leaving",
    history: turns.map((turn) => mentions[turn.seat - 1]),
    lastRemark: hasNotes ? "last" : "survivor",
    conclusion: "",
    arrange,
    caption,
    show,
    changedArea,
  };
}
