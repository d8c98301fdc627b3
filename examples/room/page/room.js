// A room's screen: the seats before the first deal, and then the table.

/** @import { State, Text } from "./protocol.js" */
import { Connection } from "./connection.js";
import { Controls, button } from "./controls.js";
import { el, icon, iconButton, patch } from "./dom.js";
import { Felt, avatar, isTricks, presence, seatName } from "./felt.js";
import { dropSeat, heldSeat, holdSeat, recall, remember } from "./memory.js";
import { closeSheet, linkBox, showHelp, showInvitation, showSitting } from "./sheets.js";
import { languageButton, say, tr } from "./words.js";

export class Room {
  #felt = new Felt();
  #controls = new Controls(
    (ask) => this.#connection.ask(ask),
    () => this.#offerSeats(),
  );
  #header = el("header", { class: "bar" });
  #banner = el("p", { class: "banner", role: "alert", hidden: true });
  #tools = el("div", { class: "tools" });
  #footer = el("footer", {}, this.#felt.ownPlate, this.#tools);
  #main = el("main");
  #narrator = el("p", { class: "unseen", "aria-live": "polite" });
  element = el("div", { class: "room" }, this.#header, this.#banner, this.#main, this.#narrator);
  /** @type {State | undefined} */
  #state;
  #sentAt = 0;
  #id;
  #connection = new Connection({
    opened: () => this.#enter(),
    dropped: () => this.#warn({ en: "Reconnecting… Your seat is kept.", zh: "正在重新连接…座位会为你保留。" }),
    state: (state) => this.#receive(state),
  });

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  async #enter() {
    const { refused } = await this.#connection.ask({ enter: { room: this.#id, token: heldSeat(this.#id)?.token } });
    if (refused?.code !== "no-such-room") return this.#warn(refused?.text);
    this.#connection.close();
    dropSeat(this.#id);
    closeSheet();
    const home = el("a", { href: "./", class: "button primary" }, tr("Open a new table", "开一张新牌桌"));
    this.element.replaceChildren(el("main", {}, el("section", { class: "panel gone" }, el("h1", {}, say(refused.text)), home)));
  }

  /** @param {Text | undefined} text */
  #warn(text) {
    this.#banner.hidden = !text;
    patch(this.#banner, text, () => [text && say(text)]);
  }

  /** @param {State} state */
  #receive(state) {
    const held = heldSeat(this.#id);
    if (held && !held.title) holdSeat({ ...held, title: state.title });
    this.#narrate(state);
    [this.#state, this.#sentAt] = [state, performance.now()];
    this.#draw();
  }

  /**
   * Tells a screen reader what has changed at each seat.
   * @param {State} state
   */
  #narrate(state) {
    /** @type {(of: State | undefined, index: number) => string} */
    const told = (of, index) => {
      const place = of?.scene?.places[index];
      return [place?.says, ...(place?.piles.map((pile) => pile.caption) ?? [])].flatMap((text) => (text ? say(text) : [])).join(", ");
    };
    const changed = [...state.seats.keys()].filter((index) => told(state, index) && told(state, index) !== told(this.#state, index));
    if (changed.length) this.#narrator.textContent = changed.map((index) => `${seatName(state, index)}: ${told(state, index)}`).join(". ");
  }

  #draw() {
    const state = this.#state;
    if (!state) return;
    const own = state.you === null ? undefined : state.seats[state.you];
    document.title = `${own?.to_act ? tr("● Your turn · ", "● 轮到你了 · ") : ""}${say(state.title)}`;
    this.element.className = `room ${isTricks(state) ? "tricks" : "banked"}`;
    Object.assign(this.element.dataset, { stage: state.stage, round: state.round, event: state.event });
    this.#drawHeader(state);
    if (!state.scene) return patch(this.#main, [state.seats, state.you], () => [this.#gathering(state)]);

    const counting = recall("counter") !== "off";
    patch(this.#main, "table", () => [this.#felt.element, this.#controls.element, this.#footer]);
    this.#felt.show(state, state.scene, this.#sentAt, counting);
    this.#felt.ownPlate.hidden = !own;
    this.#controls.show(state, state.scene);
    this.#drawTools(state.scene.counter.length ? counting : undefined, own && own.presence === "away");
  }

  /** @param {State} state */
  #drawHeader({ title, preset, round, watchers, stage }) {
    const details = [
      say(preset),
      stage !== "waiting" && tr(`round ${round + 1}`, `第 ${round + 1} 局`),
      watchers > 0 && tr(`${watchers} watching`, `${watchers} 人观战`),
    ];
    const stand = async () => {
      closeSheet();
      if (!(await this.#controls.request("stand")).refused) dropSeat(this.#id);
    };
    patch(this.#header, details, () => [
      el("a", { href: "./", class: "button quiet round", "aria-label": tr("All games", "返回大厅") }, icon("back")),
      el("h1", {}, say(title), el("small", {}, details.filter(Boolean).join(" · "))),
      languageButton(() => this.#draw()),
      iconButton("invite", tr("Invite friends", "邀请朋友"), showInvitation),
      iconButton("help", tr("Rules and keys", "规则与按键"), () => this.#state && showHelp(this.#state, stand)),
    ]);
  }

  /**
   * @param {boolean | undefined} counting Undefined in a game without a counter.
   * @param {boolean | undefined} away Undefined for a watcher.
   */
  #drawTools(counting, away) {
    const count = () => {
      remember("counter", recall("counter") === "off" ? "on" : "off");
      this.#draw();
    };
    const auto = button("away", tr("Autoplay", "托管"), () => this.#controls.request({ away: auto.ariaPressed !== "true" }), { class: "quiet" });
    patch(this.#tools, [away === undefined, counting === undefined], () => [
      away === undefined && el("span", {}, tr("You are watching", "观战中")),
      counting !== undefined && button("counter", tr("Counter", "记牌器"), count, { class: "quiet" }),
      away !== undefined && auto,
    ]);
    for (const tool of this.#tools.querySelectorAll("button")) tool.ariaPressed = String(tool.dataset.do === "away" ? away : counting);
  }

  /** @param {State} state */
  #gathering(state) {
    const seats = state.seats.map((seat, index) =>
      el(
        "li",
        { class: index === state.you && "you" },
        avatar(seat, index),
        el("span", {}, el("bdi", {}, seatName(state, index)), seat.name === null && el("small", {}, say(state.level))),
        index === state.you ? el("i", {}, tr("you", "你")) : presence(seat) && el("i", {}, presence(seat)),
        seat.name === null && state.you === null && button("sit", tr("Sit here", "坐这里"), () => this.#offerSeats([index]), { class: "primary" }),
      ),
    );
    const deal = async () => this.#warn((await this.#connection.ask("ready")).refused?.text);
    return el(
      "section",
      { class: "panel gathering" },
      el("h2", {}, tr("Who is playing?", "谁来玩？")),
      el("p", {}, tr("Send this link to your friends. Bots fill the seats that nobody takes.", "把链接发给朋友。没人坐的位置由电脑来打。")),
      linkBox(),
      el("ul", {}, ...seats),
      state.you === null
        ? el("p", {}, tr("You are watching until you take a seat.", "入座之前，你是观众。"))
        : button("ready", tr("Deal", "开始发牌"), deal, { class: "primary wide" }),
    );
  }

  /** @param {number[]} [seats] All that bots hold, if none are named. */
  #offerSeats(seats) {
    const state = this.#state;
    if (!state) return;
    showSitting(state, seats ?? [...state.seats.keys()].filter((index) => state.seats[index].name === null), async (seat, name) => {
      const { seated, refused } = await this.#connection.ask({ sit: { seat, name } });
      if (!seated) return refused && say(refused.text);
      remember("name", name);
      holdSeat({ ...seated, title: state.title });
      return undefined;
    });
  }
}
