// Playing cards, the grid of starting hands, and lists of hands.
"use strict";

const RANKS = "AKQJT98765432";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };

/** @param {string | null} text as in "As Kd" */
function playingCards(text, count = Infinity) {
  const cards = (text ? text.split(" ") : []).slice(0, count);
  return box(
    "span.cards",
    cards.map(([rank, suit]) => box(`span.face.suit-${suit}`, rank + SUIT_SIGNS[suit])),
  );
}

/** Read off the grid, with suited hands above the diagonal. @param {number} index */
function startingHandName(index) {
  const row = Math.floor(index / 13);
  const column = index % 13;
  const ranks = RANKS[Math.min(row, column)] + RANKS[Math.max(row, column)];
  return row === column ? ranks : ranks + (row < column ? "s" : "o");
}

/** @param {(index: number) => {share: number, tip: string}} describe a share runs from 0 to 1 */
function startingHandGrid(describe) {
  /** @param {number} index */
  const square = (index) => {
    const { share, tip } = describe(index);
    const name = startingHandName(index);
    const node = element(
      share > 0.55 ? "td.filled" : "td",
      { tabindex: "-1", "data-share": share.toFixed(2) },
      name,
    );
    node.style.setProperty("--share", `${share * 100}%`);
    return withTip(node, () => `${name}: ${tip}`);
  };
  const rows = [...RANKS].map((_, row) =>
    box(
      "tr",
      [...RANKS].map((_, column) => square(row * 13 + column)),
    ),
  );
  return withArrowKeys(box("table.grid", box("tbody", rows)));
}

/** @param {number} place @param {Content} content */
function replayLink(place, content) {
  return element("a", { href: `#replayer/${place}` }, content);
}

/** Embedded hands, from one player's side. @param {number[]} places @param {string} name */
function handList(places, name) {
  /** @param {number} place */
  const seat = (place) => data.hands[place].players.find((player) => player[0] === name);
  return listOf(
    [
      {
        heading: "Played",
        show: (place) => replayLink(place, dateText(data.hands[place].played_at)),
      },
      { heading: "Seat", show: (place) => seat(place)?.[1].toUpperCase() ?? DASH },
      { heading: "Cards", show: (place) => playingCards(seat(place)?.[3] ?? null) },
      { heading: "Board", show: (place) => playingCards(data.hands[place].board) },
      { heading: "Net", numeric: true, show: (place) => signed(amount(seat(place)?.[4] ?? null)) },
    ],
    places,
  );
}
