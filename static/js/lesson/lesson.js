// The lesson as a session, so that it runs on the real table. It needs no server, and stores no game.

import { Emitter } from "../emitter.js";
import { gettext } from "../language.js";
import { Game, IllegalMove } from "../rules.js";
import { Session } from "../session/session.js";
import { Shelf } from "../shelf.js";
import { AFTER_SLIP, CHOICE, openingPosition, SLIP, STEPS } from "./steps.js";

export class Lesson extends Session {
  /** How many steps are done. */ done = 0;
  #hasSlipped = false;

  constructor() {
    const noSocket = Object.assign(new Emitter(), { state: "online", now: Date.now });
    super(/** @type {any} */ (noSocket), new Shelf("lesson"));
  }

  /** Returns the current step, or undefined at the end. */
  get step() {
    return this.#hasSlipped ? AFTER_SLIP : STEPS.at(this.done);
  }

  get unsaved() {
    return 0;
  }

  begin() {
    this.game = new Game([openingPosition()]);
    this.emit("game");
    this.emit("change");
  }

  /** @param {import("../rules.js").Move} move */
  play(move) {
    const { game, step } = this;
    if (!game || !step) return;
    const isSlip = this.done === CHOICE && move === SLIP;
    if (!isSlip && !step.moves.includes(move))
      throw new IllegalMove(gettext("Not yet: follow this step first."));
    if (!isSlip && !this.#hasSlipped) this.done += 1;
    [this.game, this.#hasSlipped] = [game.play(move), isSlip];
    this.emit("move", move, game.position);
    this.emit("change");
  }
}
