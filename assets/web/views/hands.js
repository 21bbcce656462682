// Hands: all of them, or those behind whatever led here.
"use strict";

/** @type {[string, Content][]} */
const CELL_ANSWERS = [
  ["had", "Every opportunity"],
  ["took", "Taken"],
  ["passed", "Passed up"],
];

/** @type {[string, Content][]} */
const HAND_LISTS = [
  ["", "Yours"],
  ["marked", "Every marked hand"],
];

views.hands = {
  title: "Hands",
  order: 3,
  async draw(values) {
    if (!catalogue.has_hands) return emptyNotice("No hands yet", "Import your hand histories.");
    const { cell, answer = "had", title, player, only = "" } = values;
    const list = Object.fromEntries(HAND_LIST_KEYS.map((key) => [key, values[key]]));
    if (cell) list.also = `${answer}(${cell})`;
    const name = cell
      ? [statisticOf(cell)?.name, box("code", cell)]
      : title
        ? isolated(title)
        : "Hands";
    return [
      heading(
        name,
        cell &&
          !report &&
          tabs("Answer", CELL_ANSWERS, answer, (chose) => ({ answer: chose, offset: "" })),
        cell &&
          !report &&
          element(
            "a",
            {
              class: "button",
              href: linkTo("ranges", {
                player,
                scope: values.scope,
                cell,
                passed: answer === "passed" && "1",
              }),
            },
            "Range",
          ),
        !cell &&
          !title &&
          tabs("List", HAND_LISTS, only, (chose) => ({ ...NEW_LIST, only: chose })),
        unitTabs(),
      ),
      await handsCard(player ? isolated(player) : null, list),
    ];
  },
};
