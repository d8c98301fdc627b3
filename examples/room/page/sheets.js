// What opens over the table: the score, the review, a choice of readings, the invitation and help.

/** @import { Choice, Score, Slip, State } from "./protocol.js" */
/** @import { Child } from "./dom.js" */
import { fan } from "./cards.js";
import { el, icon, iconButton } from "./dom.js";
import { avatar, isTricks, seatName } from "./felt.js";
import { recall } from "./memory.js";
import { say, signed, tr } from "./words.js";

/** @param {string} [kind] Every sheet if none is named. */
export function closeSheet(kind) {
  const open = document.querySelector("dialog");
  if (kind && !open?.classList.contains(kind)) return;
  open?.close();
  open?.remove();
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} children
 */
function sheet(kind, title, ...children) {
  closeSheet();
  const body = el("div", { class: "body" }, ...children);
  const header = el("header", {}, el("h2", {}, title), iconButton("close", tr("Close", "关闭"), () => closeSheet()));
  const dialog = el("dialog", { class: kind, "aria-label": title }, header, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

/**
 * @param {State} state
 * @param {Score} score
 * @param {Child[]} buttons
 */
export function showScore(state, { headline, lines }, buttons) {
  const shared = lines.filter(({ seat }) => seat === null);
  const factors = shared.map(({ label, value }) => el("tr", {}, el("th", { scope: "row" }, say(label)), el("td", {}, say(value))));
  const gains = state.seats.map((seat, index) => {
    const net = seat.net ?? 0;
    const notes = lines.filter((line) => line.seat === index).map(({ label, value }) => el("small", {}, `${say(label)} ${say(value)}`));
    const portrait = el("span", { class: "portrait" }, avatar(seat, index), state.scene?.places[index].crown && icon("crown"));
    const who = el("span", {}, el("bdi", {}, seatName(state, index)), ...notes);
    return el("li", { class: index === state.you && "you" }, portrait, who, el("b", { class: net < 0 ? "bad" : "good" }, signed(net)));
  });
  sheet("score", say(headline), shared.length > 0 && el("table", {}, ...factors), el("ul", {}, ...gains), el("div", { class: "buttons" }, ...buttons));
}

/**
 * Opens the review at once, since the judge takes a moment.
 * @param {string[] | undefined} wilds
 * @returns {(slips: Slip[]) => void} Fills it in.
 */
export function showReview(wilds) {
  const body = sheet("review", tr("Review", "复盘"), el("p", { class: "busy", role: "status" }, tr("Going over your moves…", "正在分析你的每一手…")));
  const style = { small: true, wilds };
  /** @type {(kind: string, title: string, choice: Choice) => HTMLElement} */
  const row = (kind, title, { cards, label, reason }) =>
    el("div", { class: `move ${kind}` }, el("i", {}, title), cards.length > 0 && fan(cards, style), el("span", {}, say(label), reason && el("small", {}, say(reason))));
  return (slips) => {
    const summary = slips.length
      ? tr("The costliest first, judged by what you could see at the time.", "按你当时能看到的牌判断，损失最大的在前。")
      : tr("The review found no move of yours that cost much.", "没有发现明显的失误。");
    const items = slips.map(({ turn, held, against, made, better }) =>
      el(
        "article",
        {},
        el("h3", {}, tr(`Your move ${turn}`, `你的第 ${turn} 手`)),
        fan(held, style),
        against.length > 0 && el("div", { class: "move" }, el("i", {}, tr("Facing", "面对")), fan(against, style)),
        row("made", tr("Played", "实际"), made),
        row("better", tr("Better", "更好"), better),
      ),
    );
    body.replaceChildren(el("p", { role: "status" }, summary), ...items);
  };
}

/**
 * @param {Choice[]} readings
 * @param {(choice: Choice) => void} choose
 */
export function showReadings(readings, choose) {
  const buttons = readings.map((choice) => {
    const click = () => {
      closeSheet();
      choose(choice);
    };
    return el("button", { type: "button", click }, say(choice.label));
  });
  sheet("readings", tr("Play these cards as…", "这手牌怎么出？"), ...buttons);
  buttons[0].focus();
}

/** The room's link, which holds no seat. */
export function linkBox() {
  const input = el("input", { readonly: true, value: location.href, "aria-label": tr("The link to this table", "本桌链接") });
  input.addEventListener("focus", () => input.select());
  const copy = el("button", { type: "button", "aria-live": "polite" }, tr("Copy", "复制"));
  copy.addEventListener("click", () => {
    input.select();
    // `navigator.clipboard` exists only under HTTPS, which a home network lacks.
    if (document.execCommand("copy")) copy.textContent = tr("Copied", "已复制");
  });
  return el("div", { class: "link" }, input, copy);
}

export function showInvitation() {
  const how = tr("Whoever opens this link can take a bot's seat, or watch.", "打开这个链接的人可以接替电脑的座位，也可以观战。");
  sheet("invitation", tr("Invite friends", "邀请朋友"), el("p", {}, how), linkBox());
}

export function nameField() {
  const input = el("input", { name: "name", value: recall("name"), autocomplete: "nickname", maxlength: 32, placeholder: tr("Guest", "玩家") });
  const label = el("label", { class: "field" }, el("span", {}, tr("Your name", "你的名字")), input);
  return { label, input, name: () => input.value.trim() || input.placeholder };
}

/**
 * @param {State} state
 * @param {number[]} free
 * @param {(seat: number, name: string) => Promise<string | undefined>} sit Gives the reason of a refusal.
 */
export function showSitting(state, free, sit) {
  const [field, problem] = [nameField(), el("p", { class: "problem", role: "alert" })];
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    problem.textContent = (await sit(Number(event.submitter?.dataset.seat ?? free[0]), field.name())) ?? "";
    if (!problem.textContent) closeSheet();
  };
  const buttons = free.map((seat) =>
    el("button", { class: "primary", "data-seat": seat }, free.length > 1 ? tr(`Seat ${seat + 1}`, `${seat + 1} 号座`) : tr("Sit down", "坐下")),
  );
  const note = state.stage === "playing" && el("p", {}, tr("The bot finishes this round, and you play from the next.", "电脑打完这一局，你从下一局开始。"));
  sheet("sitting", tr("Take a seat", "入座"), el("form", { submit }, field.label, note, problem, el("div", { class: "buttons" }, ...buttons)));
  field.input.focus();
}

/**
 * @param {State} state
 * @param {() => void} stand
 */
export function showHelp(state, stand) {
  const keys = [
    ["Tab", tr("move between the controls", "在各按钮之间移动")],
    ["H", tr("the next hint", "下一条提示")],
    ...(isTricks(state)
      ? [
          ["← →", tr("move along your cards; Space picks one", "在手牌间移动，空格选牌")],
          ["3 … A 2 B R", tr("pick a card of that rank: T is 10, B and R the jokers", "按点数选牌：T 是 10，B、R 是小王、大王")],
          ["Enter", tr("play the picked cards", "出牌")],
          ["P", tr("pass", "不出")],
          ["Esc", tr("put the cards back", "取消选牌")],
        ]
      : []),
  ];
  sheet(
    "help",
    `${say(state.title)} · ${say(state.preset)}`,
    el("p", {}, say(state.about)),
    isTricks(state) && el("p", {}, tr("Tap cards to pick them, or drag across several.", "点一下选牌，也可以划过多张一起选。")),
    el("p", {}, tr("If your clock runs out, a bot plays for you until you are back. Chips are for play only.", "超时后由电脑托管，直到你回来。筹码仅供娱乐。")),
    el("table", {}, ...keys.map(([key, does]) => el("tr", {}, el("th", { scope: "row" }, el("kbd", {}, key)), el("td", {}, does)))),
    state.you !== null && el("div", { class: "buttons" }, el("button", { type: "button", click: stand }, tr("Give up my seat", "离座"))),
  );
}
