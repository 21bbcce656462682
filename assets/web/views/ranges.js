// The cards behind a cell, or behind the filter: a player's, or the field's.
"use strict";

/** @param {string} cell */
function cellChoice(cell) {
  /** @type {Map<string, string>} */
  const cells = new Map([["", "Every hand that passes the filter"]]);
  for (const [id, { name }] of Object.entries(catalogue.stats)) cells.set(id, name);
  const [id] = cell.split(".");
  const input = textInput("Cell", cell, { placeholder: "three_bet.btn" });
  /** @param {string} chosen */
  const choose = (chosen) => (location.hash = linkHere({ cell: chosen.trim() }));
  return form(() => choose(input.value), selectOf("Statistic", [...cells], id, choose), input);
}

/** @param {KnownRange} range @param {(hand: string) => string | null} addressOfHand */
function knownGrid({ cards, offered }, addressOfHand) {
  const most = Math.max(1, ...Object.values(cards));
  return startingHandGrid((hand) => {
    const count = cards[hand] ?? 0;
    const chances = place.values.cell ? offered?.[hand] : undefined;
    return {
      share: chances ? count / chances : Math.sqrt(count / most),
      tip: chances ? `${numberText(count)} of ${numberText(chances)}` : countText(count, "time"),
      href: count ? addressOfHand(hand) : null,
    };
  });
}

/** @param {KnownRange} range */
function madeHandsCard({ made }) {
  /** @type {Record<string, string>} */
  const sizes = { small: "Up to 40%", medium: "Up to 75%", large: "Over 75%", none: "No bet" };
  /** @type {Column<string>[]} */
  const columns = made.map((row) => ({
    heading: `${sizes[row.size]} (${numberText(row.known)})`,
    numeric: true,
    show: (word) => (row[word] ? percentText((100 * row[word]) / row.known) : DASH),
  }));
  const words = [...catalogue.fields.made.words, "draws"].filter((word) =>
    made.some((row) => row[word]),
  );
  /** @param {string} word */
  const nameOf = (word) => (word === "draws" ? "Of all these, with a draw" : wordText(word));
  return (
    made.length > 0 &&
    card(
      "After the flop, by the share of the pot that was bet",
      plainList([{ heading: "Made hand", show: nameOf }, ...columns], words),
    )
  );
}

views.ranges = {
  title: "Ranges",
  order: 6.5,
  needsServer: true,
  async draw({ player, scope: chosenScope, cell = "", passed = "", whose = "" }) {
    if (!player && !catalogue.hero_rooms.length)
      return emptyNotice("No ranges yet", "Import your own hand histories.");
    const subject = await ask("tables", { player, scope: chosenScope });
    const { name, scope } = subject;
    const range = await ask("range", { player: name, scope, cell, passed: cell && passed, whose });
    const habit = cell && `${passed ? "passed" : "took"}(${cell}) and `;
    /** @param {string} hand */
    const addressOfHand = (hand) =>
      whose ? null : linkToHands(hand, { player: name, scope, also: `${habit}cards in "${hand}"` });
    /** @type {[string, Content][]} */
    const owners = [
      ["", subject.hero ? "You" : isolated(name)],
      ["field", "The field"],
      ["regulars", "Regulars"],
    ];
    /** @type {[string, Content][]} */
    const answers = [
      ["", "Taken"],
      ["1", "Passed up"],
    ];
    const shading =
      cell && range.offered
        ? "The deeper the shade, the more of its opportunities a hand was played so."
        : "The deeper the shade, the more often a hand was seen.";
    return [
      heading("Ranges", scopeTabs(subject)),
      card(
        null,
        box(
          "div.beside",
          knownGrid(range, addressOfHand),
          box(
            "div",
            cellChoice(cell),
            tabs("Whose", owners, whose, (chose) => ({ whose: chose })),
            cell && tabs("Answer", answers, passed, (chose) => ({ passed: chose })),
            tiles([
              cell
                ? ["Times", numberText(range.actions), `of ${numberText(range.opportunities)}`]
                : ["Hands", numberText(range.actions)],
              ["Cards known", numberText(range.known)],
            ]),
            box(range.biased ? "p.notice" : "p.aside", range.note),
            box("p.aside", shading),
          ),
        ),
      ),
      madeHandsCard(range),
    ];
  },
};
