import assert from "node:assert/strict";
import { test } from "node:test";
import { actionOf } from "../../static/js/table/keys.js";

test("a key is read by its letter where that is Latin, and otherwise by its position", () => {
  const presses = [
    ["г", "KeyU", "undo"], // Russian
    ["z", "KeyY", "undo"], // German
    ["y", "KeyZ", null],
    [";", "KeyZ", null], // Dvorak
    ["ु", "KeyH", "hint"], // A Devanagari vowel sign
    ["R", "KeyR", "redo"],
    ["F1", "F1", null],
  ];
  for (const [key, code, action] of presses) assert.equal(actionOf({ key, code }), action, key);
});

test("letter keys can be switched off, and Space still turns", () => {
  assert.deepEqual([actionOf({ key: "u" }, false), actionOf({ key: " " }, false)], [null, "turn"]);
});
