// Pictures every screen, at both sizes and in both languages: `npm run screenshots -- DIR [phone|desktop] [en|zh] [PART]`.

import { join } from "node:path";
import { DESKTOP, PHONE, Server, acting, awaitTurn, control, launch, leave, openStaged, openTable, picked, playRound, takeTurn, visit } from "./support.js";

const [folder, ...only] = process.argv.slice(2);
const act = (seat, action) => ({ act: { seat, action } });
const play = (seat, ranks) => act(seat, { "play-ranks": { ranks } });
const deal = (hands, kitty, more) => ({ start: { deal: { hands, kitty, wild: more?.wild }, shown: more?.shown } });

const HANDS = ["334567789TJQQKK2B", "3456688899TTJJKAA", "34455679TJQQKAA22"];

const PARTS = {
  async doors(page, shoot, another) {
    await shoot("lobby");
    await openTable(page, "doudizhu", "competitive", "invite");
    await shoot("gathering");
    const guest = await another(page.url());
    await control(guest, "sit").first().waitFor();
    await shoot("invited", guest);
    await control(page, "ready").click();
    await awaitTurn(page);
    await shoot("auction");
    await shoot("watching", guest);
    await control(guest, "sit").click();
    await shoot("sitting", guest);
    await leave(guest);
    for (const name of ["invite", "help"]) {
      await page.locator(`.bar button:has(.${name})`).click();
      await shoot(name);
      await page.keyboard.press("Escape");
    }
    await page.goto(`${server.url}?room=0`);
    await page.locator(".gone").waitFor();
    await shoot("gone");
  },

  async round(page, shoot) {
    const moves = [act(0, { bid: "three" }), play(0, "34567"), play(1, "89TJQ"), play(2, "TJQKA")];
    await openStaged(server, page, "doudizhu", "competitive", [deal(["334567789TJQQKK2B", "3456688899TTJJQKA", "34455679TJQKAAA22"], "72R"), ...moves]);
    await page.keyboard.type("3k");
    await control(page, "play").click();
    await page.locator(".refusal").waitFor();
    await shoot("refusal");
    await control(page, "hint").click();
    await page.locator(".notice.hint").waitFor();
    if (!(await picked(page)).length) await control(page, "hint").click();
    await shoot("hint");
    await page.keyboard.press("Escape");
    await playRound(page);
    await page.locator("dialog.score").waitFor();
    await shoot("score");
    await page.locator('dialog [data-do="review"]').click();
    await page.locator(".review .busy").waitFor({ state: "detached", timeout: 300_000 });
    await shoot("review");
    await page.keyboard.press("Escape");
    await shoot("over");
  },

  async variants(page, shoot) {
    await openStaged(server, page, "doudizhu", "four-player", [{ start: {} }, act(0, { bid: "three" })]);
    await takeTurn(page);
    await awaitTurn(page);
    await shoot("four-player");
    const auction = [act(0, { bid: "call" }), act(1, { bid: "pass" }), act(2, { bid: "pass" })];
    await openStaged(server, page, "doudizhu", "phone", [deal(HANDS, "72R", { shown: [[1, 5]] }), ...auction]);
    await shoot("doubling");
    await acting(page, () => control(page, "choose").last().click());
    await control(page, "play").waitFor();
    await takeTurn(page);
    await awaitTurn(page);
    await shoot("open-hand");
    await openStaged(server, page, "doudizhu", "double-wild", [deal(HANDS, "72R", { wild: "7Q" }), ...auction]);
    await page.keyboard.type("7q89tj");
    await shoot("wilds");
    await control(page, "play").click();
    await page.locator("dialog.readings").waitFor();
    await shoot("readings");
    await openStaged(server, page, "doudizhu", "two-player", [{ start: {} }, act(0, { bid: "call" }), act(1, { bid: "rob" }), act(0, { bid: "pass" })]);
    await awaitTurn(page);
    await shoot("two-player");
  },

  async banked(page, shoot) {
    await openStaged(server, page, "ten-half", "standard", [{ start: { first: 2 } }]);
    await shoot("ten-half-bet");
    await takeTurn(page);
    await awaitTurn(page);
    await control(page, "hint").click();
    await page.locator(".notice.hint").waitFor();
    await shoot("ten-half");
    await playRound(page);
    await shoot("ten-half-over");
    await control(page, "score").click();
    await shoot("ten-half-score");

    const deck = "8s Th 5c Ad 6h 8d 9c 7s Kh Qs 3h Td 2c 9d 4s 5h 6c 7d Jc 4d 3s 2h";
    const bets = [0, 1, 2, 3].map((seat) => act(seat, { bet: 20 }));
    await openStaged(server, page, "blackjack-casino", "standard", [{ start: { deck } }, ...bets, act(0, "split")]);
    await shoot("casino");
    while (await awaitTurn(page)) await acting(page, () => control(page, "choose").first().click());
    await shoot("casino-over");
    await control(page, "score").click();
    await shoot("casino-score");
    await page.locator('dialog [data-do="review"]').click();
    await page.locator(".review .busy").waitFor({ state: "detached" });
    await shoot("casino-review");
    await openStaged(server, page, "blackjack-duel", "standard", [{ start: { deck: "Ks Jh 4d 9c 5s 8h 2d Ts Th Js Qs Qh 7s 7h 6s 6h" } }]);
    await shoot("duel");
  },
};

/** The entries that the command line names, or all of them if it names none. */
function wanted(entries) {
  const named = Object.entries(entries).filter(([name]) => only.includes(name));
  return named.length ? named : Object.entries(entries);
}

const [server, browser] = await Promise.all([new Server().start("--pause", "0", "--clock", "90"), launch()]);
try {
  for (const [size, device] of wanted({ phone: PHONE, desktop: DESKTOP })) {
    for (const [lang] of wanted({ en: 0, zh: 0 })) {
      const another = (url) => visit(browser, url, device, lang);
      for (const [, part] of wanted(PARTS)) {
        const page = await another(server.url);
        await part(page, (name, shown = page) => shown.screenshot({ path: join(folder, `${size}-${lang}-${name}.png`), fullPage: true }), another);
        await leave(page);
      }
    }
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
