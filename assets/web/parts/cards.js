// Playing cards, and the grid of starting hands.
"use strict";

/** @type {Record<string, string>} */
const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** @param {string | null | undefined} cards as in "As Kd" */
function playingCards(cards) {
  return box(
    "span.cards",
    cards
      ?.split(" ")
      .map(([rank, suit]) =>
        box(`span.playing-card.suit-${suit}`, rank, box("small", SUITS[suit])),
      ),
  );
}

/** @param {number} count */
function cardBacks(count) {
  return box(
    "span.cards",
    Array.from({ length: count }, () => box("span.playing-card.back")),
  );
}

/** @param {(name: string, index: number) => GridCell} cellOf */
function startingHandGrid(cellOf) {
  const cells = catalogue.starting_hands.map((name, index) => {
    const { share, tip, href, click, pressed, outlined } = cellOf(name, index);
    const content = href
      ? link(href, name)
      : click
        ? button(name, click, { "aria-pressed": String(Boolean(pressed)) })
        : name;
    const cell = box(`td${share < 0 ? ".losing" : ""}${outlined ? ".asked" : ""}`, content);
    cell.style.setProperty("--share", String(Math.abs(share)));
    return tip ? withTip(cell, () => [box("strong", name), " ", tip]) : cell;
  });
  const side = Math.sqrt(cells.length);
  const rows = Array.from({ length: side }, (_, row) =>
    box("tr", cells.slice(row * side, (row + 1) * side)),
  );
  return withArrowKeys(
    element("table", { class: "grid", "aria-label": "Starting hands" }, box("tbody", rows)),
  );
}
