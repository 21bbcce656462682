// What the search found, and the leak detectors, each of which leads to its hands.
"use strict";

const LEAK_STATES = { found: "Found", clear: "Clear", needs_hands: "Needs hands" };

/** @param {Mistake[]} mistakes */
function mistakesList(mistakes) {
  return plainList(
    [
      { heading: "Played", show: (hand) => dateText(hand.played_at) },
      { heading: "Seat", show: (hand) => hand.position?.toUpperCase() },
      { heading: "Cards", show: (hand) => playingCards(hand.cards) },
      { heading: "You chose", show: (hand) => hand.choice },
      { heading: "Verdict", show: (hand) => wordText(hand.verdict) },
      { heading: "Depth", numeric: true, show: (hand) => blindsText(hand.depth) },
      { heading: "Cost", numeric: true, show: (hand) => `${numberText(hand.loss_bb, 2)} BB` },
    ],
    mistakes,
    (hand, index) => linkToHand(hand, { leak: "push_or_fold" }, index),
  );
}

/** @param {Leak} leak */
function leakEntry(leak) {
  const ungraded =
    leak.ungraded?.map(({ decisions, why }) => `${numberText(decisions)} ${why}`) ?? [];
  return element(
    "div",
    { class: "leak", "data-leak": leak.id },
    box(
      "div.summary",
      box(`span.state.${leak.state.replace("_", "-")}`, LEAK_STATES[leak.state]),
      box("div", box("strong", leak.title), box("p.aside", leak.why)),
      leak.hand_count > 0 &&
        element(
          "a",
          {
            class: "button",
            href: linkToHands(leak.title, { leak: leak.id, bracket: leak.bracket }),
          },
          countText(leak.hand_count, "hand"),
        ),
    ),
    leak.hands.length > 0 &&
      box("details", box("summary", "The latest mistakes"), mistakesList(leak.hands)),
    ungraded.length > 0 && box("p.aside", `Not graded: ${ungraded.join("; ")}.`),
  );
}

/** @param {Leak[]} leaks @param {string} format @param {string} title */
function detectorsCard(leaks, format, title) {
  const ofFormat = leaks.filter((leak) => leak.format === format);
  return ofFormat.some((leak) => leak.sample > 0) && card(title, ofFormat.map(leakEntry));
}

views.leaks = {
  title: "Leaks",
  order: 6,
  async draw() {
    const findings = await ask("findings");
    const { leaks } = await ask("leaks");
    const cards = [
      findingsCards(findings),
      detectorsCard(leaks, "cash", "Detectors for cash games"),
      detectorsCard(leaks, "tournament", "Detectors for tournaments"),
    ];
    return cards.some(Boolean)
      ? [heading("Leaks"), cards]
      : emptyNotice("Nothing to judge", "Import your own Hold'em hands.");
  },
};
