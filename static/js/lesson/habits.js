// The second lesson: positions from real deals, in each of which one pair is safe.

import { faceText } from "../board/small-cards.js";
import { formatList } from "../format.js";
import { gettext } from "../language.js";
import { cardsOf, cardValue, Game, IllegalMove } from "../rules.js";
import { isCount, read, write } from "../storage.js";
import { LessonSession } from "./session.js";

/** @import { Marks } from "../board/targets.js" */
/** @import { Card, Move, Position } from "../rules.js" */
/** @import { Why } from "../solo/advice.js" */
/**
 * @typedef {object} Drill What game/views/play/lessons.py sends.
 * @property {number} deal
 * @property {Card[]} cards
 * @property {Move[]} line
 * @property {"count_partners" | "free_the_most"} habit
 * @property {Move} safe
 * @property {Why[]} losing
 */

export class HabitsLesson extends LessonSession {
  /** That of the next position. It rises after a right first answer, and falls after a wrong one. */ level;
  isSolved = false;
  #levels;
  /** @type {Drill | null} */ #drill = null;
  /** @type {Why[]} The wrong answers so far. */ #tried = [];

  /** @param {number} levels */
  constructor(levels) {
    super();
    this.#levels = levels;
    const { level } = read("habits");
    this.level = 1;
    this.#changeLevel(isCount(level) ? level - 1 : 0);
  }

  /** @param {Drill} drill */
  begin(drill) {
    [this.#drill, this.#tried, this.isSolved] = [drill, [], false];
    this.setOut(Game.fromCards(drill.cards).replay(drill.line).position);
  }

  /** @param {Move} move */
  play(move) {
    const [drill, game] = [this.#drill, this.game];
    if (!drill || !game) return;
    if (move === "undo" || move === "redo") {
      if (!this.isSolved) super.play(move);
      return;
    }
    if (this.isSolved) throw new IllegalMove(gettext("Press Another for a new position."));
    if (game.canUndo) throw new IllegalMove(gettext("Undo, and try another pair."));
    const why = drill.losing.find((each) => each.move === move);
    if (!why && move !== drill.safe) throw new IllegalMove(gettext("Choose one of the pairs on offer."));
    if (!this.#tried.length) this.#changeLevel(why ? -1 : 1);
    if (why) {
      this.#tried.push(why);
      super.play(move);
      return;
    }
    // The safe pair stays on the table, since the reason against the other pair may name its cards.
    this.isSolved = true;
    this.setOut(game.position);
  }

  /** Returns what to say and mark at this point. @returns {{text: string, marks: Marks}} */
  get remark() {
    const [drill, game] = [this.#drill, this.game];
    if (!drill || !game) return { text: "", marks: {} };
    const why = this.#tried.at(-1) ?? drill.losing[0];
    if (this.isSolved)
      return {
        text: `${praise(drill, why)} ${why.message}`,
        marks: { reason: why.cards, played: why.move, better: drill.safe },
      };
    if (game.canUndo)
      return {
        text: `${why.message} ${gettext("Undo, and try another pair.")}`,
        marks: { reason: why.cards },
      };
    return { text: question(drill, game.position), marks: {} };
  }

  /** @param {number} by */
  #changeLevel(by) {
    this.level = Math.min(Math.max(this.level + by, 1), this.#levels);
    write("habits", { level: this.level });
  }
}

/** @param {Drill} drill @param {Position} position */
function question({ habit, safe, losing }, position) {
  if (habit === "free_the_most") return gettext("Which pair is safe? Take the card that covers the most.");
  // The player has not seen this game's earlier pairs go, and so cannot count without being told.
  const values = [safe, ...losing.map(({ move }) => String(move))].flatMap(cardsOf).map(cardValue);
  const hidden = position.talon.filter(
    (card) => values.includes(cardValue(card)) && !position.freeCards.includes(card),
  );
  const partners = hidden.length
    ? gettext("Partners hidden in the stock or the waste: %(cards)s.", {
        cards: formatList(hidden.toSorted().map(faceText)),
      })
    : gettext("No partner is hidden in the stock or the waste.");
  return `${gettext("Which pair is safe? Count a card’s partners before you spend one.")} ${partners}`;
}

/** @param {Drill} drill @param {Why} why */
function praise({ habit, safe }, { move }) {
  const [first, second] = cardsOf(safe).map(faceText);
  if (habit === "count_partners")
    return gettext("Right: %(first)s with %(second)s is safe.", { first, second });
  /** Names the card of one pair that the other does not share. @param {Move} pair @param {Move} other */
  const own = (pair, other) => faceText(String(cardsOf(pair).find((card) => !other.includes(card))));
  return gettext("Right: %(card)s covers more cards than %(other)s.", {
    card: own(safe, String(move)),
    other: own(String(move), safe),
  });
}
