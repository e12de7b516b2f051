// The 52 cards: one element each, moved by transform. They are only a picture; input goes to the targets.

import { find, make, setAttribute, wantsMotion } from "../dom.js";
import { PLACES, PYRAMID_SIZE, ROWS } from "../rules.js";
import { betweenTaps } from "../taps.js";
import { faceOf } from "./art.js";
import { transformTo } from "./layout.js";
import { dealFrom, flip, pairOff, settle, shake, slide, spiralOut, wreath } from "./motion.js";

/** @import { Card, Position } from "../rules.js" */
/** @import { Look } from "./board.js" */
/** @import { Layout, Spot } from "./layout.js" */
/**
 * @typedef {object} Pose
 * @property {"down" | "covered" | "free" | "selected" | "gone" | "won"} state
 * @property {Spot} spot
 * @property {number} layer
 * @property {boolean} [stacked] On other cards of a pile, where its shadow would only darken theirs.
 * @property {boolean} [buried] Hidden by the cards on top of it.
 */

const DECK_SIZE = 52;
const DISCARDS_SHOWN = 4;
const LAYERS = { pyramid: 1, stock: 10, waste: 40, discard: 70, lifted: 130 };

export class Cards {
  #stage;
  #elements = Array.from({ length: DECK_SIZE }, () =>
    make("div", "board-card", make("i", "board-face"), make("i", "board-coat")),
  );
  /** @type {Card[]} */ #faces = [];
  /** @type {Look | null} */ #look = null;
  /** @type {Pose[]} */ #poses = [];
  /** @type {number[]} Indexes into the deal, in the order in which they left. */ #discards = [];

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {Position | null} position Null for a deal that is still face down.
   * @param {Layout} layout
   * @param {{look: Look, selected: Card | null, celebrating: boolean, animate: boolean}} view
   */
  draw(position, layout, { look, selected, celebrating, animate }) {
    const before = this.#poses;
    const faces = position?.cards ?? [];
    const revealing = before.length > 0 && !this.#faces.length && faces.length > 0;
    const newDeal = !before.length || faces.join() !== this.#faces.join();
    const repaint = newDeal || look !== this.#look;
    if (!before.length) this.#stage.append(make("div", "board-deck", ...this.#elements));
    if (newDeal) this.#discards = [];
    if (repaint) this.#paint(faces, look);

    const poses = celebrating ? this.#wreathPoses(layout) : this.#playPoses(position, layout, selected);
    const changed = [...poses.keys()].filter((index) => repaint || differs(before[index], poses[index]));
    this.#poses = poses;
    const moving = animate && wantsMotion();
    const dealing = !celebrating && (newDeal || before[0].state === "won");
    if (moving && !celebrating && !dealing) {
      const seen = changed.filter((index) => isSeenToChange(before[index], poses[index]));
      const unseen = changed.filter((index) => !seen.includes(index));
      this.#travel(seen, before, layout);
      betweenTaps(() => this.#travel(unseen, before, layout));
      return;
    }
    for (const index of changed) this.#pose(index);
    if (!moving) return;
    if (dealing) this.#deal(layout, revealing);
    else if (before[0]?.state !== "won") spiralOut(this.#elements, layout, this.#stage);
  }

  /** Finishes every animation. While anything moves, the browser shows the next tap a frame later. */
  land() {
    for (const animation of this.#stage.getAnimations({ subtree: true })) animation.finish();
  }

  /** Holds a card under the pointer until the next `draw`. @param {Card} card @param {Spot} spot */
  carry(card, spot) {
    const index = this.#faces.indexOf(card);
    this.#poses[index] = { state: "selected", spot, layer: LAYERS.lifted + 1 };
    this.#pose(index);
  }

  /** @param {Card} card */
  shake(card) {
    const index = this.#faces.indexOf(card);
    if (wantsMotion()) shake(this.#elements[index], this.#poses[index].spot);
  }

  /** @param {Card[]} faces @param {Look} look */
  #paint(faces, look) {
    this.#faces = faces;
    this.#look = look;
    for (const [index, element] of this.#elements.entries()) {
      setAttribute(element, "data-face", faces[index] ?? null);
      find(element, ".board-face").style.backgroundImage = faces[index] ? faceOf(faces[index], look) : "";
    }
  }

  /** @param {number} index */
  #pose(index) {
    const element = this.#elements[index];
    const { state, spot, layer, stacked = false, buried = false } = this.#poses[index];
    settle(element);
    element.style.transform = transformTo(spot);
    element.style.zIndex = String(layer);
    setAttribute(element, "data-state", state);
    setAttribute(element, "data-stacked", stacked);
    setAttribute(element, "data-buried", buried);
  }

  /** @param {Layout} layout @param {boolean} inPlace Whether the cards already lie there, face down. */
  #deal(layout, inPlace) {
    for (const [place, { row }] of PLACES.entries()) {
      const { state, spot } = this.#poses[place];
      if (state === "gone") continue;
      if (inPlace) flip(this.#elements[place], spot, spot, (ROWS - row) * 50);
      else dealFrom(this.#elements[place], layout.stock, spot, place);
    }
  }

  /** @param {number[]} indexes @param {Pose[]} before @param {Layout} layout */
  #travel(indexes, before, layout) {
    const paths = indexes.map((index) => ({
      card: this.#elements[index],
      from: before[index],
      to: this.#poses[index],
    }));
    for (const index of indexes) this.#pose(index);
    const leaving = paths.filter(({ from, to }) => from.state !== "gone" && to.state === "gone");
    const pair = leaving.length <= 2 ? leaving : [];
    if (pair.length) pairOff(pair, layout, this.#stage);
    for (const { card, from, to } of paths.filter((path) => !pair.includes(path))) {
      // Nobody would see a buried card move, and a selection should feel instant.
      if ((from.buried && to.buried) || to.state === "selected") continue;
      if ((from.state === "down") !== (to.state === "down")) flip(card, from.spot, to.spot);
      else if (moved(from.spot, to.spot)) slide(card, from.spot, to.spot);
    }
  }

  /** @param {Layout} layout @returns {Pose[]} */
  #wreathPoses(layout) {
    return this.#elements.map((_, index) => ({
      state: "won",
      spot: wreath(layout, index / DECK_SIZE),
      layer: index + 1,
    }));
  }

  /** @param {Position | null} position @param {Layout} layout @param {Card | null} selected */
  #playPoses(position, layout, selected) {
    /** @type {Pose[]} */
    const poses = [];
    /** @param {Card} card */
    const indexOf = (card) => this.#faces.indexOf(card);
    /** Returns how many pixels a card is raised at this height in a pile. @param {number} height */
    const rise = (height) => Math.round((height * layout.cardWidth) / 400);
    /** @param {number[]} pile @param {"stock" | "waste"} name @param {Pose["state"]} state */
    const stack = (pile, name, state) =>
      pile.forEach((index, height) => {
        const spot = { ...layout[name], y: layout[name].y - rise(height) };
        const showsEdge = !height || rise(height) !== rise(height - 1);
        const buried = !showsEdge && height < pile.length - 2;
        poses[index] = { state, spot, layer: LAYERS[name] + height, stacked: height > 0, buried };
      });

    layout.places.forEach((spot, place) => {
      if (position && !position.holds(place)) return;
      const state = !position ? "down" : position.isFree(place) ? "free" : "covered";
      poses[place] = { state, spot, layer: LAYERS.pyramid + PLACES[place].row };
    });
    const stock = position?.stock.map(indexOf) ?? [...this.#elements.keys()].slice(PYRAMID_SIZE);
    stack(stock.toReversed(), "stock", "down");
    stack(position?.waste.map(indexOf) ?? [], "waste", "free");

    const gone = [...this.#elements.keys()].filter((index) => !poses[index]);
    this.#discards = [...new Set([...this.#discards.filter((index) => !poses[index]), ...gone])];
    this.#discards.forEach((index, height, pile) => {
      const spot = { ...layout.discard, degrees: ((index * 7) % 23) - 11 };
      const buried = height > 0 && height < pile.length - DISCARDS_SHOWN;
      poses[index] = { state: "gone", spot, layer: LAYERS.discard + height, stacked: height > 0, buried };
    });

    if (selected) {
      const { spot } = poses[indexOf(selected)];
      const lifted = { ...spot, y: spot.y - layout.cardWidth * 0.09, scale: spot.scale * 1.06 };
      poses[indexOf(selected)] = { state: "selected", spot: lifted, layer: LAYERS.lifted };
    }
    return poses;
  }
}

/** @param {Spot} from @param {Spot} to */
const moved = (from, to) =>
  from.x !== to.x || from.y !== to.y || from.scale !== to.scale || from.degrees !== to.degrees;

/** @param {Pose} before @param {Pose} after */
const differs = (before, after) =>
  before.state !== after.state ||
  before.layer !== after.layer ||
  before.buried !== after.buried ||
  moved(before.spot, after.spot);

/**
 * Says whether a card's change is visible. What happens below the top of a pile can be drawn a frame late.
 * @param {Pose} before @param {Pose} after
 */
const isSeenToChange = (before, after) =>
  !before.buried && differs(before, { ...after, buried: before.buried });
