// The page's own words. Whatever concerns a game comes from the server, in both languages.

/** @import { Text } from "./protocol.js" */
import { el } from "./dom.js";
import { recall, remember } from "./memory.js";

let chinese = (recall("lang") ?? navigator.language).startsWith("zh");

/** @param {Text} text */
export function say(text) {
  return chinese ? text.zh : text.en;
}

/**
 * @param {string} en
 * @param {string} zh
 */
export function tr(en, zh) {
  return say({ en, zh });
}

/** @param {number} amount */
export function signed(amount) {
  return `${amount > 0 ? "+" : amount < 0 ? "−" : "±"}${Math.abs(amount).toLocaleString("en")}`;
}

export function markLanguage() {
  document.documentElement.lang = tr("en", "zh-Hans");
}

/** @param {() => void} redraw */
export function languageButton(redraw) {
  const click = () => {
    chinese = !chinese;
    remember("lang", tr("en", "zh"));
    markLanguage();
    redraw();
    document.getElementById("language")?.focus();
  };
  return el("button", { type: "button", id: "language", class: "quiet", lang: tr("zh-Hans", "en"), click }, tr("中文", "English"));
}
