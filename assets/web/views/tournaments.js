// Tournament results, and each tournament.
"use strict";

/** @param {{format: string, currency: string | null}} sum */
function returnsName({ format, currency }) {
  return `${wordText(format)} · ${currency ?? "free"}`;
}

/** @param {{id: string | null, room: string}} tournament */
function linkToTournament({ id, room }) {
  return linkTo("tournament", { id, scope: room });
}

/** @param {Tournament} tournament */
function placeText({ place: finish, entrants }) {
  return `${numberText(finish)}${entrants ? ` of ${numberText(entrants)}` : ""}`;
}

/** @param {TournamentTotal} total @param {Returns[]} levels */
function returnsOfKind(total, levels) {
  const write = (/** @type {Money} */ amount) => moneyText(amount, total.currency);
  const chart = lineChart({
    label: "Profit by tournament",
    lines: [{ name: "Profit", colour: "gain" }],
    points: total.curve.map((point) => ({
      x: point.tournaments,
      name: `Tournament ${numberText(point.tournaments)}`,
      time: point.started_at,
      values: [Number(point.net)],
    })),
    write,
    open: (index) => (location.hash = linkToTournament(total.curve[index])),
  });
  const byLevel = plainList(
    [
      { heading: "Buy-in", show: (level) => write(level.buy_in ?? null) },
      { heading: "Played", numeric: true, show: (level) => numberText(level.tournaments) },
      { heading: "Cost", numeric: true, show: (level) => write(level.cost) },
      { heading: "Won", numeric: true, show: (level) => write(level.won) },
      { heading: "Net", numeric: true, show: (level) => signed(write(level.net)) },
      { heading: "Return", numeric: true, show: (level) => signed(percentText(level.roi)) },
      { heading: "In the money", numeric: true, show: (level) => percentText(level.itm) },
      {
        heading: "Sample",
        show: (level) => level.warning && box("span.aside", "Too few to say much"),
      },
    ],
    levels.filter((level) => returnsName(level) === returnsName(total)),
  );
  return [
    tiles([
      ["Profit", signed(write(total.net))],
      ["Return on buy-in", signed(percentText(total.roi)), total.warning && "Too few to say much"],
      ["Played", numberText(total.tournaments), `Entries: ${numberText(total.entries)}`],
      ["Cost", write(total.cost)],
      ["Won", write(total.won), total.tickets > 0 && `and ${countText(total.tickets, "ticket")}`],
      ["In the money", percentText(total.itm)],
    ]),
    total.missing > 0 &&
      box(
        "p.notice",
        `${total.missing} of this kind with no known result are left out of these sums.`,
      ),
    card(null, chart),
    card("By buy-in", byLevel),
  ];
}

/** @param {Tournaments} all */
function scoreCard({ score, bankroll }) {
  /** @type {Record<string, string>} */
  const names = { return: "Return on buy-in", accuracy: "Push-or-fold accuracy" };
  return card(
    `Score: ${numberText(score.total, 1)} of 200`,
    box(
      "div.score",
      plainList(
        [
          { heading: "Part", show: (part) => names[part.id] ?? wordText(part.id) },
          {
            heading: "Share",
            show: (part) =>
              element("meter", { value: String(part.points), max: String(part.most) }),
          },
          {
            heading: "Points",
            numeric: true,
            show: (part) => `${numberText(part.points, 1)} of ${part.most}`,
          },
          { heading: "Basis", show: (part) => box("span.aside", part.basis) },
        ],
        score.parts,
      ),
    ),
    box(
      "p.aside",
      `A bankroll, in buy-ins: ${bankroll.map((row) => `${row.buy_ins} for ${row.for}`).join(", ")}.`,
    ),
  );
}

/** @type {Column<Tournament>[]} */
const TOURNAMENT_COLUMNS = [
  {
    heading: "Began",
    sort: "began",
    value: (row) => row.started_at,
    show: (row) => dateText(row.started_at),
  },
  { heading: "Tournament", show: (row) => box("span.excerpt", isolated(row.name ?? row.id ?? "")) },
  { heading: "Room", show: (row) => wordText(row.room) },
  {
    heading: "Hands",
    sort: "hands",
    numeric: true,
    value: (row) => row.hands,
    show: (row) => numberText(row.hands),
  },
  {
    heading: "Place",
    sort: "place",
    numeric: true,
    rising: true,
    value: (row) => row.place,
    show: placeText,
  },
  {
    heading: "Cost",
    sort: "cost",
    numeric: true,
    value: (row) => row.cost,
    show: (row) => moneyText(row.cost, row.currency),
  },
  {
    heading: "Won",
    sort: "won",
    numeric: true,
    value: (row) => row.won,
    show: (row) => moneyText(row.won, row.currency),
  },
  {
    heading: "Note",
    show: (row) => box("span.excerpt.aside", isolated(row.ticket ?? row.note ?? "")),
  },
];

views.tournaments = {
  title: "Tournaments",
  order: 5,
  async draw({ kind, missing = "" }) {
    const all = await ask("tournaments");
    if (!all.list.length)
      return emptyNotice(
        "No tournaments",
        "Import your tournament hands, and the summaries that hold their results.",
      );
    const total = all.totals.find((each) => returnsName(each) === kind) ?? all.totals[0];
    const list = all.list.filter((row) => !missing || row.won === null).reverse();
    /** @type {[string, Content][]} */
    const lists = [
      ["", ["Every tournament", box("small", numberText(all.list.length))]],
      ["1", ["No known result", box("small", numberText(all.missing))]],
    ];
    return [
      heading(
        "Tournaments",
        total &&
          tabs(
            "Kind of tournament",
            all.totals.map((each) => [returnsName(each), returnsName(each)]),
            returnsName(total),
            (chose) => ({ kind: chose }),
          ),
      ),
      total
        ? returnsOfKind(total, all.levels)
        : box(
            "p.notice",
            "No result is known. Import your summaries, or open a tournament and type its result in.",
          ),
      card(
        null,
        tabs("List", lists, missing, (chose) => ({ missing: chose, offset: "" })),
        pagedList(TOURNAMENT_COLUMNS, { list }, linkToTournament),
      ),
      scoreCard(all),
    ];
  },
};

/** @param {Tournament} result */
function resultForm(result) {
  const which = { id: result.id ?? "", scope: result.room };
  const inputs = Object.entries({
    cost: result.cost,
    won: result.won,
    currency: result.currency,
    place: result.place,
    entrants: result.entrants,
  }).map(([name, known]) => ({
    name,
    input: textInput(wordText(name), "", {
      placeholder: String(known ?? (name === "currency" ? "USD, EUR or play" : "")),
      size: "12",
    }),
  }));
  /** @param {Record<string, string>} typed */
  const store = (typed) => change("result", { ...which, ...typed }).then(redraw);
  return card(
    result.won === null ? "Type in its result" : "Correct its result",
    form(
      () =>
        store(
          Object.fromEntries(
            inputs.map(({ name, input }) => [`typed_${name}`, input.value.trim()]),
          ),
        ),
      inputs.map(({ name, input }) => field(wordText(name), input)),
      submitButton("Save"),
      result.source === "typed" && button("Forget what I typed", () => store({ clear: "1" })),
    ),
  );
}

/** @param {HandRow[]} hands @param {Values} list */
function stackChart(hands, list) {
  return lineChart({
    label: "Stack by hand",
    lines: [{ name: "Stack", colour: "accent" }],
    points: hands.map((hand, index) => ({
      x: index + 1,
      name: `Hand ${index + 1}`,
      time: hand.played_at,
      values: [Number(inBlinds() ? hand.stack_bb : hand.stack)],
    })),
    write: (value) => (inBlinds() ? blindsText(value) : moneyText(value, "chips")),
    open: (index) => (location.hash = linkToHand(hands[index], list, hands.length - 1 - index)),
  });
}

views.tournament = {
  title: "Tournament",
  under: "tournaments",
  async draw({ id, scope }) {
    const { result, hands } = await askUnfiltered("tournament", { id, scope });
    const list = { tournament: id, scope };
    const write = (/** @type {Money} */ amount) => moneyText(amount, result.currency);
    return [
      heading(
        [
          isolated(result.name ?? id),
          box("span.aside", `${wordText(result.room)} · ${dateText(result.started_at)}`),
        ],
        unitTabs(),
      ),
      tiles([
        [
          "Place",
          placeText(result),
          result.places_paid && `${numberText(result.places_paid)} paid`,
        ],
        [
          "Won",
          write(result.won),
          result.ticket
            ? isolated(result.ticket)
            : Number(result.bounties) > 0 && `${write(result.bounties)} in bounties`,
        ],
        ["Cost", write(result.cost), result.entries && `Entries: ${result.entries}`],
        ["Hands", numberText(result.hands)],
      ]),
      result.note && box("p.notice", isolated(messageOf(result.note))),
      !report && resultForm(result),
      hands.length > 0 && [
        card("Stack", stackChart(hands, list)),
        await handsCard("Hands", list).catch(failureNotice),
      ],
    ];
  },
};
