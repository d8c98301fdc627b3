// A room's screen: the players before the first deal, and then the table.

/** @import { Ask, Menu, Message, Refusal, State, Text } from "./protocol.js" */
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { button, el, icon, iconButton, patch } from "./dom.js";
import { Felt, isHeldUp } from "./felt.js";
import { showHelp, showWelcome } from "./learn.js";
import { isOn, recall, remember, visit } from "./memory.js";
import { showChange, showOptions } from "./options.js";
import { awaited, invitation, showSitting, showTalk, sitter, standings, winners } from "./people.js";
import { closeSheet, openSheet, sheet, toast } from "./sheets.js";
import { allowSound, sound } from "./sounds.js";
import { figure, language, languageButton, say, tr } from "./words.js";

/** How long the last play stays in sight before the result covers it. */
const RESULT_DELAY_MS = 1600;
const MOST_NARRATED = 12;

export class Room {
  #felt = new Felt();
  #controls = new Controls(
    (ask) => this.#connection.ask(ask),
    () => this.#offerSeat(),
  );
  #title = el("header", { class: "title" });
  #icons = el("nav", { class: "icons" });
  #tools = el("div", { class: "tools" });
  #banner = el("p", { class: "banner", role: "alert", hidden: true });
  #question = el("div", { class: "question", role: "alert", hidden: true });
  #guests = el("div", { class: "guests" });
  #invitation = el("div");
  #main = el("main");
  #narrator = el("div", { class: "unseen", role: "log" });
  element = el("div", { class: "room" }, this.#title, this.#icons, this.#banner, this.#question, this.#main, this.#narrator);
  /** @type {State | undefined} */
  #state;
  #sentAt = 0;
  /** @type {string[]} Each event of the round, in words. */
  #told = [];
  /** @type {((state: State) => void) | undefined} Keeps the open sheet up to date. */
  #updateSheet;
  #resultTimer = 0;
  /** The bomb that stands, which is heard only once. */
  #bomb = "";
  #isShutOut = false;
  #key;
  #menu;
  #connection = new Connection({
    opened: () => this.#enter(),
    dropped: (cause) => this.#isShutOut || this.#warn(cause ?? { en: "Reconnecting…", zh: "正在重新连接…" }),
    pushed: (message) => this.#receive(message),
  });

  /**
   * @param {string} key
   * @param {Menu} menu
   */
  constructor(key, menu) {
    this.#key = key;
    this.#menu = menu;
    this.#felt.box.addEventListener("click", () => this.#controls.putCardsBack());
    document.addEventListener("click", allowSound);
  }

  /**
   * Asks, and says why if it is refused.
   * @type {Ask}
   */
  #ask = async (ask) => {
    const answer = await this.#connection.ask(ask);
    if (answer.refused) toast(say(answer.refused.text));
    return answer;
  };

  async #enter() {
    const { token, watches = false } = visit(this.#key);
    const { refused } = await this.#connection.ask({ enter: { room: this.#key, token, lang: language(), watch: watches } });
    if (refused && refused.code !== "offline") this.#shutOut(refused);
  }

  /**
   * Says why the room can't be shown. The page goes on trying, unless that would close another tab.
   * @param {Refusal} refusal
   */
  #shutOut({ code, text }) {
    const again = code === "too-many-tabs" && button("again", tr("Play in this tab", "在这个标签页继续"), () => location.reload(), { class: "primary" });
    if (again) this.#connection.close();
    if (code === "no-such-room") visit(this.#key, { title: undefined });
    [this.#isShutOut, this.#state, this.element.className] = [true, undefined, "room shut"];
    closeSheet();
    this.#warn(undefined);
    const home = el("a", { href: "./", class: "button" }, tr("Open a new table", "开一张新牌桌"));
    patch(this.#main, code, () => [el("section", { class: "panel alone" }, el("h1", {}, say(text)), again, home)]);
  }

  /** @param {Text | undefined} text */
  #warn(text) {
    this.#banner.hidden = !text;
    patch(this.#banner, text, () => [text && say(text)]);
  }

  /** @param {Message} message */
  #receive({ state, said, refused }) {
    if (refused) this.#shutOut(refused);
    if (said) this.#hear(said.player, say(said.text));
    if (!state) return;
    const before = this.#state;
    [this.#state, this.#sentAt, this.#isShutOut] = [state, performance.now(), false];
    const isNewRound = state.round !== before?.round || state.event < before.event || !before.shown;
    if (isNewRound) {
      this.#controls.hand.newRound();
      this.#felt.newRound();
    }
    this.#warn(undefined);
    this.#narrate(state, Boolean(before));
    this.#draw();
    this.#note(state);
    if (before && (isNewRound || state.event > before.event)) this.#sound(state, isNewRound);
    this.#tendSheets(state, before, isNewRound);
  }

  /**
   * @param {number} player
   * @param {string} text
   */
  #hear(player, text) {
    if (!isOn("chatter") && player !== this.#state?.you) return;
    const [portrait, signed] = [this.#felt.portraitOf(player), `${this.#state?.players[player].name}${tr(": ", "：")}${text}`];
    toast(portrait ? text : signed, portrait);
    this.#narrator.append(el("p", {}, signed));
    sound("talk");
  }

  /**
   * @param {State} state
   * @param {boolean} aloud Whether a screen reader hears it.
   */
  #narrate({ event, shown }, aloud) {
    const news = shown?.news ?? [];
    this.#told.splice(event - news.length, Infinity, ...news);
    if (aloud) this.#narrator.append(...news.map((text) => el("p", {}, text)));
    while (this.#narrator.children.length > Math.max(MOST_NARRATED, news.length)) this.#narrator.firstChild?.remove();
  }

  /**
   * Remembers the table for the lobby.
   * @param {State} state
   */
  #note(state) {
    const me = sitter(state);
    const others = state.players.filter((player) => !player.is_bot && player.seat !== null && player !== me).map((player) => player.name);
    const title = this.#menu.games.find((game) => game.name === state.setup.game)?.title;
    visit(this.#key, { title: me && title, others, time: Math.floor(Date.now() / 60_000) * 60_000 });
  }

  /**
   * @param {State} state
   * @param {boolean} isNewRound
   */
  #sound({ shown, seats, seat }, isNewRound) {
    if (!shown) return;
    const bomb = JSON.stringify(shown.scene.places.flatMap((place) => place.piles).find((pile) => pile.tone === "loud"));
    const isBomb = bomb && bomb !== this.#bomb;
    this.#bomb = bomb;
    const own = seat === null ? undefined : seats[seat];
    sound(isNewRound ? "deal" : isBomb ? "bomb" : "card");
    if (own?.net) sound(own.net > 0 ? "won" : "lost");
    else if (own?.to_act) sound("turn");
  }

  /**
   * Opens and closes the sheets that come and go with the game.
   * @param {State} state
   * @param {State | undefined} before
   * @param {boolean} isNewRound
   */
  #tendSheets(state, before, isNewRound) {
    const [me, guide] = [sitter(state), `guide.${state.setup.game}`];
    if (isNewRound) {
      clearTimeout(this.#resultTimer);
      closeSheet("result");
    }
    if (me) closeSheet("sitting");
    const hasSeatFreed = before && state.has_free_seat && !before.has_free_seat;
    if (!me && !openSheet() && (!before || hasSeatFreed) && !visit(this.#key).watches) this.#offerSeat();
    this.#updateSheet?.(state);
    if (!state.shown) return;

    const hasEnded = state.stage !== "playing" && (isNewRound ? Boolean(before) || state.stage === "finished" : before?.stage === "playing");
    if (hasEnded && (state.ending || isHeldUp(state.shown.scene) || isOn(guide))) {
      this.#resultTimer = setTimeout(() => openSheet() || me?.autoplay || this.#controls.showResult(), RESULT_DELAY_MS);
    }
    // The guide lasts for a first round, unless it has been asked for.
    if (state.seat === null) return;
    if (recall(guide) === null) {
      remember(guide, "first");
      const isAlone = state.players.every((player) => player === me || !player.is_online);
      if (isAlone) showWelcome(state, this.#ask);
    } else if (isNewRound && before?.shown && recall(guide) === "first") {
      remember(guide, "off");
      this.#draw();
    }
  }

  #offerSeat() {
    if (!this.#state) return;
    this.#updateSheet = showSitting(this.#state, (ask) => this.#connection.ask(ask));
    this.#updateSheet(this.#state);
    openSheet()?.addEventListener("close", () => {
      if (!this.#state?.has_free_seat || sitter(this.#state) || openSheet()) return;
      visit(this.#key, { watches: true });
      this.#connection.ask("watch");
    });
  }

  #draw() {
    const state = this.#state;
    if (!state) return;
    const [felt, controls, scene] = [this.#felt, this.#controls, state.shown?.scene];
    const isToAct = state.seat !== null && state.seats[state.seat].to_act;
    document.title = `${isToAct ? tr("● Your turn · ", "● 轮到你了 · ") : ""}${state.title[0]}`;
    this.element.className = `room ${!scene ? "gathering" : isHeldUp(scene) ? "around" : "banked"}`;
    Object.assign(this.element.dataset, { stage: state.stage, round: state.round, event: state.event });
    this.#drawHeader(state);
    this.#drawQuestion(state);
    if (!scene) return this.#drawGathering(state);

    patch(this.#main, "table", () => [felt.facts, felt.counter, felt.box, controls.notice, controls.buttons, controls.hand.element, felt.ownPlate, this.#tools]);
    felt.show(state, scene, this.#sentAt);
    controls.show(state, scene, this.#told.at(-1) ?? "");
    const autoplay = sitter(state)?.autoplay;
    return patch(this.#tools, autoplay, () => [
      autoplay !== undefined && button("autoplay", tr("Autoplay", "托管"), () => this.#ask({ autoplay: !autoplay }), { class: "quiet", "aria-pressed": String(autoplay) }),
      autoplay !== undefined && this.#talkButton(),
    ]);
  }

  #talkButton() {
    return iconButton("talk", tr("Say something", "说点什么"), () => showTalk(this.#menu.phrases, this.#ask));
  }

  /** @param {State} state */
  #drawHeader({ title, round, watchers, stage }) {
    const details = [stage !== "waiting" && tr(`Round ${round + 1}`, `第 ${round + 1} 局`), watchers > 0 && tr(`${watchers} watching`, `${watchers} 人观战`), ...title.slice(1)];
    patch(this.#title, [title, details], () => [
      el("a", { href: "./", class: "button quiet round", "aria-label": tr("All games", "返回大厅") }, icon("back")),
      el("h1", {}, el("span", {}, title[0]), el("small", {}, details.filter(Boolean).join(" · "))),
    ]);
    const options = () => {
      if (!this.#state) return;
      this.#updateSheet = showOptions(this.#state, { menu: this.#menu, ask: this.#ask, told: this.#told, changed: () => this.#draw() });
      this.#updateSheet(this.#state);
    };
    patch(this.#icons, null, () => [
      languageButton(() => this.#ask({ lang: language() })),
      iconButton("invite", tr("Invite friends", "邀请朋友"), () => sheet("invite", tr("Invite friends", "邀请朋友"), invitation(this.#ask))),
      iconButton("help", tr("Rules", "规则"), () => this.#state && showHelp(this.#state, this.#ask)),
      iconButton("menu", tr("Players and settings", "玩家与设置"), options),
    ]);
  }

  /** @param {State} state */
  #drawQuestion({ question }) {
    /** @param {boolean} yes */
    const vote = (yes) => () => this.#ask({ vote: { question: question?.number, yes } });
    this.#question.hidden = !question;
    patch(this.#question, question, () => [
      question && el("span", {}, question.text),
      question && button("no", question.has_agreed ? tr("Cancel", "取消") : tr("No", "不同意"), vote(false), { class: "small" }),
      question && !question.has_agreed && button("yes", tr("Yes", "同意"), vote(true), { class: "small primary" }),
    ]);
  }

  /** @param {State} state */
  #drawGathering(state) {
    const [me, { previous }] = [sitter(state), state];
    patch(this.#main, "gathering", () => {
      this.#invitation.replaceChildren(invitation(this.#ask));
      return [el("section", { class: "panel" }, this.#guests, this.#invitation)];
    });
    /** @type {[string, number][] | undefined} */
    const scores = previous?.scores.map(([name, score]) => [say(name), score]);
    const ranked = scores?.toSorted(([, one], [, other]) => other - one).map(([name, score]) => `${name} ${figure(score)}`);
    const deal = me?.ready
      ? button("ready", tr("Not yet", "取消准备"), () => this.#ask({ ready: null }))
      : button("ready", tr("Deal", "开始发牌"), () => this.#ask({ ready: "closed" }), { class: "primary" });
    const sit = button("sit", tr("Take a seat", "入座"), () => this.#offerSeat(), { class: "primary" });
    const change = button("change", tr("Change game", "换游戏"), () => this.#state && showChange(this.#state, this.#menu, this.#ask));
    const status = me?.ready ? awaited(state) : state.has_free_seat ? tr("Bots play the seats that nobody takes.", "没人坐的位置由电脑来打。") : tr("The table is full.", "座位已满。");
    patch(this.#guests, [state.players, state.you, state.arriving, previous, status], () => [
      previous && scores && el("p", { class: "previous" }, el("b", {}, `${say(previous.game)} · ${winners(scores)}`), ranked?.join(" · ")),
      el("h2", {}, tr("Who is playing?", "谁来玩？"), me && this.#talkButton()),
      standings(state, this.#ask),
      el("p", { role: "status" }, status),
      el("div", { class: "choices" }, ...(me ? [change, deal] : [sit])),
    ]);
  }
}
