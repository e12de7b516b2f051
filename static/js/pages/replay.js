import "../site.js";
import { Board } from "../board/board.js";
import { moveName } from "../board/words.js";
import { find, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { Playback } from "../replay/playback.js";
import { cardsOf, Game } from "../rules.js";
import { loadOptions } from "../storage.js";

/** @type {{cards: string[], passes: number, entries: [move: string, ms: number][]}} */
const { cards, passes, entries } = JSON.parse(find(document, "#recording").textContent ?? "");
const moves = entries.map(([move]) => move);
const playback = new Playback(entries.map(([, ms]) => ms));

let game = Game.fromCards(cards, passes);
const positions = [game.position];
for (const move of moves) {
  game = game.play(move);
  positions.push(game.position);
}

const board = new Board(find(document, "[data-board]"), { label: "The recorded game", look: loadOptions() });
/** @type {HTMLInputElement} */ const scrubber = find(document, "[data-scrub]");
/** @type {HTMLSelectElement} */ const speed = find(document, "[data-speed]");
const PARTS = ["play", "clock", "place", "move", 'step="-1"', 'step="1"'];
const [playButton, clock, count, lastMove, back, forward] = PARTS.map((name) =>
  find(document, `[data-${name}]`),
);

let shown = -1;
/** The pending animation frame, or 0 while paused. */
let frame = 0;

function draw() {
  const { step, length } = playback;
  setText(clock, formatTime(playback.ms));
  setText(playButton, frame ? "Pause" : playback.isAtEnd && length ? "Play again" : "Play");
  // A screen reader hears each step that its user takes, but not a whole game going by.
  setAttribute(lastMove, "aria-live", frame ? "off" : "polite");
  if (step === shown) return;

  board.show(positions[step], { animate: shown >= 0 });
  if (!positions[step].left) board.celebrate();
  else if (!playback.isAtEnd && cardsOf(moves[step]).length) board.mark({ next: moves[step] });
  shown = step;
  scrubber.valueAsNumber = step;
  scrubber.ariaValueText = `Move ${step} of ${length}, ${positions[step].left} cards left`;
  setText(count, `Move ${step} of ${length} · pass ${positions[step].passNumber}`);
  setText(lastMove, step ? moveName(moves[step - 1]) : length ? "The deal" : "No move was made");
  back.ariaDisabled = String(step === 0);
  forward.ariaDisabled = String(playback.isAtEnd);
}

/** @param {number} since */
function playOn(since) {
  frame = requestAnimationFrame((now) => {
    // A hidden tab gets no frames, and should not come back to the end of the game.
    playback.advance(Math.min(Math.max(0, now - since), 250) * Number(speed.value));
    if (playback.isAtEnd) frame = 0;
    else playOn(now);
    draw();
  });
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
}

function togglePlay() {
  if (frame) pause();
  else {
    if (playback.isAtEnd) playback.seek(0);
    playOn(performance.now());
  }
  draw();
}

/** @param {number} step */
function goTo(step) {
  pause();
  playback.seek(step);
  draw();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => goTo(playback.step - 1),
  ArrowRight: () => goTo(playback.step + 1),
};

playButton.addEventListener("click", togglePlay);
back.addEventListener("click", KEYS.ArrowLeft);
forward.addEventListener("click", KEYS.ArrowRight);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const keptBy = event.key === " " ? "button, select" : "input, select";
  const isTaken = event.target instanceof Element && event.target.matches(keptBy);
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
draw();
