// The server and a browser, and playing through the page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const PROGRAM = process.env.PAIZHUO_ROOM ?? join(import.meta.dirname, "../../../target/debug/paizhuo-room");

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Server {
  folder = mkdtempSync(join(tmpdir(), "paizhuo-room-"));

  async start(...flags) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.process = spawn(PROGRAM, ["--listen", listen, "--data", this.folder, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    [this.url] = await once(createInterface(this.process.stdout), "line");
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

/** A page in a browser profile of its own. `page.faults` gathers its errors, and whatever it fetches from elsewhere. */
export async function visit(browser, url, device, locale = "en-GB") {
  const context = await browser.newContext({ ...device, locale, reducedMotion: "reduce" });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (line) => line.type() === "error" && !line.text().startsWith("WebSocket") && page.faults.push(line.text()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || page.faults.push(request.url()));
  await page.goto(url);
  return page;
}

export async function leave(...pages) {
  for (const page of pages) {
    assert.deepEqual(page.faults, []);
    await page.context().close();
  }
}

export const control = (page, name) => page.locator(`main [data-do="${name}"]`);
export const hand = (page) => page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.card));
export const picked = (page) => page.locator('.hand [aria-pressed="true"]').evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** Opens a table from the lobby. `how` is `start` or `invite`. */
export async function openTable(page, game, preset, how, name = "Mei") {
  await page.locator(`label:has([name="game"][value="${game}"])`).click();
  await page.locator(`label:has([name="${game}.preset"][value="${preset}"])`).click();
  await page.locator('[name="name"]').fill(name);
  await page.locator(`[data-do="${how}"]`).click();
  await page.locator(".room[data-stage]").waitFor();
}

/** Opens a table whose journal goes on with these entries, such as a chosen deal. */
export async function openStaged(server, page, game, preset, entries, name = "Mei") {
  const level = game === "doudizhu" ? "full" : "exact";
  await page.goto(server.url);
  const room = await page.evaluate(async (open) => {
    const [{ Connection }, { holdSeat }] = await Promise.all([import("/connection.js"), import("/memory.js")]);
    const { seated } = await new Promise((resolve) => {
      const connection = new Connection({ opened: () => connection.ask({ open }).then(resolve), dropped() {} });
    });
    holdSeat(seated);
    return seated.room;
  }, { game, preset, level, name, deal: false });
  appendFileSync(join(server.folder, `${room}.${game}.jsonl`), entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  await page.goto(`${server.url}?room=${room}`);
  await page.locator(".room[data-stage]").waitFor();
}

/** Waits until the viewer is to act, and says so, or until the round is over. */
export async function awaitTurn(page) {
  await page.locator('.room:not([data-stage="waiting"], [data-stage="playing"]), footer .to-act').first().waitFor();
  return (await page.locator(".room").getAttribute("data-stage")) === "playing";
}

/** Does something on the viewer's turn, and waits for the table to show it. */
export async function acting(page, act) {
  const before = await page.locator(".room").getAttribute("data-event");
  await act();
  await page.locator(`.room:not([data-event="${before}"])`).waitFor();
}

/** Bets the least, bids the most, passes or leads its lowest card; in the other games it follows the hint. */
export function takeTurn(page) {
  return acting(page, async () => {
    if (await control(page, "bet").count()) return control(page, "bet").click();
    const bids = page.locator('[data-do="choose"][data-action*="bid"]');
    if (await bids.count()) return bids.last().click();
    if (await page.locator(".tricks").count()) {
      if (await control(page, "decline").count()) return control(page, "decline").click();
      await page.locator(".hand button").last().click();
      return control(page, "play").click();
    }
    await control(page, "hint").click();
    await page.locator(".hinted").click();
  });
}

export async function playRound(page) {
  while (await awaitTurn(page)) await takeTurn(page);
}
