// A lesson is a session, so that it runs on the real table. It has no socket, and stores no game.

import { Emitter } from "../emitter.js";
import { Game } from "../rules.js";
import { Session } from "../session/session.js";
import { Shelf } from "../shelf.js";

export class LessonSession extends Session {
  constructor() {
    const noSocket = Object.assign(new Emitter(), { state: "online", now: Date.now });
    super(/** @type {any} */ (noSocket), new Shelf("lesson"));
  }

  get unsaved() {
    return 0;
  }

  /** Puts a position on the table. @param {import("../rules.js").Position} position */
  setOut(position) {
    this.game = new Game([position]);
    this.emit("game");
    this.emit("change");
  }

  /** @param {import("../rules.js").Move} move */
  play(move) {
    const { game } = this;
    if (!game) return;
    this.game = game.play(move);
    this.emit("move", move, game.position);
    this.emit("change");
  }
}
