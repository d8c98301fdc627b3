// Plays every game through the page, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Server, acting, awaitTurn, control, hand, launch, leave, openStaged, openTable, picked, playRound, takeTurn, visit } from "./support.js";

const FLAGS = ["--pause", "0", "--clock", "600"];
const LANDLORD = { act: { seat: 0, action: { bid: "three" } } };

let server, browser;

before(async () => {
  [server, browser] = await Promise.all([new Server().start(...FLAGS), launch()]);
});

after(() => Promise.all([browser.close(), server.close()]));

const notice = (page, text) => page.locator(".notice", { hasText: text }).waitFor();

/** The gains that the score sheet lists. */
async function gains(page) {
  const texts = await page.locator("dialog.score li > b").allTextContents();
  return texts.map((text) => Number(text.replace("−", "-").replace(/[±,]/g, "")));
}

async function assertFitsAndIsNamed(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
  const unnamed = (await page.locator("body").ariaSnapshot()).split("\n").filter((line) => /- (button|link|textbox|spinbutton|radio|img)(:| \[|$)/.test(line));
  assert.deepEqual(unnamed, []);
}

test("two friends play Dou Dizhu in two browsers, through a reload and a restart, while a third watches", async () => {
  const name = "<img src=x> 小王";
  const host = await visit(browser, server.url, DESKTOP);
  await assertFitsAndIsNamed(host);
  await openTable(host, "doudizhu", "competitive", "invite");
  const link = await host.getByRole("textbox", { name: "The link to this table" }).inputValue();
  assert.ok(!link.includes(await host.evaluate(() => JSON.parse(localStorage["paizhuo.seats"])[0].token)));

  const secondBrowser = await launch();
  try {
    const guest = await visit(secondBrowser, link, PHONE, "zh-CN");
    await guest.getByRole("button", { name: "坐这里" }).first().click();
    await guest.getByRole("textbox", { name: "你的名字" }).fill(name);
    await guest.getByRole("button", { name: "坐下" }).click();
    await host.getByText(name, { exact: true }).waitFor();
    assert.equal(await host.locator("img").count(), 0);

    const watcher = await visit(browser, link, DESKTOP);
    await host.getByRole("button", { name: "Deal" }).click();
    await awaitTurn(host);
    await takeTurn(host);
    await takeTurn(host);

    await awaitTurn(guest);
    const held = await hand(guest);
    assert.equal(held.length, 17);
    await guest.reload();
    await awaitTurn(guest);
    assert.deepEqual(await hand(guest), held);
    await assertFitsAndIsNamed(guest);
    assert.deepEqual(await hand(watcher), []);

    await server.kill();
    await guest.getByText("正在重新连接").waitFor();
    await server.start(...FLAGS);
    for (const page of [guest, host]) await page.locator(".banner").waitFor({ state: "hidden" });
    assert.deepEqual(await hand(guest), held);

    await Promise.all([playRound(host), playRound(guest)]);
    for (const page of [host, guest, watcher]) await page.locator("dialog.score").waitFor();
    const [landlord, ...peasants] = await gains(host);
    assert.ok(Math.abs(landlord) >= 6);
    assert.deepEqual(peasants, [-landlord / 2, -landlord / 2]);
    assert.deepEqual(await gains(watcher), await gains(guest));

    await host.keyboard.press("Escape");
    await control(host, "ready").click();
    await guest.locator("dialog").getByRole("button", { name: "下一局" }).click();
    await watcher.getByText("round 2").waitFor();
    await leave(host, guest, watcher);
  } finally {
    await secondBrowser.close();
  }
});

for (const [game, seats, isZeroSum] of [["ten-half", 4, true], ["blackjack-casino", 4, false], ["blackjack-duel", 1, false]]) {
  test(`a round of ${game} against bots, on a phone`, async () => {
    const page = await visit(browser, server.url, PHONE);
    await openTable(page, game, "standard", "start");
    await assertFitsAndIsNamed(page);
    await playRound(page);
    assert.equal(await page.locator(".arena .card.down").count(), 0);
    await control(page, "score").click();
    const nets = await gains(page);
    assert.equal(nets.filter(Number.isInteger).length, seats);
    if (isZeroSum) assert.equal(nets.reduce((sum, net) => sum + net), 0);
    await page.locator("dialog").getByRole("button", { name: "Next round" }).click();
    await page.getByText("round 2").waitFor();
    await playRound(page);
    await leave(page);
  });
}

test("each of 33 cards is picked by a tap on a phone, and several by a drag", async () => {
  const page = await visit(browser, server.url, PHONE);
  await openStaged(server, page, "doudizhu", "four-player", [{ start: {} }, LANDLORD]);
  const held = await hand(page);
  assert.equal(held.length, 33);
  const corners = await page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()).map(({ x, y }) => ({ x: x + 22, y: y + 20 })));
  for (const [index, { x, y }] of corners.entries()) {
    await page.touchscreen.tap(x, y);
    await page.locator('.hand [aria-pressed="true"]').nth(index).waitFor();
  }
  assert.deepEqual(await picked(page), held);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "it scrolls");

  await page.keyboard.press("Escape");
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [corners[13]] });
  for (const point of corners.slice(14, 18)) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator('.hand [aria-pressed="true"]').first().waitFor();
  assert.deepEqual(await picked(page), held.slice(13, 18));
  await leave(page);
});

test("by keyboard: a refusal says why, hints cycle, and cards with several readings ask", async () => {
  const page = await visit(browser, server.url, DESKTOP);
  const deal = { hands: ["333444555666789TJ", "3456777888999TTTJ", "JJQQQQKKKKAAAA222"], kitty: "2BR" };
  await openStaged(server, page, "doudizhu", "casual", [{ start: { deal } }, LANDLORD]);
  await page.keyboard.type("37");
  await page.keyboard.press("Enter");
  await page.locator(".notice.refusal").waitFor();
  const english = await page.locator(".notice").textContent();
  await page.getByRole("button", { name: "中文" }).press("Enter");
  assert.match(await page.locator(".notice").textContent(), /\p{Script=Han}/u);
  await page.getByRole("button", { name: "English" }).press("Enter");
  assert.equal(await page.locator(".notice").textContent(), english);

  await page.keyboard.press("h");
  await notice(page, /^1\/\d+ · .+: .+/);
  const first = await picked(page);
  await page.keyboard.press("h");
  await notice(page, /^2\//);
  assert.notDeepEqual(await picked(page), first);

  await page.keyboard.press("Escape");
  for (const key of ["Home", "ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await picked(page), ["B"]);

  await page.keyboard.press("Escape");
  await page.keyboard.type("333444555666");
  await page.keyboard.press("Enter");
  const readings = page.locator("dialog.readings .body button");
  await readings.first().waitFor();
  assert.deepEqual(await readings.allTextContents(), ["plane 3-6", "plane with singles 4-6", "plane with singles 3-5"]);
  await page.keyboard.press("Tab");
  await acting(page, () => page.keyboard.press("Enter"));
  assert.equal((await hand(page)).length, 8);
  await leave(page);
});

test("the score lists each factor, and the review tells good play from bad", async () => {
  const page = await visit(browser, server.url, DESKTOP);
  const deal = { hands: ["3456789TJQKA222BR", "333444555666777TT", "888999TJJJQQQKKKA"], kitty: "AA2" };
  const plays = [[0, "3456789TJQKA"], [1], [2], [0, "2222"], [1], [2], [0, "BR"], [1], [2], [0, "A"], [1], [2], [0, "A"]];
  const moves = plays.map(([seat, ranks]) => ({ act: { seat, action: ranks ? { "play-ranks": { ranks } } : "pass" } }));
  await openStaged(server, page, "doudizhu", "competitive", [{ start: { deal } }, LANDLORD, ...moves]);
  await control(page, "score").click();
  assert.deepEqual(await page.locator("dialog tr").allTextContents(), ["base3", "bomb of 2s×2", "rocket×2", "spring×2"]);
  assert.deepEqual(await gains(page), [48, -24, -24]);
  await page.locator("dialog").getByRole("button", { name: "Review" }).click();
  await page.getByText("The review found no move of yours").waitFor();

  const stoodOnFive = [{ start: { deck: "2s Kd 3h 9c 5s 8h 2d Ts Th Js Jh Qs Qh 7s 7h 6s 6h" } }, { act: { seat: 0, action: "stand" } }];
  await openStaged(server, page, "blackjack-duel", "standard", stoodOnFive);
  await control(page, "review").click();
  await page.locator(".move.better", { hasText: "hit" }).waitFor();
  await leave(page);
});

test("autoplay finishes a round, and a link to no table says so", async () => {
  const page = await visit(browser, server.url, PHONE, "zh-CN");
  await openTable(page, "doudizhu", "phone", "start");
  await page.getByRole("button", { name: "托管", exact: true }).click();
  await page.locator('.room[data-stage="between"]').waitFor();
  await page.goto(`${server.url}?room=0`);
  await page.getByText("这张牌桌不存在").waitFor();
  await leave(page);
});
