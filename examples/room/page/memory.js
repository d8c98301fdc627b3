// What this browser remembers: settings, and the token of each seat that it holds.

/** @import { Text } from "./protocol.js" */
/** @typedef {{ room: string, token: string, title?: Text }} HeldSeat */

const MOST_SEATS = 50;

/** @param {string} key */
export function recall(key) {
  return localStorage.getItem(`paizhuo.${key}`);
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  localStorage.setItem(`paizhuo.${key}`, value);
}

/** @returns {HeldSeat[]} The newest first. */
export function heldSeats() {
  return JSON.parse(recall("seats") ?? "[]");
}

/** @param {string} room */
export function heldSeat(room) {
  return heldSeats().find((seat) => seat.room === room);
}

/** @param {HeldSeat} seat */
export function holdSeat(seat) {
  const others = heldSeats().filter(({ room }) => room !== seat.room);
  remember("seats", JSON.stringify([seat, ...others].slice(0, MOST_SEATS)));
}

/** @param {string} room */
export function dropSeat(room) {
  remember("seats", JSON.stringify(heldSeats().filter((seat) => seat.room !== room)));
}
