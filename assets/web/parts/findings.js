// What the search for leaks found, each with its costliest hands.
"use strict";

/** @type {Column<CostlyHand>[]} */
const COSTLY_HAND_COLUMNS = [
  { heading: "Played", show: (hand) => dateText(hand.played_at) },
  { heading: "Seat", show: (hand) => hand.position?.toUpperCase() },
  { heading: "Cards", show: (hand) => playingCards(hand.cards) },
  { heading: "Board", show: (hand) => playingCards(hand.board) },
  { heading: "From then on", numeric: true, show: (hand) => signed(blindsText(hand.profit)) },
  { heading: "Net", numeric: true, show: (hand) => signed(blindsText(hand.net_bb)) },
];

/** @param {Finding} finding @param {boolean} shown it is more than a suspect @param {boolean} open */
function findingEntry(finding, shown, open) {
  const { room, format, table, game, money } = finding.scope;
  const whose = { player: finding.player, scope: [room, format, table, game, money].join(".") };
  const passed = finding.direction === "too rarely";
  const cost = finding.cost_bb !== null && `${numberText(-finding.cost_bb)} BB`;
  /** @param {string} label @param {string} href */
  const opener = (label, href) => !report && element("a", { class: "button", href }, label);
  return element(
    "div",
    { class: "leak finding", "data-finding": finding.cell },
    box(
      "div.summary",
      box(`span.state${shown && cost ? ".found" : ""}`, cost || wordText(finding.direction)),
      box(
        "div",
        box("strong", finding.title),
        box(
          "span.aside.count",
          [room, format, table, game]
            .filter((word) => word !== "holdem")
            .map(wordText)
            .join(" · "),
        ),
        box("p.aside", finding.why),
      ),
      opener("Range", linkTo("ranges", { ...whose, cell: finding.cell, passed: passed && "1" })),
      opener("Hands", linkToHands(finding.title, { ...whose, also: finding.where, sort: "net" })),
    ),
    element(
      "details",
      { open },
      box("summary", "The costliest hands"),
      plainList(COSTLY_HAND_COLUMNS, finding.hands, (hand) => linkToHand(hand)),
    ),
  );
}

/** @param {Findings} findings */
function findingsCards({ ranked, suspects, searched }) {
  if (searched.refusal) return box("p.notice", `No search was made: ${searched.refusal}.`);
  if (!searched.hands) return null;
  const losses = ranked.filter((finding) => finding.cost_bb !== null);
  const differences = ranked.filter((finding) => finding.cost_bb === null);
  const extent = `Searched ${countText(searched.spots, "spot")} in ${countText(searched.hands, "hand")}.`;
  const verdict = searched.spots
    ? "No loss is beyond what luck could do."
    : "No spot has come up often enough to be tested.";
  return [
    card(
      "What loses against folding",
      box("p.aside", losses.length ? extent : `${extent} ${verdict}`),
      losses.map((finding, index) => findingEntry(finding, true, index === 0)),
    ),
    suspects.length > 0 &&
      card(
        "Most suspect, but not yet shown",
        suspects.map((finding) => findingEntry(finding, false, false)),
      ),
    differences.length > 0 &&
      card(
        "Far from the field, which may be the one that is wrong",
        differences.map((finding) => findingEntry(finding, true, false)),
      ),
  ];
}
