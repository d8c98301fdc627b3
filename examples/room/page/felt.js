// The felt: every seat with its cards, the stakes and the card counter.

/** @import { Face, Pile, Place, Scene, State } from "./protocol.js" */
import { fan } from "./cards.js";
import { el, icon, patch } from "./dom.js";
import { isOn } from "./memory.js";
import { avatar, presence } from "./people.js";
import { figure, signed, tr } from "./words.js";

/** Where seats that hold their cards up sit, by their number and their distance from the viewer. Play goes anticlockwise. */
const AROUND = [[], ["near"], ["near", "far"], ["near", "right", "left"], ["near", "right", "far", "left"]];
const URGENT_SECONDS = 5;
/** A crowded table is drawn at the largest of these at which it fits, and past the last it scrolls. */
const ZOOMS = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

/**
 * There are two layouts. Either players hold their cards up and sit around, or all cards lie before a bank.
 * @param {Scene} scene
 */
export function isHeldUp(scene) {
  return scene.places.some((place) => place.held !== null);
}

export class Felt {
  facts = el("div", { class: "facts" });
  counter = el("div", { class: "counter", role: "group" });
  #centre = el("section", { class: "seat far" });
  #others = el("div", { class: "others" });
  #arena = el("div", { class: "arena" });
  box = el("div", { class: "felt" }, this.#arena);
  /** The viewer's own name and clock, which sit by their buttons. */
  ownPlate = el("div", { class: "plate own" });
  /** @type {{ box: HTMLElement, plate: HTMLElement, cards: HTMLElement }[]} */
  #seats = [];
  /** @type {Map<HTMLElement, number>} When each plate's clock runs out. */
  #deadlines = new Map();
  /** @type {Map<number, HTMLElement>} By player. */
  #plates = new Map();
  /** @type {WeakMap<HTMLElement, Face[]>} */
  #lying = new WeakMap();
  #clockMs = 1;

  constructor() {
    setInterval(() => this.#tick(), 200);
    new ResizeObserver(() => this.#fit()).observe(this.box, { box: "border-box" });
  }

  /** @param {number} player */
  portraitOf(player) {
    const plate = this.#plates.get(player);
    return (plate?.isConnected && plate.querySelector(".portrait")) || undefined;
  }

  newRound() {
    this.#lying = new WeakMap();
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {number} sentAt
   */
  show(state, scene, sentAt) {
    this.#clockMs = state.clock_ms;
    this.#deadlines.clear();
    this.#plates.clear();
    this.#arena.dataset.seats = String(state.seats.length);
    patch(this.#arena, [state.setup, state.seats.length], () => {
      this.#seats = [];
      this.#others.replaceChildren();
      return [this.#centre, this.#others];
    });
    const [kitty, bank] = isHeldUp(scene) ? [scene.centre, null] : [null, state.seats.length > scene.places.length ? null : scene.centre];
    this.#showFacts(scene, kitty);
    this.#showCounter(isOn("counter") ? scene.counter : []);
    this.#centre.hidden = !bank;
    patch(this.#centre, [state.round, bank], () => [bank && el("div", { class: "cards" }, ...this.#piles(this.#centre, [bank], {}))]);

    const isPlaying = state.seats.some(({ player }, index) => player === state.you && state.players[player].seat === index);
    if (!isPlaying) this.#showOnlooker(state);
    for (const index of state.seats.keys()) this.#showSeat(state, scene, index, sentAt);
    this.#tick();
    this.#fit();
  }

  #fit() {
    const parts = [...this.#arena.children].filter((part) => part instanceof HTMLElement);
    const fitsAt = (/** @type {number} */ zoom) => {
      this.#arena.style.setProperty("zoom", String(zoom));
      // Offsets, unlike the height that can be scrolled, leave out cards that are still flying in.
      return parts.every((part) => part.offsetTop + part.offsetHeight <= this.#arena.clientHeight + 1);
    };
    this.box.classList.toggle("overfull", !ZOOMS.some(fitsAt));
  }

  /**
   * @param {Scene} scene
   * @param {Pile | null} kitty
   */
  #showFacts({ facts, wilds }, kitty) {
    patch(this.facts, [facts, kitty, wilds], () => [
      kitty && el("span", { class: "kitty" }, fan(kitty.cards, { small: true, wilds }), el("small", {}, kitty.caption)),
      ...facts.map(({ label, value }) => el("span", { class: "fact" }, el("small", {}, label), el("b", {}, value))),
    ]);
  }

  /** @param {Scene["counter"]} counter */
  #showCounter(counter) {
    this.counter.hidden = !counter.length;
    this.counter.title = this.counter.ariaLabel = tr("Card counter: the cards that you haven't seen", "记牌器：你还没见到的牌");
    patch(this.counter, counter, () => counter.map(({ label, count }) => el("span", { class: !count && "gone" }, el("small", {}, label), el("b", {}, String(count)))));
  }

  /**
   * The own plate of someone who has no part in this round.
   * @param {State} state
   */
  #showOnlooker(state) {
    const you = state.you !== null && state.players[state.you].seat !== null ? state.you : null;
    this.ownPlate.className = "plate own";
    if (you !== null) return this.#showPlate(this.ownPlate, state, you, { badges: [tr("next round", "下局加入")] }, {});
    return patch(this.ownPlate, null, () => [el("small", {}, tr("You are watching", "观战中"))]);
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {number} index
   * @param {number} sentAt
   */
  #showSeat(state, scene, index, sentAt) {
    const [seat, count, { wilds, centre }] = [state.seats[index], state.seats.length, scene];
    // A house that keeps score has a seat, though its cards lie in the centre.
    const place = scene.places[index] ?? { crown: true, badges: [], held: null, open: [], piles: centre ? [centre] : [], says: null };
    const ownSeat = state.you === null ? null : state.players[state.you].seat;
    const distance = (index - (ownSeat ?? 0) + count) % count;
    const facing = place.crown ? "far" : "aside";
    const side = (isHeldUp(scene) ? AROUND[count]?.[distance] : distance ? facing : "near") ?? "aside";
    const parts = (this.#seats[index] ??= { box: el("section"), plate: el("div", { class: "plate" }), cards: el("div", { class: "cards" }) });
    const isOwn = index === ownSeat && seat.player === state.you;
    const plate = isOwn ? this.ownPlate : parts.plate;

    const parent = side === "aside" ? this.#others : this.#arena;
    if (parts.box.parentElement !== parent) parent.append(parts.box);
    parts.box.className = `seat ${side}${place.partner ? " partner" : ""}`;
    parts.box.style.order = String(distance);
    parts.box.ariaLabel = state.players[seat.player].name;
    patch(parts.box, isOwn, () => [!isOwn && parts.plate, parts.cards]);

    plate.classList.toggle("to-act", seat.to_act);
    if (seat.clock_ms !== null) this.#deadlines.set(plate, sentAt + seat.clock_ms);
    const { crown, badges, held } = place;
    this.#showPlate(plate, state, seat.player, { crown, badges, held: isOwn ? null : held }, { net: seat.net, hasClock: seat.clock_ms !== null });

    const style = { small: isHeldUp(scene) || side === "aside", wilds };
    patch(parts.cards, [state.round, side, place.open, place.piles, place.says, wilds], () => [
      ...this.#piles(parts.cards, place.piles, style),
      place.says && el("span", { class: "says" }, place.says),
      place.open.length > 0 && el("div", { class: "open" }, fan(place.open, style)),
    ]);
  }

  /**
   * @param {HTMLElement} plate
   * @param {State} state
   * @param {number} id
   * @param {Partial<Place>} place
   * @param {{ net?: number | null, hasClock?: boolean }} seat
   */
  #showPlate(plate, state, id, { crown, badges = [], held = null }, { net = null, hasClock }) {
    const player = state.players[id];
    const [status, left] = [id === state.you ? "" : presence(player), tr(`${held} cards left`, `剩 ${held} 张`)];
    this.#plates.set(id, plate);
    patch(plate, [id, player.name, player.score, status, crown, badges, held, net, hasClock], () => [
      el("span", { class: "portrait" }, avatar(state, id), crown && icon("crown"), hasClock && el("b", { class: "clock", role: "timer" })),
      el("bdi", {}, player.name),
      el("span", { class: "score" }, figure(player.score), net !== null && el("b", { class: net < 0 ? "bad" : "good" }, signed(net))),
      held !== null && el("span", { class: "held", "data-few": held <= 2, role: "img", "aria-label": left }, String(held)),
      el("span", { class: "badges" }, ...badges.map((badge) => el("i", {}, badge)), status && el("i", { class: "presence" }, status)),
    ]);
  }

  /**
   * Draws piles, dealing in only those cards that weren't lying there before.
   * @param {HTMLElement} owner
   * @param {Pile[]} piles
   * @param {{ small?: boolean, wilds?: string[] }} style
   */
  #piles(owner, piles, style) {
    const before = this.#lying.get(owner) ?? [];
    this.#lying.set(owner, piles.flatMap((pile) => pile.cards));
    let arrivals = 0;
    return piles.map(({ cards, caption, stake, tone }) => {
      const drawn = fan(cards, style);
      drawn.querySelectorAll("span").forEach((card, index) => {
        const place = before.indexOf(cards[index]);
        if (place >= 0) return void before.splice(place, 1);
        card.classList.add("fresh");
        card.style.setProperty("--order", String(arrivals++));
      });
      const chip = stake !== null && el("span", { class: "stake", role: "img", "aria-label": tr(`bet ${stake}`, `下注 ${stake}`) }, String(stake));
      const notes = el("span", { class: "notes" }, chip, caption && el("span", { class: "caption" }, caption));
      const pile = el("div", { class: `pile ${tone ?? ""}` }, cards.length > 0 && drawn, notes);
      pile.style.setProperty("--arrivals", String(arrivals));
      return pile;
    });
  }

  #tick() {
    for (const [plate, deadline] of this.#deadlines) {
      const left = Math.max(0, deadline - performance.now());
      const seconds = Math.ceil(left / 1000);
      const clock = plate.querySelector("b.clock");
      if (!(clock instanceof HTMLElement)) continue;
      patch(clock, seconds, () => [String(seconds)]);
      clock.style.setProperty("--left", String(left / this.#clockMs));
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    }
  }
}
