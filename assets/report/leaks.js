// The leak detectors, each with its latest hands.
"use strict";

const LEAK_STATES = { found: "Found", clear: "Clear", needs_hands: "Needs hands" };

/** @param {Leak} leak */
function leakHands(leak) {
  /** @type {Column<LeakHand>[]} */
  const graded = [
    { heading: "You chose", show: (hand) => hand.choice ?? "" },
    { heading: "Verdict", show: (hand) => hand.verdict?.replace("_", " ") ?? "" },
    {
      heading: "Depth, BB",
      numeric: true,
      show: (hand) => fixed(hand.depth, 1),
      sortBy: (hand) => hand.depth ?? null,
    },
    {
      heading: "Cost, BB",
      numeric: true,
      show: (hand) => fixed(hand.loss_bb, 2),
      sortBy: (hand) => hand.loss_bb ?? null,
    },
  ];
  /** @type {Column<LeakHand>[]} */
  const played = [
    { heading: "Board", show: (hand) => playingCards(hand.board) },
    { heading: "Net, BB", numeric: true, show: (hand) => signed(fixed(hand.net_bb, 1)) },
  ];
  return listOf(
    [
      {
        heading: "Played",
        show: (hand) =>
          hand.place === undefined
            ? dateText(hand.played_at)
            : replayLink(hand.place, dateText(hand.played_at)),
      },
      { heading: "Seat", show: (hand) => hand.position.toUpperCase() },
      { heading: "Cards", show: (hand) => playingCards(hand.cards) },
      ...(leak.ungraded ? graded : played),
    ],
    leak.hands,
    12,
  );
}

/** @param {Leak} leak */
function leakEntry(leak) {
  const ungraded = (leak.ungraded ?? []).map(
    (reason) => `${grouped(reason.decisions)} ${reason.why}`,
  );
  const listed = `The latest ${leak.hands.length} of ${grouped(leak.hand_count)}. To list them all: `;
  return element(
    "details.leak",
    { "data-leak": leak.id },
    box(
      "summary",
      box(`span.state.${leak.state.replace("_", "-")}`, LEAK_STATES[leak.state]),
      box("strong", leak.title),
      box("span.aside", leak.why),
    ),
    leak.hands.length > 0
      ? [
          leakHands(leak),
          box("p.aside", listed, box("code", commandLine("leaks", { leak: leak.id }))),
        ]
      : box("p.aside", "No hand shows it."),
    ungraded.length > 0 && box("p.aside", `Not graded: ${ungraded.join("; ")}.`),
  );
}

/** @param {string} heading @param {string} format */
function leaksCard(heading, format) {
  const leaks = data.study.leaks.filter((leak) => leak.format === format);
  return leaks.some((leak) => leak.sample > 0) && card(heading, leaks.map(leakEntry));
}
