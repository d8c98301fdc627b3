// The page explains the game, and its hints and reviews are worth reading.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOU_DIZHU, LANDLORD, act, acting, autoplay, casino, control, deal, event, key, picked, play, press, sees, setup, staged } from "./support.js";

const stage = staged("--pause", "0", "--clock", "1");

test("a newcomer alone is told the goal, reads this table's rules with no clock, and gets a tip", async () => {
  const page = await stage.table(setup("doudizhu", "phone"), [{ start: { first: 0 } }], { isNew: true });
  await sees(page, ".welcome section", /landlord/);
  const before = await event(page);
  await press(page, "rules");
  await sees(page, ".help", /rob/i);
  assert.ok((await page.locator(".help .fan").count()) >= 10);
  await page.waitForTimeout(1_200);
  await press(page, "close");
  await sees(page, ".notice .tip", "Tip:");
  assert.deepEqual([await event(page), await page.locator(".clock").count()], [before, 0]);
});

test("a peasant sees their partner and whose play stands, and afterwards why they lost and the sum", async () => {
  const hands = ["33445566778899TJQ", "345678TTJJQQKKAA2", "3456789TJQKKAA22B"];
  const moves = [act(0, { bid: "pass" }), act(1, { bid: "three" }), play(1, "3"), play(2, "B")];
  const page = await stage.table(DOU_DIZHU, [deal(hands, "92R"), ...moves]);
  await sees(page, ".seat.partner:has(.pile.standing)", "partner");
  await sees(page, ".notice", /Bot 2/);
  await autoplay(page);
  await press(page, "result");
  await sees(page, ".result h2", /You (won|lost)/);
  await sees(page, ".result .sums", /played out.*The stake was.*3/);
});

test("a refusal names the rule, and a bet is told the limits and outlasts a change of language", async () => {
  const page = await stage.table(DOU_DIZHU, LANDLORD);
  await page.keyboard.type("3456");
  await press(page, "play");
  await sees(page, ".notice.refusal", /straight.*(five|5)/);

  await stage.reseat(page, ...casino("8s Ah 8h 7h"));
  await control(page, "amount").fill("9".repeat(20));
  await press(page, "bet");
  await sees(page, ".notice.refusal", /10.*200/);
  await control(page, "amount").fill("40");
  await press(page, "language");
  await sees(page, '[data-do="bet"]', "下注");
  await press(page, "bet");
  await sees(page, ".near .stake", "40");
  await sees(page, ".notice", /保险.*20|20.*保险/);
});

test("a hint shows that it is working, marks the best, and is played as it was picked", async () => {
  const page = await stage.table(DOU_DIZHU, LANDLORD);
  await sees(page, '[data-do="hint"]');
  assert.match(await page.evaluate(() => (document.querySelector('[data-do="hint"]').click(), document.querySelector(".notice.busy").textContent)), /Thinking/);
  await sees(page, ".notice.hint:not(.worse)", "★ Best");
  await press(page, "hint");
  await sees(page, ".notice.worse", "Choice 2 of");
  const cards = await picked(page);
  await acting(page, () => key(page, "Enter"));
  assert.equal(await page.locator(".hand button").count(), 20 - cards.length);
});

test("Ten and a Half's hints are for the bot that has the bank, and a short bank is explained", async () => {
  const start = [{ start: { first: 1, deck: "9s 2h 3c Kd 4c Qd 5c" } }, act(0, { bet: 10 })];
  const page = await stage.visit();
  for (const [level, words] of [["simple", "stands on 7"], ["exact", "draws to beat the cards on show"]]) {
    await stage.reseat(page, setup("ten-half", "standard", { seats: 2, level }), start);
    await press(page, "hint");
    await sees(page, ".notice.hint", words);
  }
  const fiveSmall = [{ start: { first: 1, deck: "2h As Kd Qd Jd Ad 3c" } }, act(0, { bet: 10 }), ...Array(4).fill(act(0, "hit")), act(0, "stand"), act(1, "stand")];
  await stage.reseat(page, setup("ten-half", "standard", { seats: 2 }), [{ chips: [500, 12] }, ...fiveSmall]);
  await press(page, "result");
  await sees(page, ".result", /bank could pay 12.*The bank ran short/);
});

test("a review says what the better move gains, though it is closed and opened again", async () => {
  const page = await stage.table(...casino("Ts 6h 9s 9h Kd"));
  await press(page, "bet");
  await press(page, "act-hit");
  await sees(page, ".near .pile.bad");
  for (const name of ["review", "close", "review"]) await press(page, name);
  await sees(page, ".review .better", /stand/i);
  await sees(page, ".review article p", /\d/);
});

test("a match ends with its standings, its winner and why", async () => {
  const [table, [start]] = casino("Ts Th 7h Kh");
  const page = await stage.table(table, Array(5).fill([start, act(0, { bet: 200 }), act(0, "stand")]).flat());
  await sees(page, ".result h2", /East/);
  await sees(page, ".result", /afford/);
  await press(page, "ready");
  await sees(page, ".own .score", "1,000");
});
