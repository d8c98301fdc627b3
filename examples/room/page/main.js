// Shows the room that the address names, or else the lobby.

import { Lobby } from "./lobby.js";
import { Room } from "./room.js";
import { markLanguage } from "./words.js";

markLanguage();
const id = new URLSearchParams(location.search).get("room");
const screen = id ? new Room(id) : new Lobby(await (await fetch("menu.json")).json());
document.getElementById("screen")?.replaceWith(screen.element);
