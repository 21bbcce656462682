// Finding a player, and all that is known of one.
"use strict";

const LABEL_COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "cyan",
  "blue",
  "purple",
  "pink",
  "white",
  "grey",
];

/** @param {{name: string, room: string}} player */
function linkToPlayer({ name, room }) {
  return linkTo("player", { player: name, scope: room });
}

/** @param {string | null} colour */
function labelDot(colour) {
  if (!colour) return null;
  const dot = element("span", { class: "label", title: `Label: ${colour}` });
  dot.style.background = colour;
  return dot;
}

/** A report has its whole list, and is searched here. @param {string} text */
function foldedText(text) {
  return text.trim().normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {ListedPlayer[]} players @returns {Column<ListedPlayer>[]} */
function playerColumns(players) {
  return [
    {
      heading: "Name",
      sort: "name",
      rising: true,
      value: (player) => player.name.toLowerCase(),
      show: (player) => [
        labelDot(player.label),
        isolated(player.name),
        player.hero && box("span.tag", "you"),
      ],
    },
    { heading: "Room", show: (player) => wordText(player.room) },
    {
      heading: "Mostly",
      show: (player) => `${wordText(player.format)} · ${wordText(player.table)}`,
    },
    {
      heading: "Hands",
      sort: "hands",
      numeric: true,
      value: (player) => player.hands,
      show: (player) => numberText(player.hands),
    },
    ...Object.keys(players[0].cells).map((cell) => ({
      heading: statisticOf(cell).label,
      sort: cell,
      numeric: true,
      value: (/** @type {ListedPlayer} */ player) => player.cells[cell].value,
      show: (/** @type {ListedPlayer} */ player) => figureText(player.cells[cell]),
    })),
    { heading: "Note", show: (player) => box("span.excerpt.aside", isolated(player.note ?? "")) },
  ];
}

async function foundPlayers() {
  const { search = "", fewest } = place.values;
  let answer = await ask(
    "players",
    report ? {} : { search: search.trim(), fewest, ...listParameters() },
  );
  if (report && search) {
    const list = answer.list.filter(({ name, note }) =>
      foldedText(`${name}\n${note ?? ""}`).includes(foldedText(search)),
    );
    answer = { list, matched: list.length };
  }
  return answer.list.length
    ? pagedList(playerColumns(answer.list), answer, linkToPlayer)
    : box("p.aside", "Nobody is found.");
}

views.players = {
  title: "Players",
  order: 4,
  async draw({ search = "", fewest = "" }) {
    if (!catalogue.has_hands) return emptyNotice("No players yet", "Import your hand histories.");
    const found = card(null, await foundPlayers());
    const input = textInput("Search", search, {
      type: "search",
      placeholder: "Search names and notes",
    });
    async function showFound() {
      const typed = input.value;
      remember({ search: typed, offset: "" });
      const list = await foundPlayers();
      if (typed === input.value) fill(found, list);
    }
    input.addEventListener(
      "input",
      debounced(() => input.isConnected && attempt(showFound), 150),
    );
    /** @type {[string, string][]} */
    const samples = ["", "20", "100", "500"].map((hands) => [
      hands,
      hands ? `${hands} hands or more` : "Any number of hands",
    ]);
    const choose = (/** @type {string} */ hands) =>
      (location.hash = linkHere({ fewest: hands, offset: "" }));
    return [
      heading("Players", input, !report && selectOf("Fewest hands", samples, fewest, choose)),
      found,
    ];
  },
};

/** @param {Tables} subject */
function notesCard({ name: player, room: scope, note, label }) {
  const swatches = [...LABEL_COLOURS, "none"].map((colour) =>
    button(
      labelDot(colour === "none" ? null : colour) ?? "None",
      () => change("label", { player, scope, colour }).then(redraw),
      {
        class: "quiet",
        "aria-label": `Label ${colour}`,
        "aria-pressed": String(colour === (label ?? "none")),
      },
    ),
  );
  const editor = noteEditor("Your note on them", note, (text) =>
    change("note", { player, scope, text }),
  );
  return (
    editor && card(null, editor, !report && box("div.chips", box("span.aside", "Label"), swatches))
  );
}

/** @param {Tables} subject */
async function shownCard({ name: player, scope }) {
  const { lines } = await ask("shown", { player, scope });
  const line = place.values.preflop ?? "";
  /** @param {string} chosen @param {string} hand */
  const countOf = (chosen, hand) =>
    Object.keys(lines).reduce(
      (sum, each) => sum + (!chosen || each === chosen ? (lines[each][hand] ?? 0) : 0),
      0,
    );
  const totalOf = (/** @type {string} */ chosen) =>
    catalogue.starting_hands.reduce((sum, hand) => sum + countOf(chosen, hand), 0);
  const most = Math.max(1, ...catalogue.starting_hands.map((hand) => countOf(line, hand)));
  const grid = startingHandGrid((hand) => ({
    share: Math.sqrt(countOf(line, hand) / most),
    tip: `shown ${countText(countOf(line, hand), "time")}`,
    href: countOf(line, hand)
      ? linkToHands(`${hand} at showdown`, {
          player,
          scope,
          also: `saw(showdown) and cards in "${hand}"`,
        })
      : null,
  }));
  /** @type {[string, Content][]} */
  const choices = ["", ...Object.keys(lines).reverse()].map((each) => [
    each,
    [wordText(each || "any"), box("small", numberText(totalOf(each)))],
  ]);
  return card(
    "Hands shown down",
    box(
      "div.beside",
      grid,
      box(
        "div",
        tabs("Before the flop", choices, line, (preflop) => ({ preflop })),
        box(
          "p.aside",
          "By the strongest thing that they did before the flop. These are a biased sample: weak hands mostly fold before a showdown.",
        ),
      ),
    ),
  );
}

/** The parts of a player's page, by their names in the address. @type {Record<string, [string, (subject: Tables) => Content | Promise<Content>]>} */
const PLAYER_PARTS = {
  tables: ["Statistics", statTables],
  against: [
    "Hands against you",
    ({ name, room }) => handsCard("Your hands with them dealt in", { against: name, scope: room }),
  ],
  hands: ["Their hands", ({ name, scope }) => handsCard(null, { player: name, scope })],
  shown: ["Shown down", shownCard],
  leaks: [
    "Leaks",
    ({ name, scope }) => ask("findings", { player: name, scope }).then(findingsCards),
  ],
};

views.player = {
  title: "Player",
  under: "players",
  async draw({ player, scope, part = "tables" }) {
    const subject = await ask("tables", { player, scope });
    /** @type {[string, Content][]} */
    const parts = Object.entries(PLAYER_PARTS).map(([name, [title]]) => [name, title]);
    return [
      heading(
        [
          labelDot(subject.label),
          isolated(subject.name),
          box("span.aside", wordText(subject.room)),
        ],
        scopeTabs(subject),
      ),
      statTiles(subject),
      notesCard(subject),
      tabs("Part", parts, part, (chose) => ({ ...NEW_LIST, part: chose })),
      await Promise.resolve((PLAYER_PARTS[part] ?? PLAYER_PARTS.tables)[1](subject)).catch(
        failureNotice,
      ),
    ];
  },
};
