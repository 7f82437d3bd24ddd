// Steps through a stage: buttons, the slider, the keyboard and the address. Step 0 is the start.

const MILLIS_PER_STEP = 1100;
const MIN_HEIGHT = 320;
const MARGIN = 16;
const PAPER = { width: 640, height: 440, mostHeight: 640 }; // Fits both A4 and Letter.

const stage = createStage(JSON.parse(byId("game").textContent), byId("stage"));
const lastStep = stage.history.length;
let step = 0;
let timer = null;

function entry(text, index) {
  const remark = index === lastStep - 1 && stage.lastEntry ? [html("em", {}, ` ${stage.lastEntry}`)] : [];
  return html("li", { value: index + 1 }, html("bdi", {}, text), ...remark);
}

// Shows the step, and returns the element that it is about, if there is one.
function show() {
  const { sentence, detail, focus } = stage.show(step);
  byId("sentence").replaceChildren(...sentence);
  byId("detail").textContent = detail;
  byId("history-title").textContent = `${stage.historyTitle}: ${step} of ${lastStep}`;
  byId("history").replaceChildren(...stage.history.slice(0, step).map(entry));
  byId("slider").value = step;
  byId("position").value = `${step} / ${lastStep}`;
  byId("back").setAttribute("aria-disabled", step === 0);
  byId("next").setAttribute("aria-disabled", step === lastStep);
  return focus;
}

function goTo(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  const focus = show();
  document.documentElement.style.scrollPaddingTop = `${byId("bar").offsetHeight + MARGIN}px`;
  focus?.scrollIntoView({ block: "nearest" });
  location.replace(`#turn=${step}`);
  if (step === lastStep) {
    pause();
  }
}

function fitScreen() {
  const frame = byId("frame");
  const mostHeight = innerHeight - byId("bar").offsetHeight - MARGIN;
  const unscrolled = mostHeight - document.querySelector("header").offsetHeight - MARGIN;
  stage.arrange({ width: frame.clientWidth, height: unscrolled < MIN_HEIGHT ? mostHeight : unscrolled, mostHeight });
  show();
}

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
  const wanted = Number(/^#turn=(\d+)$/.exec(location.hash)?.[1] ?? 0);
  if (wanted !== step) {
    jumpTo(wanted);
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
  } else if (event.key === " ") {
    event.preventDefault();
    playOrPause();
  }
});
// A button that has the focus would take the release of the space bar for a click.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
addEventListener("hashchange", followAddress);
addEventListener("resize", () => matchMedia("print").matches || fitScreen());
addEventListener("afterprint", fitScreen);
addEventListener("beforeprint", () => {
  stage.arrange(PAPER);
  show();
});

document.title = stage.title;
byId("title").textContent = stage.title;
byId("rule").textContent = stage.rule;
byId("slider").max = lastStep;
fitScreen();
followAddress();
