"use strict";

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(selector)));
}

/** @param {HTMLElement} piece */
function takeBytes(piece) {
  const text = atob(piece.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  piece.remove();
  return new Blob([bytes]);
}

for (const player of /** @type {HTMLVideoElement[]} */ (all("video"))) {
  const pieces = all(`.piece[data-of="${player.dataset.video}"]`).map(takeBytes);
  player.src = URL.createObjectURL(new Blob(pieces, { type: "video/mp4" }));
}
