// The stage for Josephus and balloons. It shows the trace that it is given, and solves nothing.
// Each seat is a box of ordinary text. The boxes form a ring if they fit one, and a grid if not.

const SCALES = [1.6, 1.3, 1];

function createStage(game, stage) {
  const { labels, notes, turns, named, rule } = game;
  const size = labels.length;
  const noun = notes ? "balloon" : "seat";
  const turnOf = new Map(turns.map((turn, index) => [turn.seat, index + 1]));
  const noteOf = (index) => `${notes[index] > 0 ? "+" : "−"}${Math.abs(notes[index])}`;

  const boxes = labels.map((label, index) =>
    html("div", { class: "seat" },
      html("bdi", {}, label),
      html("small", {},
        ...(named ? [html("span", { class: "number" }, `seat ${index + 1}`)] : []),
        ...(notes ? [html("span", { class: "note" }, noteOf(index))] : []),
        html("span", { class: "mark" }))));
  const drawing = svg("svg", { "aria-hidden": true });
  stage.style.setProperty("--mark", `${String(size).length + 1.2}ch`);
  stage.append(drawing, ...boxes);
  let ring = null;

  function measure(scale) {
    stage.className = "ring";
    stage.style.fontSize = `${scale}em`;
    return boxes.map((box) => ({ width: box.offsetWidth + 1, height: box.offsetHeight + 1 }));
  }

  // Returns the roomiest ring: the largest text first, and a true circle before an ellipse.
  function bestRing({ width, height, mostHeight }) {
    const side = Math.min(width, height);
    for (const scale of SCALES) {
      const sizes = measure(scale);
      const found =
        fitRing(sizes, side, side) ?? fitRing(sizes, width, height) ?? (scale === 1 ? fitRing(sizes, width, mostHeight) : null);
      if (found) {
        return found;
      }
    }
    return null;
  }

  // Lays the seats out in rows, in the largest text with which they all fit.
  function useGrid({ width, height }) {
    stage.style.cssText += `width: ${width}px; height: auto`;
    for (const scale of SCALES) {
      stage.style.setProperty("--cell", `${Math.max(...measure(scale).map((box) => box.width))}px`);
      stage.className = "grid";
      if (stage.offsetHeight <= height) {
        return;
      }
    }
  }

  function arrange(room) {
    ring = bestRing(room);
    if (!ring) {
      useGrid(room);
    }
    stage.style.width = ring ? `${ring.width}px` : "";
    stage.style.height = ring ? `${ring.height}px` : "";
    ring?.centres.forEach(([x, y], index) => boxes[index].style.setProperty("--at", `calc(${x}px - 50%), calc(${y}px - 50%)`));
    const layout = ring ? "" : ` The circle runs clockwise along each row, and from the last ${noun} back to the first.`;
    byId("legend").textContent = `A dashed ${noun} has gone, and # gives its turn. ▸ shows the count.${notes ? " Right is clockwise." : ""}${layout}`;
  }

  function mark(seat, step) {
    const turn = turns[step - 1];
    const gone = turnOf.get(seat) <= step;
    const count = turn?.count ? turn.counted.indexOf(seat) + 1 : 0;
    const box = boxes[seat - 1];
    box.classList.toggle("gone", gone);
    box.classList.toggle("current", turnOf.get(seat) === step);
    box.classList.toggle("counted", !gone && (count > 0 || Boolean(turn?.laps)));
    box.querySelector(".mark").textContent = gone ? `#${turnOf.get(seat)}` : count > 0 ? `▸${count}` : "";
  }

  function arrowOf(turn) {
    const way = turn.clockwise ? 1 : -1;
    const passed = (way * (turn.seat - turn.counted[0]) + size) % size;
    return ring.arrow(turn.seat - 1 - way * (passed + 0.5 + (turn.laps ? size : 0)), turn.seat - 1);
  }

  const who = (seat) => (named ? html("bdi", {}, labels[seat - 1]) : `${noun} ${labels[seat - 1]}`);
  const wayOf = (turn) => (notes ? ["to the left", "to the right"] : ["anticlockwise", "clockwise"])[+turn.clockwise];

  function sentence(step) {
    const turn = turns[step - 1];
    if (!turn) {
      const first = who(turns[0].counted[0]);
      return turns[0].count ? ["Counting starts at ", first, "."] : ["The first to go is ", first, "."];
    }
    if (step === size) {
      return [`Turn ${step}: only `, who(turn.seat), " is left, the survivor."];
    }
    const ending = [who(turn.seat), notes ? " pops." : " leaves."];
    if (!turn.count) {
      return ["Turn 1: with no count, ", ...ending];
    }
    const cause = notes ? ["the note in ", who(turns[step - 2].seat), " says "] : ["count "];
    const laps = turn.laps ? ` (${counted(turn.laps, "full lap")} of ${size - step + 1}, and ${turn.counted.length} more)` : "";
    return [`Turn ${step}: `, ...cause, `${turn.count} ${wayOf(turn)}${laps}, and `, ...ending];
  }

  return {
    title: `${notes ? "Balloon popping" : "Josephus"}: ${counted(size, noun)}`,
    rule,
    historyTitle: notes ? "Order of popping" : "Order of leaving",
    history: turns.map((turn) => labels[turn.seat - 1]),
    lastEntry: "survivor",
    arrange,
    show(step) {
      const turn = turns[step - 1];
      boxes.forEach((_, index) => mark(index + 1, step));
      drawing.replaceChildren(...(ring && turn?.count && step < size ? arrowOf(turn) : []));
      return { sentence: sentence(step), detail: "", focus: turn && (ring ? stage : boxes[turn.seat - 1]) };
    },
  };
}

