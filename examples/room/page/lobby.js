// The first screen: choosing a game, and opening a table for it.

/** @import { MenuGame, Named } from "./protocol.js" */
import { fan } from "./cards.js";
import { Connection } from "./connection.js";
import { el, patch } from "./dom.js";
import { heldSeats, holdSeat, recall, remember } from "./memory.js";
import { nameField } from "./sheets.js";
import { languageButton, say, tr } from "./words.js";

const MOST_TABLES_LISTED = 4;

/** @type {Record<string, (string | null)[]>} */
const EMBLEMS = {
  doudizhu: ["2s", "B", "R"],
  "ten-half": ["Td", "Qc"],
  "blackjack-casino": ["As", "Kh"],
  "blackjack-duel": [null, "Js"],
};

/**
 * The option that was chosen last time, or else the first; of the bots, the second weakest.
 * @template {Named} Option
 * @param {string} key
 * @param {Option[]} options
 */
function chosen(key, options) {
  return options.find(({ name }) => name === recall(key)) ?? (key.endsWith("level") ? options[1] : undefined) ?? options[0];
}

export class Lobby {
  element = el("div", { class: "lobby" });
  #options = el("div", { class: "options" });
  #about = el("p", { class: "about" });
  #problem = el("p", { class: "problem", role: "alert" });
  #opening = false;
  #games;

  /** @param {MenuGame[]} games */
  constructor(games) {
    this.#games = games;
    this.#draw();
  }

  #draw() {
    const field = nameField();
    field.input.addEventListener("input", () => remember("name", field.input.value));
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      this.#open(field.name(), event.submitter?.dataset.do !== "invite");
    };
    const tables = heldSeats()
      .slice(0, MOST_TABLES_LISTED)
      .flatMap(({ room, title }) => (title ? el("a", { class: "button quiet", href: `?room=${room}` }, say(title)) : []));
    document.title = "牌桌 paizhuo";
    this.element.replaceChildren(
      el("header", {}, el("h1", {}, el("span", { lang: "zh-Hans" }, "牌桌"), el("small", {}, tr("A card room for friends and bots", "和朋友、电脑一起打牌"))), languageButton(() => this.#draw())),
      el(
        "form",
        { submit },
        this.#radios("game", tr("Game", "游戏"), this.#games, "games"),
        el(
          "div",
          { class: "panel" },
          this.#options,
          field.label,
          this.#problem,
          el("div", { class: "buttons" }, el("button", { class: "primary", "data-do": "start" }, tr("Play now", "马上开始")), el("button", { "data-do": "invite" }, tr("Play with friends", "和朋友玩"))),
        ),
      ),
      el("nav", { hidden: !tables.length }, tr("Back to your table:", "回到你的牌桌："), ...tables),
      el("footer", {}, tr("Chips are for play only.", "筹码仅供娱乐。")),
    );
    this.#drawOptions();
  }

  #drawOptions() {
    const game = chosen("game", this.#games);
    patch(this.#options, game.name, () => [
      this.#radios(`${game.name}.preset`, tr("Rules", "玩法"), game.presets, "pills"),
      this.#about,
      game.levels.length > 1 && this.#radios(`${game.name}.level`, tr("Bots", "电脑水平"), game.levels, "pills"),
    ]);
    this.#about.textContent = say(chosen(`${game.name}.preset`, game.presets).about);
  }

  /**
   * @param {string} key
   * @param {string} legend
   * @param {Named[]} options
   * @param {string} kind
   */
  #radios(key, legend, options, kind) {
    const labels = options.map((option) => {
      const change = () => {
        remember(key, option.name);
        this.#drawOptions();
      };
      const input = el("input", { type: "radio", class: "unseen", name: key, value: option.name, checked: option === chosen(key, options), change });
      const emblem = kind === "games" && el("span", { class: "emblem", "aria-hidden": "true" }, fan(EMBLEMS[option.name] ?? []));
      return el("label", {}, input, emblem, el("span", {}, say(option.title)));
    });
    return el("fieldset", { class: kind }, el("legend", { class: kind === "games" && "unseen" }, legend), el("div", {}, ...labels));
  }

  /**
   * @param {string} name
   * @param {boolean} deal Whether to start at once.
   */
  #open(name, deal) {
    if (this.#opening) return;
    this.#opening = true;
    const game = chosen("game", this.#games);
    const open = { game: game.name, preset: chosen(`${game.name}.preset`, game.presets).name, level: chosen(`${game.name}.level`, game.levels).name, name, deal };
    // Without a socket, asking gives the refusal that says so.
    const ask = async () => {
      const { seated, refused } = await connection.ask({ open });
      connection.close();
      this.#opening = false;
      this.#problem.textContent = refused ? say(refused.text) : "";
      if (!seated) return;
      holdSeat(seated);
      location.search = `?room=${seated.room}`;
    };
    const connection = new Connection({ opened: ask, dropped: ask });
  }
}
