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
for (const button of all("button")) {
  // A millisecond in, since a browser may round a boundary down to the frame before it.
  button.addEventListener("click", () => (video.currentTime = Number(button.dataset.start) + 0.001));
}
showTime();
