// The list of players, and each one's own page.
"use strict";

const LISTED_STATS = ["vpip", "pfr", "three_bet", "fold_to_three_bet", "steal", "af", "wtsd"];

/** @type {[string, string][]} */
const PREFLOP_LINES = [
  ["any", "Any"],
  ["reraise", "Re-raised"],
  ["raise", "Raised"],
  ["call", "Called a raise"],
  ["limp", "Limped"],
  ["none", "Blind only"],
];

/** @param {Player} player @param {Sum} sum */
function shownHands(player, sum) {
  const scopes = sum.scopes.map((index) => player.scopes[index]);
  if (scopes[0].game === "omaha") return null;
  const shown = scopes.flatMap((scope) => scope.shown);
  const node = box("div.beside");
  /** @param {string} line */
  const by = (line) => shown.filter((hand) => line === "any" || hand[1] === line);

  /** @param {string} line */
  function draw(line) {
    const counts = Array(169).fill(0);
    for (const [index] of by(line)) counts[index]++;
    const most = Math.max(...counts);
    fill(
      node,
      startingHandGrid((index) => ({
        share: counts[index] && 0.35 + (0.65 * counts[index]) / most,
        tip: `shown ${counts[index]} of ${by(line).length} times`,
      })),
      box(
        "div",
        switchOf(
          "Before the flop",
          PREFLOP_LINES.map(([key, name]) => [key, `${name} ${by(key).length}`]),
          line,
          draw,
        ),
        box(
          "p.warning",
          "A biased sample, and not their range: only hands that reached showdown are seen, so bluffs that " +
            "worked, and hands that missed and folded, are not here.",
        ),
      ),
    );
  }
  draw("any");
  return card("Hands shown down", node);
}

/** @param {Player} player */
function playerPage(player) {
  return [
    element("a", { href: "#players" }, "← All players"),
    box("h2", isolated(player.name), box("span.aside", ` · ${player.room}`)),
    player.note !== null && box("p.note", isolated(player.note)),
    playerTables(player, (sum) => shownHands(player, sum)),
  ];
}

/** @param {string} id @returns {Column<Player>} */
function statColumn(id) {
  const place = data.catalogue.cells.indexOf(id);
  /** @param {Player} player */
  const figures = (player) => player.sums[0].cells[place];
  return {
    heading: data.catalogue.stats[id].label,
    numeric: true,
    show: (player) => withTip(cellValue(id, figures(player)), () => cellTip(id, figures(player))),
    sortBy: (player) => {
      const pair = figures(player);
      return pair ? (pair[2] ?? Number.MAX_VALUE) : null;
    },
  };
}

/** @param {Player[]} players */
function playerList(players) {
  const needed = data.catalogue.converged_hands;
  return listOf(
    [
      {
        heading: "Name",
        show: (player) => [
          element("a", { href: `#players/${data.players.indexOf(player)}` }, isolated(player.name)),
          player.hero && box("span.aside", " you"),
        ],
        sortBy: (player) => player.name,
      },
      { heading: "Room", show: (player) => player.room, sortBy: (player) => player.room },
      {
        heading: "Largest scope",
        show: ({ scopes: [scope] }) => `${WORDS[scope.format]} · ${WORDS[scope.table]}`,
      },
      {
        heading: "Hands",
        numeric: true,
        show: ({ sums: [{ hands }] }) =>
          hands < needed ? box("span.few", `${hands}/${needed}`) : grouped(hands),
        sortBy: (player) => player.sums[0].hands,
      },
      ...LISTED_STATS.map(statColumn),
      { heading: "Note", show: (player) => box("span.excerpt", isolated(player.note ?? "")) },
    ],
    players,
    50,
  );
}

/** @returns {Section} */
function playersSection() {
  if (data.players.length === 0) {
    return {
      node: emptyNotice(
        "No players",
        "Import hand histories in which the room names your opponents.",
      ),
    };
  }
  const results = card("");
  /** @param {string} text */
  function search(text) {
    const wanted = text.toLowerCase();
    const found = data.players
      .filter((player) => `${player.name}\n${player.note ?? ""}`.toLowerCase().includes(wanted))
      .sort((a, b) => b.sums[0].hands - a.sums[0].hands);
    fill(
      results,
      found.length
        ? playerList(found)
        : box("p", "Nobody in this page matches. `pokerhud players TEXT` searches everyone."),
    );
  }
  search("");
  const field = element("input", {
    type: "search",
    placeholder: "Search names and notes",
    "aria-label": "Search names and notes",
    input: (event) => search(/** @type {HTMLInputElement} */ (event.target).value),
  });
  const node = box("div");
  return {
    node,
    visit: (path) => {
      const player = path ? data.players[Number(path)] : undefined;
      fill(node, player ? playerPage(player) : [box("div.controls", field), results]);
    },
  };
}
