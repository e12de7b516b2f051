import { Emitter } from "../../static/js/emitter.js";
import { WINNING } from "./vectors.js";

const { deal, cards } = WINNING;

export class FakeSocket extends Emitter {
  state = "online";
  sent = [];
  now = () => 1_000_000;
  send = (message) => this.sent.push(message) > 0;

  /** What has been sent since the last look. */
  drain() {
    return this.sent.splice(0).map(({ type, seq }) => seq ?? type);
  }

  game(changes = {}) {
    const game = { id: 1, deal, daily: null, passes: 3, cards, log: [], elapsed_ms: 0, status: "playing" };
    this.emit("game", { ...game, ...changes });
  }
}
