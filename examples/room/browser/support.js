// The server and a browser, and playing through the page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";

const PROGRAM = process.env.PAIZHUO_ROOM ?? join(import.meta.dirname, "../../../target/debug/paizhuo-room");
const GAMES = ["doudizhu", "ten-half", "blackjack-casino", "blackjack-duel"];

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const PHONE = phone(390, 664);
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Server {
  folder = mkdtempSync(join(tmpdir(), "paizhuo-room-"));
  log = "";

  async start(...flags) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.process = spawn(PROGRAM, ["--listen", listen, "--data", this.folder, ...flags]);
    this.process.stderr.on("data", (text) => (this.log += text));
    const [greeting] = await once(this.process.stdout, "data");
    [this.url] = String(greeting).split("\n");
    return this;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A server and a browser. Each page has a profile of its own, and must make no error and fetch nothing from elsewhere. */
export class Stage {
  faults = [];

  async open(...flags) {
    [this.server, this.browser] = await Promise.all([new Server().start(...flags), launch()]);
    return this;
  }

  /** The profile has played every game before, unless it `isNew`. */
  async visit(url = this.server.url, { device = PHONE, locale = "en-GB", isNew = false, prepare, ...more } = {}) {
    const context = await this.browser.newContext({ ...device, locale, reducedMotion: "reduce", ...more });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && !/^(WebSocket|Failed to load)/.test(line.text()) && this.faults.push(line.text()));
    context.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || this.faults.push(request.url()));
    if (!isNew) await context.addInitScript((games) => location.host && games.forEach((game) => (localStorage[`paizhuo.guide.${game}`] ??= "off")), GAMES);
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** East's page at a new table, whose journal goes on with these entries, such as a chosen deal. */
  async table(setup, entries = [{ start: {} }], options = {}) {
    const page = await this.visit(this.server.url, options);
    await this.reseat(page, setup, entries, options.name);
    return page;
  }

  async reseat(page, setup, entries = [{ start: {} }], name = "East") {
    const room = await page.evaluate(openRoom, { setup, name });
    appendFileSync(join(this.server.folder, `${room}.jsonl`), entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
    await page.goto(`${this.server.url}?room=${room}`);
    await page.locator(".room[data-stage]").waitFor();
  }

  /** A page that has sat down at the other's table. */
  async friend(host, name, options) {
    const page = await this.visit(host.url(), options);
    await page.locator('[name="name"]').fill(name);
    await press(page, "sit-down");
    await page.locator("dialog.sitting").waitFor({ state: "detached" });
    return page;
  }

  async clear() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    assert.deepEqual(this.faults.splice(0), []);
  }

  close() {
    return Promise.all([this.browser.close(), this.server.close()]);
  }
}

/** Runs in the page, and gives the new room's key. */
export async function openRoom({ setup, name }) {
  const [{ Connection }, { newToken, visit }] = await Promise.all([import("/connection.js"), import("/memory.js")]);
  const token = newToken();
  const { done, refused } = await new Promise((resolve) => {
    const connection = new Connection({ opened: () => connection.ask({ open: { setup, name, token, deal: false } }).then(resolve), dropped() {} });
  });
  if (refused) throw new Error(refused.text.en);
  return visit(done, { token }).room;
}

/** A stage for the tests of one file. */
export function staged(...flags) {
  const stage = new Stage();
  before(() => stage.open(...flags));
  afterEach(() => stage.clear());
  after(() => stage.close());
  return stage;
}

export const setup = (game, preset = "standard", more = {}) => ({ game, preset, ...more });
export const DOU_DIZHU = setup("doudizhu", "competitive");
export const act = (seat, action) => ({ act: { seat, action } });
export const play = (seat, ranks) => act(seat, { "play-ranks": { ranks } });
export const deal = (hands, kitty, more) => ({ start: { deal: { hands, kitty, ...more } } });
/** East is the landlord, and leads. */
export const LANDLORD = [deal(["3456777899JQKA22B", "3445668TTTJJQQKAA", "334556889TJQKKA22"], "79R"), act(0, { bid: "three" })];
/** The casino table with one seat, dealt from these cards: the player's, the dealer's, the player's and the dealer's. */
export const casino = (cards) => [setup("blackjack-casino", "standard", { seats: 1 }), [{ start: { deck: `${cards} ${"2c 3c 2d 3d 2h 3h 4c 4d ".repeat(4).trim()}` } }]];

/** The control of that name in the open sheet, or else on the table. */
export const control = (page, name) => page.locator(`dialog [data-do="${name}"], body:not(:has(dialog)) [data-do="${name}"]`).first();
export const press = (page, name) => control(page, name).click();
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const hand = (page) => page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.card));
export const picked = (page) => page.locator('.hand [aria-pressed="true"]').evaluateAll((cards) => cards.map((card) => card.dataset.card[0]).join(""));
export const event = (page) => page.locator(".room").getAttribute("data-event");

/** Waits until presses count again. */
export const settled = (page) => page.locator("body:not(.hushed)").waitFor({ state: "attached" });

export async function key(page, name) {
  await settled(page);
  await page.keyboard.press(name);
}

/** Waits until the viewer is to act, and says so, or until the round is over. */
export async function awaitTurn(page) {
  await page.locator('.room:is([data-stage="between"], [data-stage="finished"]), .own.to-act').first().waitFor();
  return (await page.locator(".room").getAttribute("data-stage")) === "playing";
}

/** Does something on the viewer's turn, and waits for the table to show it. */
export async function acting(page, deed) {
  const before = await event(page);
  await deed();
  await page.locator(`.room:not([data-event="${before}"])`).waitFor();
}

/** Bets what is offered, or else follows the hint. */
export function takeTurn(page) {
  return acting(page, async () => {
    if (await control(page, "bet").count()) return press(page, "bet");
    await press(page, "hint");
    await sees(page, ".notice.hint");
    return page.locator(".hinted").click();
  });
}

export async function playRound(page) {
  while (await awaitTurn(page)) await takeTurn(page);
}

/** Has bots play out the round for these people. */
export async function autoplay(...pages) {
  for (const page of pages) await press(page, "autoplay");
  for (const page of pages) await sees(page, '.room:not([data-stage="playing"])');
}

/** Runs in the page, and names whatever a player needs that is off the screen, or lies under something else. */
export function outOfSight() {
  const needed = ".hand button, .buttons :is(button, input), .clock, .own .portrait, .notice span, .tools button, .icons button, .arena .portrait";
  const box = (element) => element.getBoundingClientRect();
  const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 3 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 3;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const isInside = (it) => it.left >= screen.left && it.top >= screen.top && it.right <= screen.right + 1 && it.bottom <= screen.bottom + 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const parts = all(".arena .pile .fan, .arena .notes, .arena .plate, .notice span, .buttons :is(button, input), .own :is(bdi, i), .tools button, .fact, .icons button");
  const name = (element) => `${element.tagName}.${element.className} ${element.textContent.slice(0, 20)}`;
  return [
    ...all(needed).filter((element) => !isInside(box(element))).map((element) => `off the screen: ${name(element)}`),
    ...parts.flatMap((one, index) => parts.slice(0, index).filter((other) => overlap(box(one), box(other))).map((other) => `${name(one)} over ${name(other)}`)),
  ];
}
