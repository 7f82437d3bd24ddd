// The stage for shuffles. It lays out the decks of the trace that it is given, and solves nothing.

const MAX_STACKED = 12; // Up to here the deck is one pile. A larger one reads like text, in rows.

function createStage(game, stage) {
  const { decks, lifts, reading } = game;
  const size = decks[0].length;
  const columns = size <= MAX_STACKED ? 1 : Math.ceil(Math.sqrt(size * 0.8));
  const rows = Math.ceil(size / columns);
  const width = columns === 1 ? 220 : 64;
  const height = columns === 1 ? 48 : 52;
  const margin = Math.max(30, rows * 3);
  const total = columns * width;

  const cards = decks[0].map((card) =>
    svg("g", { class: "card" },
      svg("rect", { x: 3, y: 3, width: width - 6, height: height - 6, rx: 7 }),
      svgText(card, width / 2, height / 2, 26)));
  const caption = (text, column, y) => {
    const anchor = columns === 1 ? "middle" : column < columns / 2 ? "start" : "end";
    const x = (column + { start: 0.05, middle: 0.5, end: 0.95 }[anchor]) * width;
    return svgText(text, x, y, margin * 0.6, { class: "aside", "text-anchor": anchor });
  };
  const padding = margin + (Math.max(0, 7 - rows) * height) / 2; // Keeps a few cards from filling a wall.
  stage.setAttribute("viewBox", `0 ${-padding} ${total} ${rows * height + 2 * padding}`);
  stage.append(
    caption("top", 0, -margin / 2),
    caption("bottom", (size - 1) % columns, rows * height + margin / 2),
    ...cards);

  function sentence(lift) {
    if (!lift) {
      return `${size} cards lie in order, with 1 on top.`;
    }
    const pile = lift.pile === size ? "the deck" : `the ${lift.pile} just lifted`;
    return `Shuffle ${lift.shuffle}, K = ${lift.k}: lift the bottom ${lift.packet === 1 ? "card" : `${lift.packet} cards`} of ${pile} to the top.`;
  }

  return {
    title: `Shuffles: ${size} cards`,
    historyTitle: "Lifts",
    legend: `The packet just lifted is filled and underlined.${columns > 1 ? " The deck reads from left to right, row by row." : ""}`,
    history: lifts.map((lift) => `${lift.packet} of ${lift.pile}`),
    show(step) {
      const lift = lifts[step - 1];
      decks[step].forEach((card, position) => {
        const x = (position % columns) * width;
        const y = Math.floor(position / columns) * height;
        cards[card - 1].style.transform = `translate(${x}px, ${y}px)`;
        cards[card - 1].classList.toggle("lifted", position < (lift?.packet ?? 0));
      });
      const finished = step === lifts.length && reading.length > 0;
      return { sentence: [sentence(lift)], detail: finished ? [html("p", {}, reading.join(" "))] : [] };
    },
  };
}

