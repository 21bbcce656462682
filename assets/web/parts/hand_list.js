// Lists of hands, and links to them.
"use strict";

/** The parameters of the `hands` resource that say which list is meant. */
const HAND_LIST_KEYS =
  "player scope also against tournament since until during leak bracket only".split(" ");

/** @param {string} title @param {Values} list */
function linkToHands(title, list) {
  return linkTo("hands", { ...list, title });
}

/** @param {HandRow} hand @param {Values} [list] that the replayer is to step through @param {number} [index] in it */
function linkToHand(hand, list, index) {
  const from = list && String(new URLSearchParams(givenEntries({ ...list, listed: "1" })));
  return linkTo("hand", { id: hand.hand, scope: hand.room, list: from, index });
}

/** @param {HandRow} hand */
function stakesText(hand) {
  return `${hand.format === "cash" ? "" : `${wordText(hand.format).slice(0, -1)} · `}${moneyText(hand.big_blind, hand.currency)}`;
}

/** @type {Column<HandRow>[]} */
const HAND_COLUMNS = [
  {
    heading: "Played",
    sort: "time",
    show: (hand) => (hand.played_at ? dateText(hand.played_at) : "No date"),
  },
  { heading: "Room", show: (hand) => wordText(hand.room) },
  { heading: "Big blind", show: stakesText },
  { heading: "Seat", show: (hand) => hand.position?.toUpperCase() },
  { heading: "Cards", show: (hand) => playingCards(hand.cards) },
  { heading: "Board", show: (hand) => playingCards(hand.board) },
  { heading: "Pot", sort: "pot", numeric: true, show: (hand) => blindsText(hand.pot_bb) },
  {
    heading: "Net",
    sort: "net",
    rising: true,
    numeric: true,
    show: (hand) =>
      hand.doubt
        ? "In doubt"
        : signed(sumText(hand.net ?? null, hand.net_bb ?? null, hand.currency)),
  },
  {
    heading: "Tags",
    show: (hand) => [
      hand.marked && element("span", { class: "star", title: "Marked" }, "★"),
      hand.tags?.map((tag) => box("span.tag", isolated(tag))),
    ],
  },
];

/** @param {Content} title @param {Values} list */
async function handsCard(title, list) {
  const answer = await ask("hands", { ...list, ...listParameters() });
  const order = { sort: place.values.sort, reverse: place.values.reverse };
  const count = report
    ? `The latest ${numberText(answer.list.length)}`
    : countText(answer.matched, "hand");
  return card(
    [title, box("span.aside.count", count)],
    answer.matched
      ? pagedList(HAND_COLUMNS, answer, (hand, index) =>
          linkToHand(hand, { ...list, ...order }, index),
        )
      : box("p.aside", "There are no such hands."),
  );
}
