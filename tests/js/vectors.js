import { readFileSync } from "node:fs";
import { dealCards } from "../../static/js/offline/shuffle.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

export const DEALS = read(new URL("../vectors/deals.json", import.meta.url));
export const GAMES = read(new URL("../vectors/games.json", import.meta.url));

const { deal, moves } = GAMES.find((game) => game.status === "won");
export const WINNING = { deal, cards: dealCards(deal), line: moves.split(" ") };
export const RECORDS = read(new URL("../vectors/records.json", import.meta.url));
export const PODIUMS = read(new URL("../vectors/podiums.json", import.meta.url));
