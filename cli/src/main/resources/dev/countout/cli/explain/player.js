// Steps through a stage: buttons, the slider and the keyboard. Step 0 is before the first turn.

const MILLIS_PER_STEP = 1100;

const stage = createStage(JSON.parse(byId("game").textContent), byId("stage"));
const lastStep = stage.history.length;
let step = 0;
let timer = null;

function goTo(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  const { sentence, detail } = stage.show(step);
  byId("sentence").replaceChildren(...sentence);
  byId("detail").replaceChildren(...detail);
  const history = byId("history");
  history.replaceChildren(
    ...stage.history.slice(0, step).map((entry, i) => html("li", { value: i + 1 }, html("bdi", {}, entry))));
  history.scrollTop = history.scrollHeight;
  byId("slider").value = step;
  byId("position").value = `${step} / ${lastStep}`;
  byId("back").setAttribute("aria-disabled", step === 0);
  byId("next").setAttribute("aria-disabled", step === lastStep);
  if (step === lastStep) {
    pause();
  }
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
  } else if (event.key === " " && event.target.tagName !== "BUTTON") {
    event.preventDefault();
    playOrPause();
  }
});

document.title = stage.title;
byId("title").textContent = stage.title;
byId("history-title").textContent = stage.historyTitle;
byId("legend").textContent = stage.legend;
byId("slider").max = lastStep;
goTo(0);
