// The one way to write each kind of value. A statistic comes from the server already written.
"use strict";

const DASH = "–";

/** @type {Record<string, string>} */
const WORDS = {
  cash: "Cash",
  tournament: "Tournaments",
  spin: "Spins",
  hu: "Heads-up",
  "3max": "3-max",
  "6max": "6-max",
  full: "Full ring",
  holdem: "Hold'em",
  shortdeck: "Short deck",
  omaha: "Omaha",
  real: "Real money",
  play: "Play money",
  limped: "Limped",
  srp: "Single raised",
  "3bp": "3-bet or more",
  pokerstars: "PokerStars",
  ggpoker: "GGPoker",
  wpn: "WPN",
  888: "888poker",
  ipoker: "iPoker",
  pokerth: "PokerTH",
};

/** @param {string} word */
function wordText(word) {
  return Object.hasOwn(WORDS, word)
    ? WORDS[word]
    : word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** @param {number | string | null | undefined} value @param {number} decimals */
function numberText(value, decimals = 0) {
  if (value === null || value === undefined) return DASH;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return Number(value).toLocaleString("en-US", digits);
}

/** @param {number} count @param {string} noun */
function countText(count, noun) {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number | null} value */
function percentText(value) {
  return value === null ? DASH : `${numberText(value, 1)}%`;
}

/** Money always has its cents, and chips only where there are any. @param {Money} amount @param {string | null} currency */
function bareMoneyText(amount, currency) {
  return numberText(amount, currency === "chips" && Number.isInteger(Number(amount)) ? 0 : 2);
}

/** @param {Money} amount @param {string | null} currency */
function moneyText(amount, currency) {
  if (amount === null) return DASH;
  const symbol = { USD: "$", EUR: "€", GBP: "£" }[currency ?? ""];
  const bare = bareMoneyText(amount, currency);
  return symbol
    ? bare.replace(/\d/, (digit) => symbol + digit)
    : `${bare} ${currency ?? ""}`.trim();
}

/** @param {number | null | undefined} blinds */
function blindsText(blinds) {
  return blinds === null || blinds === undefined ? DASH : `${numberText(blinds, 1)} BB`;
}

function inBlinds() {
  return place.values.unit === "bb";
}

/** In the unit that was chosen, or in big blinds where chips have no sum. @param {Money} amount @param {number | null} blinds @param {string} currency */
function sumText(amount, blinds, currency) {
  return inBlinds() || amount === null ? blindsText(blinds) : moneyText(amount, currency);
}

/** Coloured as a gain or a loss. @param {string} text */
function signed(text) {
  if (!/[1-9]/.test(text)) return box("span", text.replace("-", ""));
  return text.startsWith("-") ? box("span.loss", text) : box("span.gain", `+${text}`);
}

/** "2026-03-14 21:05", in this computer's zone. @param {number | null} seconds */
function dateText(seconds) {
  if (!seconds) return DASH;
  const shift = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - shift) * 1000).toISOString().slice(0, 16).replace("T", " ");
}

/** @param {number} minutes */
function durationText(minutes) {
  return minutes < 60
    ? `${minutes} min`
    : `${numberText(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}
