// The twin of game/engine/deals.py. A deal number's cards never change.

const DECK = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export const LAST_DEAL = 2 ** 32 - 1;

/**
 * Returns a deal's cards: the pyramid row by row from the apex, then the stock in drawing order.
 * @param {number} deal
 */
export function dealCards(deal) {
  const cards = [...DECK];
  let state = deal;
  for (let place = cards.length - 1; place > 0; place--) {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    const other = Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) * (place + 1)) / 2 ** 32);
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  return cards;
}
