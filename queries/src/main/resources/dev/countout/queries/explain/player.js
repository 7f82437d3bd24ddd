// Steps through a stage with the buttons, the slider, the keyboard and the address.
// Step 0 is the start of the game. circle.js and deck.js each define createStage.
// A stage's arrange(room) returns whether the game fits that room well.

const MILLIS_PER_STEP = 1100;
const ROOM_ON_PAPER = { width: 640, height: 600 }; // Fits both A4 and Letter.

const game = JSON.parse(byId("game").textContent);
const stage = createStage(game, byId("stage"));
const lastStep = stage.history.length;
let step = 0;
let timer = null;
let changeWasInView = false; // Kept up to date, because a resize has already moved things when it is reported.

function historyEntry(text, index) {
  const remark = index === lastStep - 1 && stage.lastRemark ? [html("em", {}, stage.lastRemark)] : [];
  return html("li", {}, html("span", { class: "turn" }, ordinal(index + 1)), html("bdi", {}, text), ...remark);
}

// Returns the pieces of a text, in which a formula such as K = 1 cannot be broken across lines.
function withWholeFormulas(...parts) {
  const split = (text) => text.split(/(K = \d+)/).map((piece, index) => (index % 2 ? html("span", { class: "unbroken" }, piece) : piece)).filter(Boolean);
  return parts.flatMap((part) => (typeof part === "string" ? split(part) : part));
}

function show() {
  stage.show(step);
  byId("sentence").replaceChildren(...withWholeFormulas(...stage.caption(step)));
  byId("detail").textContent = step === lastStep ? stage.conclusion : "";
  byId("history").replaceChildren(...stage.history.slice(0, step).map(historyEntry));
  byId("history").scrollTop = byId("history").scrollHeight;
  byId("history-title").classList.toggle("scrolls", byId("history").scrollTop > 0);
  byId("slider").value = step;
  byId("position").value = `${step} / ${lastStep}`;
  byId("back").setAttribute("aria-disabled", step === 0);
  byId("next").setAttribute("aria-disabled", step === lastStep);
}

function rememberWhatIsInView() {
  changeWasInView = step > 0 && isInView(stage.changedArea().essential);
}

function goTo(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  show();
  reveal(stage.changedArea());
  rememberWhatIsInView();
  putTurnInAddress(step);
  if (step === lastStep) {
    pause();
  }
}

// Gives the caption the height of the longest one, so that nothing below it moves between steps.
function reserveCaptionHeight() {
  const sentence = byId("sentence");
  sentence.style.minHeight = "";
  const heights = Array.from({ length: lastStep + 1 }, (_, each) => {
    sentence.replaceChildren(...withWholeFormulas(...stage.caption(each)));
    return sentence.getBoundingClientRect().height;
  });
  sentence.style.minHeight = `${Math.ceil(Math.max(...heights))}px`;
}

// Fits the stage to the window. What the last step changed stays in view, if it was in view.
function layOut() {
  const scrolled = scrollY; // The page is shorter for a moment, which would lose the place.
  reserveCaptionHeight();
  if (!stage.arrange(roomBelowTheRule())) {
    stage.arrange(roomOnScreen());
  }
  show();
  scrollTo(scrollX, scrolled);
  if (changeWasInView) {
    reveal(stage.changedArea());
  }
  rememberWhatIsInView();
}

// Runs an action unless the page is being printed, when it has the paper's layout.
const onScreen = (action) => () => matchMedia("print").matches || action();

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null) {
    pause();
    return;
  }
  timer = setInterval(() => goTo(step + 1), MILLIS_PER_STEP);
  byId("play").textContent = "Pause";
  goTo(step === lastStep ? 0 : step + 1);
}

function jumpTo(wanted) {
  pause();
  goTo(wanted);
}

function followAddress() {
  if (turnInAddress() !== step) {
    jumpTo(turnInAddress());
  }
}

byId("back").addEventListener("click", () => jumpTo(step - 1));
byId("next").addEventListener("click", () => jumpTo(step + 1));
byId("play").addEventListener("click", playOrPause);
byId("slider").addEventListener("input", (event) => jumpTo(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep }[event.key];
  if (wanted !== undefined) {
    event.preventDefault();
    jumpTo(wanted);
  } else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
    event.preventDefault();
    playOrPause();
  }
});
addEventListener("hashchange", followAddress);
addEventListener("scroll", onScreen(rememberWhatIsInView));
addEventListener("resize", onScreen(layOut));
addEventListener("afterprint", layOut);
addEventListener("beforeprint", () => {
  stage.arrange(ROOM_ON_PAPER);
  show();
});

history.scrollRestoration = "manual";
document.body.style.setProperty("--width-on-paper", `${ROOM_ON_PAPER.width}px`);
document.title = game.problem || stage.title;
byId("title").textContent = stage.title;
byId("problem").textContent = game.problem;
byId("question").append(...withWholeFormulas(game.question));
byId("rule").append(...withWholeFormulas(game.rule));
byId("history-title").textContent = stage.historyTitle;
byId("slider").max = lastStep;
layOut();
followAddress();
