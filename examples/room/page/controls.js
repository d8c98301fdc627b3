// What the viewer can do now: the buttons, the hand, hints and the keys for them.

/** @import { Answer, Choice, Scene, State, Text } from "./protocol.js" */
/** @import { Attributes } from "./dom.js" */
import { el, patch } from "./dom.js";
import { isTricks, seatName } from "./felt.js";
import { Hand } from "./hand.js";
import { closeSheet, showReadings, showReview, showScore } from "./sheets.js";
import { say, tr } from "./words.js";

/** How long the last play stays in sight before the score covers it. */
const SCORE_DELAY_MS = 1600;

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} [attributes]
 */
export function button(name, label, click, attributes) {
  return el("button", { type: "button", "data-do": name, click, ...attributes }, label);
}

export class Controls {
  #notice = el("p", { class: "notice", role: "status" });
  #buttons = el("div", { class: "buttons" });
  #hand = new Hand(() => this.#tell(undefined));
  element = el("div", { class: "controls" }, this.#notice, this.#buttons, this.#hand.element);
  /** @type {State | undefined} */
  #state;
  /** @type {{ text: Text, kind: string } | undefined} A hint or a refusal, which stands in for the prompt. */
  #told;
  /** @type {Choice[]} The next to be shown comes first. */
  #hints = [];
  #hintsShown = 0;
  #busy = false;
  #usesKeyboard = false;
  #bet = 0;
  #decision = "";
  #scoreTimer = 0;
  #ask;
  #sit;

  /**
   * @param {(ask: unknown) => Promise<Answer>} ask
   * @param {() => void} sit
   */
  constructor(ask, sit) {
    this.#ask = ask;
    this.#sit = sit;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("pointerdown", () => (this.#usesKeyboard = false));
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   */
  show(state, scene) {
    const before = this.#state;
    this.#state = state;
    const own = state.you === null ? undefined : state.seats[state.you];
    const decision = JSON.stringify([state.round, state.stage, own?.to_act, scene.hand, scene.choices, scene.places[state.you ?? 0].piles]);
    if (decision !== this.#decision) {
      [this.#decision, this.#hints, this.#hintsShown, this.#told] = [decision, [], 0, undefined];
      closeSheet("readings");
    }
    if (state.round !== before?.round) this.#hand.show([]);
    this.#hand.show(scene.hand, scene.wilds);
    this.#tell(this.#told);

    const shown = [state.stage, state.you, own?.presence, own?.ready, scene.choices, scene.picks, scene.bets, own || state.seats.map((seat) => seat.name)];
    patch(this.#buttons, shown, () => this.#offer(state, scene));
    if (this.#usesKeyboard && document.activeElement === document.body) this.#focus(scene);

    if (state.stage === "playing") {
      clearTimeout(this.#scoreTimer);
      closeSheet("score");
    } else if (before?.stage === "playing" && isTricks(state) && scene.score?.lines.length) {
      this.#scoreTimer = setTimeout(() => document.querySelector("dialog") ?? this.#showScore(), SCORE_DELAY_MS);
    }
  }

  /**
   * Sends one request at a time, so that a double tap is one action, and says why if it is refused.
   * @param {unknown} ask
   * @returns {Promise<Answer>}
   */
  async request(ask) {
    if (this.#busy) return {};
    this.#busy = true;
    const answer = await this.#ask(ask);
    this.#busy = false;
    if (answer.refused) this.#tell({ text: answer.refused.text, kind: "refusal" });
    return answer;
  }

  /**
   * A button that is redrawn takes the focus with it, so the keyboard is given somewhere safe to go on from.
   * @param {Scene} scene
   */
  #focus(scene) {
    if (scene.picks) this.#hand.focus();
    else this.#buttons.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {{ text: Text, kind: string } | undefined} told */
  #tell(told) {
    this.#told = told;
    const text = told ? say(told.text) : this.#prompt();
    this.#notice.className = `notice ${told?.kind ?? ""}`;
    patch(this.#notice, text, () => [el("span", {}, text)]);
  }

  #prompt() {
    const state = this.#state;
    if (!state?.scene) return "";
    const own = state.you === null ? undefined : state.seats[state.you];
    if (state.stage !== "playing") {
      if (own?.ready) return tr("Waiting for the others…", "等待其他玩家…");
      const headline = state.scene.score ? say(state.scene.score.headline) : "";
      return state.stage === "finished" ? tr(`${headline}. The match is over.`, `${headline}。本场结束。`) : headline;
    }
    if (own?.presence === "away") return tr("A bot is playing for you", "电脑正在替你打");
    if (own?.presence === "joining") return tr("You play from the next round", "你从下一局开始");
    if (own?.to_act) return state.scene.prompt ? say(state.scene.prompt) : tr("Your turn", "轮到你了");
    const names = [...state.seats.keys()].filter((index) => state.seats[index].to_act).map((index) => seatName(state, index));
    return tr(`Waiting for ${names.join(", ")}`, `等待 ${names.join("、")}`);
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   */
  #offer(state, scene) {
    const score = state.stage !== "playing" && button("score", tr("Score", "结算"), () => this.#showScore());
    if (state.you === null) {
      return [score, state.seats.some((seat) => seat.name === null) && button("sit", tr("Take a seat", "入座"), this.#sit, { class: "primary" })];
    }
    if (state.stage !== "playing") return [...this.#afterRound(state), score];
    if (state.seats[state.you].presence === "away") {
      return [button("back", tr("I'm back", "取消托管"), () => this.request({ away: false }), { class: "primary" })];
    }
    const choices = scene.choices.map((choice) =>
      button(choice.declines ? "decline" : "choose", say(choice.label), () => this.request({ act: choice.action }), {
        class: !choice.declines && !scene.picks && "primary",
        "data-action": JSON.stringify(choice.action),
      }),
    );
    if (scene.bets) return [this.#betting(scene.bets), ...choices];
    return [
      ...choices,
      (scene.picks || choices.length > 0) && button("hint", tr("Hint", "提示"), () => this.#hint()),
      scene.picks && button("play", tr("Play", "出牌"), () => this.#play(), { class: "primary" }),
    ];
  }

  /** @param {State} state */
  #afterRound(state) {
    const own = state.seats[state.you ?? 0];
    const label = state.stage === "finished" ? tr("New match", "再开一场") : tr("Next round", "下一局");
    /** @param {string} ask */
    const ready = (ask) => () => {
      closeSheet();
      this.request(ask);
    };
    const factor = state.open_factor;
    return [
      button("ready", label, ready("ready"), { class: "primary", disabled: own.ready, autofocus: true }),
      factor !== null && button("open", tr(`Open hand ×${factor}`, `明牌开始 ×${factor}`), ready("ready-open"), { disabled: own.ready }),
      own.presence !== "joining" && button("review", tr("Review", "复盘"), () => this.#review()),
    ];
  }

  /** @param {[number, number]} range */
  #betting([min, max]) {
    const value = Math.min(max, Math.max(min, this.#bet || min));
    const input = el("input", { type: "number", inputmode: "numeric", required: true, value, "aria-label": tr(`Your bet, ${min} to ${max}`, `下注额，${min} 到 ${max}`) });
    const amounts = [1, 2, 5, 10, 20].map((times) => times * min).filter((amount) => amount < max);
    const chips = [...amounts.slice(0, 4), max].map((amount, index) =>
      button("chip", String(amount), () => (input.value = String(amount)), { class: `chip chip-${index}`, "aria-label": tr(`Set the bet to ${amount}`, `下注额设为 ${amount}`) }),
    );
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      this.#bet = input.valueAsNumber;
      this.request({ act: { bet: this.#bet } });
    };
    return el("form", { class: "betting", submit }, input, el("button", { class: "primary", "data-do": "bet" }, tr("Bet", "下注")), el("span", { class: "tray" }, ...chips));
  }

  async #hint() {
    const decision = this.#decision;
    if (!this.#hints.length) {
      // Not through `request`: waiting for a hint mustn't stop a move.
      const { choices } = await this.#ask("hints");
      if (decision !== this.#decision || !choices) return;
      if (!choices.length) return this.#tell({ text: { en: "There is no hint for this", zh: "这一步没有提示" }, kind: "refusal" });
      this.#hints = choices;
    }
    const place = this.#hintsShown++ % this.#hints.length;
    const { label, reason, cards, action } = this.#hints[place];
    const count = this.#hints.length > 1 ? `${place + 1}/${this.#hints.length} · ` : "";
    this.#hand.picked = cards;
    this.#tell({ text: { en: `${count}${label.en}: ${reason?.en}`, zh: `${count}${label.zh}：${reason?.zh}` }, kind: "hint" });
    for (const choice of this.#buttons.querySelectorAll("button")) choice.classList.toggle("hinted", choice.dataset.action === JSON.stringify(action));
  }

  async #play() {
    const picked = this.#hand.picked;
    if (!picked.length) return this.#tell({ text: { en: "Pick some cards first", zh: "请先选牌" }, kind: "refusal" });
    // Cards that are still as a hint picked them are read as the hint read them.
    const hint = this.#told?.kind === "hint" && this.#hints[(this.#hintsShown - 1) % this.#hints.length];
    const { choices } = await this.request(hint ? { act: hint.action } : { play: picked });
    if (choices) showReadings(choices, ({ action }) => this.request({ act: action }));
  }

  #showScore() {
    const state = this.#state;
    if (state?.scene?.score) showScore(state, state.scene.score, state.you === null ? [] : this.#afterRound(state));
  }

  async #review() {
    const fill = showReview(this.#state?.scene?.wilds);
    const { slips, refused } = await this.#ask("review");
    if (slips) return fill(slips);
    closeSheet("review");
    if (refused) this.#tell({ text: refused.text, kind: "refusal" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    this.#usesKeyboard = true;
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement || document.querySelector("dialog")) return;
    const onButton = (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement) && !this.#hand.element.contains(target);
    const name = { h: "hint", p: "decline", enter: onButton ? "" : "play" }[key.toLowerCase()];
    const control = this.#buttons.querySelector(`[data-do="${name}"]`);
    if (control instanceof HTMLElement) {
      event.preventDefault();
      control.click();
      if (this.#state?.scene?.picks) this.#hand.focus();
    } else if (key === "Escape") {
      this.#hand.picked = [];
      this.#tell(undefined);
    } else if (/^[02-9tjqkabr]$/i.test(key)) {
      this.#hand.pickRank(key === "0" ? "T" : key.toUpperCase());
      this.#hand.focus();
    }
  }
}
