// The first lesson, which allows only each step's moves. It needs no server.

import { gettext } from "../language.js";
import { IllegalMove } from "../rules.js";
import { LessonSession } from "./session.js";
import { AFTER_SLIP, CHOICE, openingPosition, SLIP, STEPS } from "./steps.js";

export class Lesson extends LessonSession {
  /** How many steps are done. */ done = 0;
  #hasSlipped = false;

  /** Returns the current step, or undefined at the end. */
  get step() {
    return this.#hasSlipped ? AFTER_SLIP : STEPS.at(this.done);
  }

  begin() {
    this.setOut(openingPosition());
  }

  /** @param {import("../rules.js").Move} move */
  play(move) {
    const { step } = this;
    if (!step) return;
    const isSlip = this.done === CHOICE && move === SLIP;
    if (!isSlip && !step.moves.includes(move))
      throw new IllegalMove(gettext("Not yet: follow this step first."));
    if (!isSlip && !this.#hasSlipped) this.done += 1;
    this.#hasSlipped = isSlip;
    super.play(move);
  }
}
