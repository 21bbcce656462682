// Tournaments: results, the score, leaks, ranges and the drill. Cash leaks have a section of their own.
"use strict";

/** @type {Record<string, string>} */
const SCORE_PARTS = {
  base: "Base",
  return: "Return on buy-in",
  in_the_money: "In the money",
  accuracy: "Push-or-fold accuracy",
  leaks: "Leaks",
};

/** @param {Returns} row */
function returnsName(row) {
  return `${WORDS[row.format]} · ${row.currency ?? "free"}`;
}

/** @param {number | null} number */
function percentText(number) {
  return number === null ? DASH : `${number.toFixed(1)}%`;
}

/** @param {Returns[]} rows */
function levelList(rows) {
  return listOf(
    [
      { heading: "Buy-in", numeric: true, show: (row) => amount(row.buy_in ?? null) },
      {
        heading: "Played",
        numeric: true,
        show: (row) => grouped(row.tournaments),
        sortBy: (row) => row.tournaments,
      },
      { heading: "Cost", numeric: true, show: (row) => amount(row.cost) },
      { heading: "Won", numeric: true, show: (row) => amount(row.won) },
      {
        heading: "Net",
        numeric: true,
        show: (row) => signed(amount(row.net)),
        sortBy: (row) => Number(row.net),
      },
      {
        heading: "Return",
        numeric: true,
        show: (row) => percentText(row.roi),
        sortBy: (row) => row.roi,
      },
      { heading: "In the money", numeric: true, show: (row) => percentText(row.itm) },
      { heading: "Sample", show: (row) => row.warning && box("span.few", "under 30: says little") },
    ],
    rows,
  );
}

function tournamentResults() {
  const { totals, levels, curves, missing } = data.study;
  const node = box("div");
  /** @param {number} chosen */
  function draw(chosen) {
    const total = totals[chosen];
    fill(
      node,
      box(
        "div.controls",
        switchOf(
          "Kind of tournament",
          totals.map((row, index) => [index, returnsName(row)]),
          chosen,
          draw,
        ),
      ),
      tiles([
        ["Played", grouped(total.tournaments), `${grouped(total.entries)} entries`],
        ["Cost", amount(total.cost)],
        ["Won", amount(total.won), total.tickets > 0 && `and ${total.tickets} tickets`],
        ["Profit", signed(amount(total.net))],
        [
          "Return on buy-in",
          signed(percentText(total.roi)),
          total.warning && "under 30: says little",
        ],
        ["In the money", percentText(total.itm)],
      ]),
      missing > 0 &&
        box("p.warning", `${missing} with no known result are left out of these sums.`),
      curves[chosen].length > 0 &&
        card(
          "",
          chart(
            curves[chosen],
            [{ name: "Profit", index: 2 }],
            "tournaments",
            total.currency ?? "",
          ),
        ),
      card("By buy-in", levelList(levels.filter((row) => returnsName(row) === returnsName(total)))),
    );
  }
  if (totals.length) draw(0);
  else
    fill(
      node,
      emptyNotice(
        "No tournament results",
        "Prizes and places come from summaries. Have your client save them, and import their folder.",
      ),
    );
  return node;
}

function scoreCard() {
  const { total, parts } = data.study.score;
  const rows = parts.map((part) =>
    box(
      "tr",
      element("th", { scope: "row" }, SCORE_PARTS[part.id]),
      box("td", element("meter", { value: String(part.points), max: String(part.most) })),
      box("td.number", `${fixed(part.points, 1)} of ${part.most}`),
      box("td.aside", part.basis),
    ),
  );
  const bankroll = data.study.bankroll.map((row) => `${row.buy_ins} for ${row.for}`).join(", ");
  return card(
    `Score: ${fixed(total, 1)} of 200`,
    box("div.list", box("table.score", box("tbody", rows))),
    box("p.aside", `A bankroll, in buy-ins: ${bankroll}.`),
  );
}

function tournamentList() {
  return listOf(
    [
      {
        heading: "Began",
        show: (row) => dateText(row.started_at),
        sortBy: (row) => row.started_at,
      },
      { heading: "Tournament", show: (row) => box("span.excerpt", isolated(row.name ?? row.id)) },
      { heading: "Room", show: (row) => row.room },
      { heading: "Cost", numeric: true, show: (row) => amount(row.cost) },
      {
        heading: "Won",
        numeric: true,
        show: (row) => amount(row.won),
        sortBy: (row) => (row.won === null ? null : Number(row.won)),
      },
      { heading: "In", show: (row) => row.currency ?? "" },
      {
        heading: "Place",
        numeric: true,
        show: (row) => `${row.place ?? DASH}${row.entrants ? ` of ${grouped(row.entrants)}` : ""}`,
      },
      {
        heading: "Note",
        show: (row) =>
          box(
            "span.excerpt.aside",
            row.place !== null && row.source === "hands" && "place from the hands; ",
            isolated(row.ticket ?? row.note ?? ""),
          ),
      },
    ],
    [...data.study.list].reverse(),
  );
}

/** @returns {Section} */
function tournamentsSection() {
  const played = data.study.list.length > 0;
  const results = played
    ? [tournamentResults(), scoreCard(), leaksCard("Leaks and mistakes", "tournament")]
    : emptyNotice(
        "No tournaments",
        "Import your tournament hands, and the summaries that hold their results.",
      );
  return {
    node: box(
      "div",
      results,
      rangesCard(),
      drillCard(),
      played && card("Every tournament", tournamentList()),
    ),
  };
}

/** @returns {Section} */
function leaksSection() {
  const cards = [leaksCard("Cash games", "cash"), leaksCard("Tournaments", "tournament")];
  return {
    node: box(
      "div",
      cards.some(Boolean)
        ? cards
        : emptyNotice("Nothing to judge", "Import your own Hold'em hands."),
    ),
  };
}
