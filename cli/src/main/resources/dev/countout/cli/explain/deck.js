// The stage for shuffles. It lays out the decks of the trace that it is given, and solves nothing.

const MAX_STACKED = 12; // Up to here the deck is one pile. A larger one reads like text, in rows.
const MIN_CARD = { width: 44, height: 30 };
const MAX_CARD = { width: 200, height: 60 };

function createStage(game, stage) {
  const { decks, lifts, reading } = game;
  const size = decks[0].length;
  const cards = decks[0].map((card) => html("div", { class: "card" }, card));
  stage.append(...cards);
  let columns = 1;
  let shown = 0;

  function arrange(room) {
    const within = (side, wanted) => Math.max(MIN_CARD[side], Math.min(MAX_CARD[side], Math.floor(wanted)));
    const even = Math.ceil(Math.sqrt((size * room.width) / room.height / 1.3));
    columns = size <= MAX_STACKED ? 1 : Math.min(even, Math.floor(room.width / MIN_CARD.width));
    const rows = Math.ceil(size / columns);
    const [width, height] = [within("width", room.width / columns), within("height", room.height / rows)];
    stage.className = "deck";
    stage.style.cssText = `width: ${columns * width}px; height: ${rows * height}px; --width: ${width}px; --height: ${height}px`;
    byId("legend").textContent = `The packet just lifted is filled and underlined. The top card is first${columns > 1 ? ", and the deck reads row by row" : ""}.`;
  }

  function sentence(lift) {
    if (!lift) {
      return `${size} cards lie in order, with 1 on top.`;
    }
    const pile = lift.pile === size ? "the deck" : `the ${lift.pile} just lifted`;
    return `Shuffle ${lift.shuffle}, K = ${lift.k}: lift the bottom ${lift.packet === 1 ? "card" : `${lift.packet} cards`} of ${pile} to the top.`;
  }

  return {
    title: `Shuffles: ${size} cards`,
    rule: "A (2,K)-shuffle lifts the bottom 2^K cards to the top. Then, K times, it lifts the bottom half of the packet last lifted to the top.",
    historyTitle: "Lifts",
    history: lifts.map((lift) => `${lift.packet} of ${lift.pile}`),
    arrange,
    show(step) {
      const lift = lifts[step - 1];
      const moving = Math.max(step, shown); // Going back, the packet that moves is the one put back.
      const packet = new Set(decks[moving].slice(0, lifts[moving - 1]?.packet ?? 0));
      decks[step].forEach((card, position) => {
        const { style, classList } = cards[card - 1];
        style.transform = `translate(calc(${position % columns} * var(--width)), calc(${Math.floor(position / columns)} * var(--height)))`;
        style.zIndex = packet.has(card) ? 1 : 0;
        classList.toggle("lifted", position < (lift?.packet ?? 0));
      });
      shown = step;
      return { sentence: [sentence(lift)], detail: step === lifts.length ? reading.join(" ") : "" };
    },
  };
}

