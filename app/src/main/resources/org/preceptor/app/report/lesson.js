"use strict";
const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
const timeline = /** @type {HTMLElement} */ (document.getElementById("timeline"));
const playhead = /** @type {HTMLElement} */ (document.getElementById("playhead"));
const seconds = Number(timeline.dataset.length);

function showTime() {
  const now = Math.min(video.currentTime, seconds - 0.001);
  playhead.style.left = (100 * now) / seconds + "%";
  for (const stretch of all("[data-end]")) {
    stretch.classList.toggle("now", now >= Number(stretch.dataset.start) && now < Number(stretch.dataset.end));
  }
}

video.addEventListener("timeupdate", showTime);
timeline.addEventListener("click", (click) => {
  const box = timeline.getBoundingClientRect();
  video.currentTime = (seconds * (click.clientX - box.left)) / box.width;
});
for (const button of all("button[data-start]")) {
  // A millisecond in, since a browser may round a boundary down to the frame before it.
  button.addEventListener("click", () => (video.currentTime = Number(button.dataset.start) + 0.001));
}

const questions = all(".question");
/** Questions up to this time are not asked until the video has been moved back. */
let passed = -1;

/** @param {HTMLElement | undefined} question */
function show(question) {
  for (const each of questions) {
    each.hidden = each !== question;
    each.querySelector("details")?.removeAttribute("open");
  }
  document.body.classList.toggle("asking", question !== undefined);
}

/** @param {HTMLElement | undefined} question */
function ask(question) {
  if (question) {
    video.pause();
    passed = video.currentTime = Number(question.dataset.time);
    if (document.fullscreenElement) {
      document.exitFullscreen();
    }
    show(question);
    question.querySelector("summary")?.focus();
  }
}

function askIfDue() {
  if (!video.seeking) {
    ask(questions.find((each) => Number(each.dataset.time) > passed && Number(each.dataset.time) <= video.currentTime));
  }
}

// "timeupdate" alone comes several frames late.
function watch() {
  askIfDue();
  if (!video.paused) {
    requestAnimationFrame(watch);
  }
}

video.addEventListener("timeupdate", askIfDue);
video.addEventListener("play", () => {
  show(undefined);
  watch();
});
video.addEventListener("seeking", () => {
  const toTheQuestion = Math.abs(video.currentTime - passed) < 0.001 && document.body.classList.contains("asking");
  if (!toTheQuestion) {
    passed = video.currentTime;
    show(undefined);
  }
});
all(".ask").forEach((button, index) => button.addEventListener("click", () => ask(questions[index])));
all(".resume").forEach((button) => button.addEventListener("click", () => video.play()));
showTime();
