// The socket: requests with their answers, and coming back after it drops.

/** @import { Answer, State } from "./protocol.js" */

const PING_MS = 10_000;
const LONGEST_RETRY_MS = 5_000;

/** @type {Answer} */
const OFFLINE = { refused: { code: "offline", text: { en: "there is no connection to the server", zh: "没有连上服务器" } } };

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #nextId = 0;
  #failures = 0;
  #heard = true;
  #retry = 0;
  #pings = setInterval(() => this.#ping(), PING_MS);
  #listener;

  /** @param {{ opened: () => void, dropped: () => void, state?: (state: State) => void }} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#open();
  }

  /**
   * @param {unknown} ask
   * @returns {Promise<Answer>}
   */
  ask(ask) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = this.#nextId++;
    this.#socket.send(JSON.stringify({ id, ask }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  close() {
    clearInterval(this.#pings);
    clearTimeout(this.#retry);
    this.#abandon();
  }

  #open() {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#heard = true;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heard = true;
      if (message.state) {
        this.#failures = 0;
        this.#listener.state?.(message.state);
      }
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    };
  }

  /** A phone that changes networks leaves a socket that looks open, so silence counts as a drop. */
  #ping() {
    if (!this.#socket) return;
    if (!this.#heard) return this.#drop();
    this.#heard = false;
    this.ask("ping");
  }

  #drop() {
    this.#abandon();
    this.#retry = setTimeout(() => this.#open(), Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++));
    this.#listener.dropped();
  }

  #abandon() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }
}
