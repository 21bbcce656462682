// Winnings: the figures, the curves and the sittings, for one kind of money at a time.
"use strict";

const WINNINGS_LINES = ["Net", "All-in EV", "Showdown", "Non-showdown"];

/** @param {Winnings} row */
function purseName(row) {
  return `${WORDS[row.format]} · ${row.money === "play" ? "play " : ""}${row.currency}`;
}

/** @param {Winnings} row */
function winRateInterval(row) {
  return row.bb_per_100_low === null
    ? DASH
    : `${fixed(row.bb_per_100_low, 1)} to ${fixed(row.bb_per_100_high, 1)}`;
}

/**
 * Chips of different levels have no sum, so theirs is in big blinds.
 * @param {Winnings} row @param {"net" | "ev" | "showdown" | "non_showdown"} part
 */
function sumText(row, part) {
  const blinds = row[`${part}_bb`];
  return row[part] === null && blinds !== null ? `${fixed(blinds, 1)} BB` : amount(row[part]);
}

/** @param {Winnings} row @param {"net" | "ev"} part */
function sumToSortBy(row, part) {
  return row.format === "cash" ? Number(row[part]) : row[`${part}_bb`];
}

/** @param {Winnings} total */
function winningsTiles(total) {
  /** @type {[string, Content, Content?][]} */
  const figures = [
    [
      "Hands",
      grouped(total.hands),
      total.hands_per_hour !== null && `${total.hands_per_hour} an hour`,
    ],
    [
      "Net",
      signed(sumText(total, "net")),
      total.net_per_100 === null
        ? total.net !== null && "chips"
        : `${amount(total.net_per_100)} per 100`,
    ],
    ["BB/100", signed(fixed(total.bb_per_100, 2)), `95%: ${winRateInterval(total)}`],
    [
      "All-in EV, BB/100",
      signed(fixed(total.ev_bb_per_100, 2)),
      `${grouped(total.all_ins)} all-ins adjusted`,
    ],
    ["Showdown", signed(sumText(total, "showdown"))],
    ["Non-showdown", signed(sumText(total, "non_showdown"))],
  ];
  if (total.format === "cash") {
    figures.push(
      ["Net an hour", signed(amount(total.net_per_hour))],
      ["Rake", amount(total.rake), "from pots won"],
    );
  }
  return tiles(figures);
}

/** @type {Column<Winnings>[]} */
const WINNINGS_COLUMNS = [
  {
    heading: "Hands",
    numeric: true,
    show: (row) => grouped(row.hands) + (row.doubtful ? ` (${row.doubtful} in doubt)` : ""),
    sortBy: (row) => row.hands,
  },
  {
    heading: "Net",
    numeric: true,
    show: (row) => signed(sumText(row, "net")),
    sortBy: (row) => sumToSortBy(row, "net"),
  },
  {
    heading: "All-in EV",
    numeric: true,
    show: (row) => sumText(row, "ev"),
    sortBy: (row) => sumToSortBy(row, "ev"),
  },
  {
    heading: "BB/100",
    numeric: true,
    show: (row) => fixed(row.bb_per_100, 1),
    sortBy: (row) => row.bb_per_100,
  },
];

/** @param {Winnings[]} rows */
function scopeList(rows) {
  return listOf(
    [
      { heading: "Account", show: (row) => isolated(row.player ?? "") },
      { heading: "Room", show: (row) => row.room ?? "" },
      { heading: "Game", show: (row) => WORDS[row.game ?? ""] },
      { heading: "Players", show: (row) => WORDS[row.table ?? ""] },
      ...WINNINGS_COLUMNS,
      { heading: "95% interval", numeric: true, show: winRateInterval },
    ],
    rows,
  );
}

/** @param {Winnings[]} rows */
function sittingList(rows) {
  return listOf(
    [
      { heading: "Began", show: (row) => dateText(row.from), sortBy: (row) => row.from },
      {
        heading: "Minutes",
        numeric: true,
        show: (row) => grouped(row.minutes),
        sortBy: (row) => row.minutes,
      },
      ...WINNINGS_COLUMNS,
      { heading: "Net an hour", numeric: true, show: (row) => amount(row.net_per_hour) },
      { heading: "Hands an hour", numeric: true, show: (row) => fixed(row.hands_per_hour, 0) },
    ],
    rows.reverse(),
  );
}

/** @returns {Section} */
function winningsSection() {
  const { totals, curves, list, sittings } = data.winnings;
  if (totals.length === 0) {
    return {
      node: emptyNotice(
        "No hands of yours",
        "Import the hand histories that your poker client saved.",
      ),
    };
  }
  const node = box("div");

  /** @param {number} purse @param {boolean} inBlinds */
  function draw(purse, inBlinds) {
    const total = totals[purse];
    const lines = WINNINGS_LINES.map((name, line) => ({
      name,
      index: 2 + line + (inBlinds ? 4 : 0),
    }));
    /** @param {Winnings} row */
    const inPurse = (row) => purseName(row) === purseName(total);
    fill(
      node,
      box(
        "div.controls",
        switchOf(
          "Kind of money",
          totals.map((row, index) => [index, purseName(row)]),
          purse,
          (index) => draw(index, totals[index].format !== "cash"),
        ),
        total.net !== null &&
          switchOf(
            "Unit",
            [
              [false, total.currency],
              [true, "Big blinds"],
            ],
            inBlinds,
            (blinds) => draw(purse, blinds),
          ),
      ),
      winningsTiles(total),
      total.doubtful > 0 && box("p.aside", doubtNote(total.doubtful)),
      card(
        "",
        purse < curves.length &&
          chart(curves[purse], lines, "hands", inBlinds ? "BB" : total.currency),
        total.format !== "cash" &&
          box(
            "p.aside",
            "These are chips, not money, and do not compare with a cash win rate. Tournaments has the prizes.",
          ),
      ),
      card("By table", scopeList(list.filter(inPurse))),
      card(
        "Sittings",
        sittingList(sittings.filter(inPurse)),
        box("p.aside", "A pause of 30 minutes ends a sitting."),
      ),
    );
  }
  draw(0, totals[0].format !== "cash");
  return { node };
}
