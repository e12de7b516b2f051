// Keyboard shortcuts. The board has the arrows.

/** @type {Record<string, string>} */
const LETTERS = {
  u: "undo",
  z: "undo",
  r: "redo",
  h: "hint",
  n: "new",
  p: "pause",
  f: "fullscreen",
  g: "restart",
  b: "undo-pair",
  "?": "keys",
  ...Object.fromEntries([..."a23456789tjqk"].map((rank, index) => [rank, `rank ${index + 1}`])),
  0: "rank 10",
  1: "rank 1",
};

/**
 * Returns the action that a key stands for: by its letter where that is Latin, and by its position on other alphabets.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">} event
 */
export function actionOf({ key, code, ctrlKey, metaKey, altKey }, letterKeys = true) {
  if (ctrlKey || metaKey || altKey) return null;
  if (key === " ") return "turn";
  if (key === "Escape") return "escape";
  if (key === "Backspace") return "undo-pair";
  const foreign = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const letter = (foreign ? code.replace("Key", "") : key).toLowerCase();
  // A French keyboard has its digits behind Shift.
  return (letterKeys && (LETTERS[letter] ?? LETTERS[code.match(/^Digit(\d)$/)?.[1] ?? ""])) || null;
}

/**
 * @param {HTMLElement} board
 * @param {() => boolean} letterKeys
 * @param {(action: string) => boolean} act Says whether the action exists at present.
 */
export function listenToKeys(board, letterKeys, act) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const action = actionOf(event, letterKeys());
    const typing = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
    if (!action || typing || document.querySelector("dialog[open]")) return;
    // Elsewhere Space keeps its usual jobs: pressing a control, and scrolling on from below the board.
    const onBoard =
      board.contains(target) || (target === document.body && board.getBoundingClientRect().top > -100);
    if (action === "turn" && !onBoard) return;
    const held = event.repeat && action !== "undo" && action !== "redo";
    if (held || act(action)) event.preventDefault();
  });
  // Firefox presses the focused button when Space comes up, whatever happened when it went down.
  board.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}
