// What the filter bar's choices, which are in the address, mean as the commands' options.
"use strict";

/** These are options as they stand. */
const OPTION_KEYS = ["from", "to", "room", "format", "table", "game", "stakes"];

/** And these are parts of --where. */
const WHERE_KEYS = [
  "seat",
  "shallowest",
  "deepest",
  "cards",
  "suits",
  "flop",
  "high",
  "pot",
  "line",
  "facts",
  "where",
];

const FILTER_KEYS = [...OPTION_KEYS, ...WHERE_KEYS];

/** @type {Record<string, [string, string]>} each with its label and its expression */
const FACTS = {
  raiser: ["Raised last preflop", "preflop_raiser"],
  ip: ["In position", "any(street == flop and ip)"],
  oop: ["Out of position", "any(street == flop and not ip)"],
  multiway: ["Multiway", "flop.players > 2"],
  all_in: ["Went all-in", "any(all_in)"],
  showdown: ["Showdown", "saw(showdown)"],
  marked: ["Marked", "marked"],
};

/** @param {string} key */
function chosenOf(key) {
  return place.values[key]?.split(",") ?? [];
}

/** The line's decisions on one street. Each is in the address as "flop.check". @param {string} street */
function lineOn(street) {
  return chosenOf("line")
    .filter((step) => step.startsWith(`${street}.`))
    .map((step) => step.slice(street.length + 1));
}

function whereText() {
  const { shallowest, deepest, cards, where } = place.values;
  /** @param {string} name @param {string} key */
  const among = (name, key) => place.values[key] && `${name} in (${chosenOf(key).join(", ")})`;
  const suits = chosenOf("suits").map((word) => `flop.${word}`);
  const clauses = [
    among("position", "seat"),
    shallowest && `stack >= ${shallowest}`,
    deepest && `stack <= ${deepest}`,
    cards && `cards in "${chosenOf("cards").join(", ")}"`,
    suits.length > 1 ? `(${suits.join(" or ")})` : suits[0],
    ...chosenOf("flop").map((word) => `flop.${word}`),
    among("flop.high", "high"),
    among("pot", "pot"),
    ...catalogue.fields.street.words.flatMap((street) =>
      lineOn(street).map(
        (action, before) =>
          `any(street == ${street} and decisions == ${before} and action == ${action})`,
      ),
    ),
    ...chosenOf("facts").map((fact) => FACTS[fact]?.[1]),
  ].filter(Boolean);
  return [...clauses, ...(where ? [clauses.length ? `(${where})` : where] : [])].join(" and ");
}

/** @returns {Values} */
function filterOptions() {
  return {
    ...Object.fromEntries(OPTION_KEYS.map((key) => [key, place.values[key]])),
    where: whereText(),
  };
}

/** @param {Record<string, Values[string] | string[]>} options */
function optionsText(options) {
  return Object.entries(options)
    .flatMap(([name, given]) =>
      [given]
        .flat()
        .filter(Boolean)
        .map((value) => `--${name} ${/[ $(<>]/.test(`${value}`) ? `'${value}'` : value}`),
    )
    .join(" ");
}
