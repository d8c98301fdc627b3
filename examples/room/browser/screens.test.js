// Every screen shows the hand, the buttons and the clock at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOU_DIZHU, LANDLORD, act, autoplay, awaitTurn, deal, outOfSight, phone, play, playRound, press, sees, setup, staged } from "./support.js";

const SIZES = [[320, 568], [360, 640], [375, 553], [500, 720], [740, 360], [844, 390], [1280, 800]];
const LONG_NAME = "Wolfeschlegelsteinhausenberger";
const stage = staged("--pause", "0", "--clock", "600");

async function assertInSight(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(drawn)))));
    assert.deepEqual(await page.evaluate(outOfSight), [], `${width}×${height}`);
  }
}

test("the largest hands, with a clock and a long name", async () => {
  const page = await stage.table(setup("doudizhu", "four-player"), [{ start: { first: 0, seed: "3" } }, act(0, { bid: "three" })], { name: LONG_NAME });
  await stage.friend(page, "South");
  await sees(page, ".own .clock");
  await assertInSight(page);
  await stage.reseat(page, DOU_DIZHU, [...LANDLORD, play(0, "34567"), act(1, "pass"), play(2, "89TJQ")], LONG_NAME);
  await assertInSight(page);
});

for (const game of ["ten-half", "blackjack-casino", "blackjack-duel"]) {
  test(`a round of ${game}, from the first decision to the score`, async () => {
    const page = await stage.table(setup(game), [{ start: { seed: "3" } }], { locale: game === "ten-half" ? "zh-CN" : "en-GB" });
    await awaitTurn(page);
    await assertInSight(page);
    await playRound(page);
    await assertInSight(page);
    await press(page, "result");
    await press(page, "ready");
    await sees(page, '.room[data-round="1"]');
  });
}

test("a full table, a long hand of the dealer's and many splits fit too", async () => {
  const crowded = (seats, cards, moves) => {
    const deck = `${cards}${" 2c 3c 2d 3d 2h 3h 4c 4d".repeat(14)}`;
    const bets = Array.from({ length: seats }, (_, seat) => act(seat, { bet: 10 }));
    return [setup("blackjack-casino", "standard", { seats }), [{ start: { deck } }, ...bets, ...moves]];
  };
  const [tens, stands] = ["Ts ".repeat(6), Array.from({ length: 6 }, (_, seat) => act(seat, "stand"))];
  const page = await stage.table(...crowded(6, `${tens}2s ${tens}2h 2d 2c 3s 3h As Ks`, stands));
  await assertInSight(page);
  const splits = Array(3).fill(act(0, "split"));
  await stage.reseat(page, ...crowded(3, "8s 8h 2s 6s 8d 8c 2h Th 8s 8h 8d 8c 9s 9h 9s 9h 9s 9h 9d 9c 2s 2h 2d 3s 3h 9c 9c", splits));
  await assertInSight(page);
  await autoplay(page);
  await assertInSight(page);
});

test("a wild card stands in its place, and shows its star in a hand of two rows", async () => {
  const hands = ["3456777899JQKA22B", "3445668TTTJJQQKAA", "334556889TJQKKA22"];
  const moves = [act(0, { bid: "three" }), play(0, "3"), act(1, "pass"), act(2, "pass")];
  const page = await stage.table(setup("doudizhu", "wild"), [deal(hands, "79R", { wild: "Q" }), ...moves]);
  const [star, below] = await Promise.all([page.locator('.hand [href$="star"]').boundingBox(), page.locator(".hand button").last().boundingBox()]);
  assert.ok(star.y + star.height <= below.y);
  await stage.friend(page, "South");
  await page.keyboard.type("457q8");
  await press(page, "play");
  await sees(page, '[role="log"]', /You played .*8.*7.*Q.*5.*4|You played .*4.*5.*Q.*7.*8/);
});

test("the lobby on a small phone has the name, the buttons and the way back in view", async () => {
  const page = await stage.table(DOU_DIZHU, [], { device: phone(320, 568) });
  await page.goto(stage.server.url);
  for (const selector of ['[name="name"]', '[data-do="start"]', "nav a"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= 568, selector);
  }
  assert.equal(await page.getByText(/botzone/i).count(), 0);
});

test("cards are dealt with motion and sound, unless those are switched off", async () => {
  const listen = () => {
    window.noticed = new Set();
    addEventListener("animationstart", ({ animationName }) => window.noticed.add(animationName));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.noticed.add("sound");
  };
  await stage.server.kill();
  await stage.server.start("--pause", "60000");
  for (const isOn of [true, false]) {
    const page = await stage.table(DOU_DIZHU, LANDLORD, { reducedMotion: isOn ? "no-preference" : "reduce", prepare: (context) => context.addInitScript(listen) });
    for (const name of isOn ? ["menu", "close"] : ["menu", "sound", "close"]) await press(page, name);
    await page.keyboard.type("br");
    await press(page, "play");
    await sees(page, ".pile.loud");
    if (isOn) await page.waitForFunction(() => ["deal", "quake", "sound"].every((name) => window.noticed.has(name)));
    else assert.deepEqual(await page.evaluate(() => [...window.noticed]), []);
  }
});
