import "../site.js";
import { find } from "../dom.js";
import { Room } from "../room/room.js";

new Room(find(document, ".room"), JSON.parse(find(document, "#room-page").textContent ?? ""));
