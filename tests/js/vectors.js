import { readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

export const DEALS = read(new URL("../vectors/deals.json", import.meta.url));
export const GAMES = read(new URL("../vectors/games.json", import.meta.url));

// Only the server shuffles, so test_node.py hands over the engine's cards.
const SHUFFLES = JSON.parse(process.env.SHUFFLES);

export const cardsOfDeal = (deal) => SHUFFLES[deal];

const { deal, moves } = GAMES.find((game) => game.status === "won");
export const WINNING = { deal, cards: cardsOfDeal(deal), line: moves.split(" ") };
