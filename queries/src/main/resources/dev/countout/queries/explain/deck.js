// The stage for shuffles. It lays out the decks that it is given, and solves nothing.

const MAX_STACKED = 12; // A deck of up to this many cards is one pile. A larger deck is in rows.
const MIN_CARD = { width: 44, height: 30 };
const MAX_CARD = { width: 200, height: 60 };

function createStage(game, stage) {
  const { decks, lifts, reading } = game;
  const size = decks[0].length;
  const cards = decks[0].map((card) => html("div", { class: "card" }, card));
  stage.append(...cards);
  let columns = 1;
  let rowHeight = 0;
  let shownStep = 0;
  let moved = { first: 0, count: 1 }; // The positions at which the last packet came to rest.

  function arrange(room) {
    const clamp = (side, wanted) => Math.max(MIN_CARD[side], Math.min(MAX_CARD[side], Math.floor(wanted)));
    const columnsToFill = Math.ceil(Math.sqrt((size * room.width) / room.height / 1.3));
    columns = size <= MAX_STACKED ? 1 : Math.min(columnsToFill, Math.floor(room.width / MIN_CARD.width));
    const rows = Math.ceil(size / columns);
    const width = clamp("width", room.width / columns);
    rowHeight = clamp("height", room.height / rows);
    stage.className = "deck";
    stage.style.cssText = `width: ${columns * width}px; height: ${rows * rowHeight}px; --width: ${width}px; --height: ${rowHeight}px`;
    const inRows = columns > 1 ? ", and the deck reads row by row" : "";
    byId("legend").textContent = `The packet just lifted is highlighted and underlined. The top card is first${inRows}.`;
    return rows * rowHeight <= room.height;
  }

  function caption(step) {
    const lift = lifts[step - 1];
    if (!lift) {
      return [`${size} cards lie in order, with 1 on top.`];
    }
    const packet =
      lift.pile === size
        ? `2^${lift.k} = ${lift.packet} cards of the deck`
        : `${lift.packet} of the ${lift.pile} cards just lifted`;
    return [`Shuffle ${lift.shuffle}, K = ${lift.k}: lift the bottom ${packet} to the top.`];
  }

  function show(step) {
    // One step back, the packet that moves is the one that returns to the bottom of its pile.
    const isUndo = step === shownStep - 1;
    const movingStep = isUndo ? shownStep : step;
    const { packet, pile } = lifts[movingStep - 1] ?? { packet: 0 };
    const moving = new Set(decks[movingStep].slice(0, packet));
    decks[step].forEach((card, position) => {
      const { style, classList } = cards[card - 1];
      style.transform = `translate(calc(${position % columns} * var(--width)), calc(${Math.floor(position / columns)} * var(--height)))`;
      style.zIndex = moving.has(card) ? 1 : 0;
      classList.toggle("lifted", position < (lifts[step - 1]?.packet ?? 0));
    });
    moved = { first: isUndo ? pile - packet : 0, count: Math.max(1, packet) };
    shownStep = step;
  }

  // The cards may still be sliding, so the area comes from their positions in the deck.
  function changedArea() {
    const { top } = stage.getBoundingClientRect();
    const essential = {
      top: top + Math.floor(moved.first / columns) * rowHeight,
      bottom: top + Math.ceil((moved.first + moved.count) / columns) * rowHeight,
    };
    return { essential, wider: areaOf(stage) };
  }

  return {
    title: `Shuffles: ${size} cards`,
    historyTitle: "Lifts so far",
    history: lifts.map((lift) => `${lift.packet} of ${lift.pile}`),
    conclusion: reading.join(" "),
    arrange,
    caption,
    show,
    changedArea,
  };
}
