// The felt: every seat with its cards, the dealer, the stakes and the card counter.

/** @import { Face, Pile, Scene, Seat, State } from "./protocol.js" */
import { fan } from "./cards.js";
import { el, icon, patch } from "./dom.js";
import { say, signed, tr } from "./words.js";

/** Where the seats of a game of tricks sit, by their number and their distance from the viewer. Play goes anticlockwise. */
const AROUND = [[], ["near"], ["near", "far"], ["near", "right", "left"], ["near", "right", "far", "left"]];
const URGENT_SECONDS = 5;

/** @param {State} state */
export function isTricks(state) {
  return state.game === "doudizhu";
}

/**
 * @param {State} state
 * @param {number} index
 */
export function seatName(state, index) {
  return state.seats[index].name ?? tr(`Bot ${index + 1}`, `电脑 ${index + 1}`);
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
export function avatar(seat, index) {
  const [initial] = new Intl.Segmenter().segment(seat.name ?? "");
  return el("span", { class: `avatar hue-${index % 4}`, "aria-hidden": "true" }, initial?.segment.toUpperCase() ?? icon("bot"));
}

/** @param {Seat} seat */
export function presence(seat) {
  if (seat.presence === "away") return tr("autoplay", "托管中");
  if (seat.presence === "offline") return tr("offline", "离线");
  if (seat.presence === "joining") return tr("next round", "下局加入");
  return seat.ready && tr("ready", "已准备");
}

export class Felt {
  #facts = el("div", { class: "facts" });
  #counter = el("div", { class: "counter", role: "group" });
  #dealer = el("section", { class: "seat dealer far" });
  #others = el("div", { class: "others" });
  #arena = el("div", { class: "arena" }, this.#dealer, this.#others);
  element = el("div", { class: "felt" }, this.#facts, this.#counter, this.#arena);
  /** The viewer's own name and clock, which sit under their hand. */
  ownPlate = el("div", { class: "plate" });
  /** @type {{ box: HTMLElement, plate: HTMLElement, cards: HTMLElement }[]} */
  #seats = [];
  /** @type {Map<HTMLElement, number>} When each plate's clock runs out. */
  #deadlines = new Map();
  /** @type {WeakMap<HTMLElement, Face[]>} */
  #lying = new WeakMap();
  #clockMs = 1;

  constructor() {
    setInterval(() => this.#tick(), 200);
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {number} sentAt
   * @param {boolean} counting Whether the card counter is shown.
   */
  show(state, scene, sentAt, counting) {
    this.#clockMs = state.clock_ms;
    this.#deadlines.clear();
    this.#arena.dataset.seats = String(state.seats.length);
    this.#showFacts(scene);
    this.#showCounter(counting && (state.stage === "playing" || !isTricks(state)) ? scene.counter : []);
    this.#showDealer(state, scene);
    for (const index of state.seats.keys()) this.#showSeat(state, scene, index, sentAt);
    this.#tick();
  }

  /** @param {Scene} scene */
  #showFacts({ facts, kitty, wilds }) {
    patch(this.#facts, [facts, kitty, wilds], () => [
      kitty.length > 0 && el("span", { class: "kitty" }, el("small", {}, tr("Kitty", "底牌")), fan(kitty, { small: true, wilds })),
      ...facts.map(({ label, value }) => el("span", { class: "fact" }, el("small", {}, say(label)), el("b", {}, say(value)))),
    ]);
  }

  /** @param {Scene["counter"]} counter */
  #showCounter(counter) {
    this.#counter.hidden = !counter.length;
    this.#counter.ariaLabel = tr("Card counter: the cards that you haven't seen", "记牌器：你还没见到的牌");
    patch(this.#counter, counter, () =>
      counter.map(({ label, count }) => el("span", { class: !count && "gone" }, el("small", {}, say(label)), el("b", {}, String(count)))),
    );
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   */
  #showDealer(state, { dealer }) {
    this.#dealer.hidden = !dealer;
    this.#dealer.ariaLabel = tr("Dealer", "庄家");
    patch(this.#dealer, [state.round, dealer], () => [
      el("h2", {}, tr("Dealer", "庄家")),
      dealer && el("div", { class: "cards" }, ...this.#piles(this.#dealer, [dealer], {})),
    ]);
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {number} index
   * @param {number} sentAt
   */
  #showSeat(state, { places, wilds, dealer }, index, sentAt) {
    const [seat, place, count] = [state.seats[index], places[index], state.seats.length];
    const distance = (index - (state.you ?? 0) + count) % count;
    const facing = !dealer && place.crown ? "far" : "aside";
    const side = isTricks(state) ? AROUND[count][distance] : distance ? facing : "near";
    const parts = (this.#seats[index] ??= { box: el("section"), plate: el("div", { class: "plate" }), cards: el("div", { class: "cards" }) });
    const own = index === state.you;
    const plate = own ? this.ownPlate : parts.plate;

    const parent = side === "aside" ? this.#others : this.#arena;
    if (parts.box.parentElement !== parent) parent.append(parts.box);
    parts.box.className = `seat ${side}`;
    parts.box.style.order = String(distance);
    parts.box.ariaLabel = seatName(state, index);
    patch(parts.box, own, () => [!own && parts.plate, parts.cards]);

    plate.classList.toggle("to-act", seat.to_act);
    if (seat.clock_ms !== null) this.#deadlines.set(plate, sentAt + seat.clock_ms);
    patch(plate, [index, { ...seat, clock_ms: seat.clock_ms !== null }, place.crown, place.badges, place.held], () => [
      el("span", { class: "portrait" }, avatar(seat, index), place.crown && icon("crown"), seat.clock_ms !== null && el("b", { class: "clock", role: "timer" })),
      el(
        "span",
        { class: "who" },
        el("bdi", {}, seatName(state, index)),
        el("span", { class: "chips" }, seat.chips.toLocaleString("en").replace("-", "−"), seat.net !== null && el("b", { class: seat.net < 0 ? "bad" : "good" }, signed(seat.net))),
      ),
      place.held !== null &&
        el("span", { class: "held", "data-few": place.held <= 2, role: "img", "aria-label": tr(`${place.held} cards left`, `剩 ${place.held} 张`) }, String(place.held)),
      el("span", { class: "badges" }, ...place.badges.map((badge) => el("i", {}, say(badge))), presence(seat) && el("i", { class: "presence" }, presence(seat))),
    ]);

    const style = { small: isTricks(state) || side === "aside", wilds };
    patch(parts.cards, [state.round, side, place.open, place.piles, place.says, wilds], () => [
      place.open.length > 0 && el("div", { class: "open" }, fan(place.open, style)),
      ...this.#piles(parts.cards, place.piles, style),
      place.says && el("span", { class: "says" }, say(place.says)),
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
      const notes = el("span", { class: "notes" }, chip, caption && el("span", { class: "caption" }, say(caption)));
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
