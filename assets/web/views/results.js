// Results: the sums, the graph, sittings and breakdowns.
"use strict";

/** @param {Winnings} total */
function moneyKindName(total) {
  const unit = total.format === "cash" && total.currency !== "chips" && total.currency;
  return [wordText(total.format), unit, total.money === "play" && "play money"]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Winnings} sum @param {"net" | "ev" | "luck" | "showdown" | "non_showdown"} key */
function signedSum(sum, key) {
  return signed(sumText(sum[key], sum[`${key}_bb`], sum.currency));
}

/** @param {Winnings} total */
function resultTiles(total) {
  const { bb_per_100_low: low, bb_per_100_high: high, currency } = total;
  const hourly =
    !inBlinds() &&
    total.net_per_hour !== null &&
    `${moneyText(total.net_per_hour, currency)} an hour`;
  return tiles([
    ["Net", signedSum(total, "net"), hourly],
    [
      "BB/100",
      signed(numberText(total.bb_per_100, 2)),
      low !== null && `95%: ${numberText(low, 1)} to ${numberText(high, 1)}`,
    ],
    ["All-in EV", signedSum(total, "ev"), `${numberText(total.ev_bb_per_100, 2)} BB/100`],
    ["Luck", signedSum(total, "luck"), `In ${countText(total.all_ins, "all-in")}`],
    [
      "Hands",
      numberText(total.hands),
      total.doubtful
        ? `${numberText(total.doubtful)} in doubt, and in no sum`
        : durationText(total.minutes),
    ],
    ["Showdown", signedSum(total, "showdown"), ["Without: ", signedSum(total, "non_showdown")]],
    total.format === "cash" && [
      "Rake",
      inBlinds() ? blindsText(total.rake_bb) : moneyText(total.rake, currency),
    ],
  ]);
}

/** @param {MoneyKind} total @param {CurvePoint[]} curve */
function resultsChart(total, curve) {
  const blinds = inBlinds() || total.net === null;
  return lineChart({
    label: "Winnings by hand",
    lines: [
      { name: "Net", colour: "gain" },
      { name: "All-in EV", colour: "gold" },
      { name: "Showdown", colour: "accent" },
      { name: "Without showdown", colour: "loss" },
    ],
    points: curve.map((point) => ({
      x: point.hands,
      name: `Hand ${numberText(point.hands)}`,
      time: point.to,
      values: (blinds ? point.bb : point.money).map(Number),
    })),
    write: (value) => (blinds ? blindsText(value) : moneyText(value, total.currency)),
    open(index) {
      const { from, to } = curve[index];
      location.hash = linkToHands(`Around ${dateText(to)}`, {
        scope: total.scope,
        since: from,
        until: to,
      });
    },
  });
}

/** @type {Column<Winnings>[]} */
const WINNINGS_COLUMNS = [
  {
    heading: "Hands",
    sort: "hands",
    numeric: true,
    value: (sum) => sum.hands,
    show: (sum) => numberText(sum.hands),
  },
  {
    heading: "Net",
    sort: "net",
    numeric: true,
    value: (sum) => sum.net,
    show: (sum) => signedSum(sum, "net"),
  },
  {
    heading: "BB/100",
    sort: "bb_per_100",
    numeric: true,
    value: (sum) => sum.bb_per_100,
    show: (sum) => signed(numberText(sum.bb_per_100, 2)),
  },
  {
    heading: "95% interval",
    numeric: true,
    show: (sum) =>
      sum.bb_per_100_low !== null &&
      box("span.aside", `${numberText(sum.bb_per_100_low)} to ${numberText(sum.bb_per_100_high)}`),
  },
  { heading: "All-in EV", numeric: true, show: (sum) => signedSum(sum, "ev") },
  { heading: "Luck", numeric: true, show: (sum) => signedSum(sum, "luck") },
];

/** Net is sorted in the unit that it is shown in. @param {Winnings} total @returns {Column<Winnings>[]} */
function winningsColumns(total) {
  const blinds = inBlinds() || total.format !== "cash";
  return WINNINGS_COLUMNS.map((column) =>
    column.sort === "net" && blinds
      ? { ...column, sort: "net_bb", value: (sum) => sum.net_bb }
      : column,
  );
}

/** Chips of different levels have no sum, so a list of them is all in big blinds. @template {Winnings} Sum @param {Sum[]} list */
function inOneUnit(list) {
  return list.map((sum) =>
    sum.format === "cash" ? sum : { ...sum, net: null, ev: null, luck: null },
  );
}

/** @param {MoneyKind} total */
async function sittingsList(total) {
  const { list, matched } = await ask("sittings", { scope: total.scope, ...listParameters() });
  return pagedList(
    [
      {
        heading: "Began",
        sort: "began",
        value: (sum) => sum.from,
        show: (sum) => dateText(sum.from),
      },
      {
        heading: "Length",
        sort: "length",
        numeric: true,
        value: (sum) => sum.minutes,
        show: (sum) => durationText(sum.minutes),
      },
      ...winningsColumns(total),
    ],
    { list: inOneUnit(list), matched },
    (sum) =>
      sum.from
        ? linkToHands(`The sitting of ${dateText(sum.from)}`, {
            scope: total.scope,
            since: sum.from,
            until: sum.to,
          })
        : null,
  );
}

/** @param {string} by @param {Group} group */
function groupName(by, group) {
  if (by === "stakes") return moneyText(group.key, group.currency);
  return by === "position" ? group.key.toUpperCase() : group.key;
}

/** @param {MoneyKind} total @param {string} by */
async function breakdownList(total, by) {
  const { scope } = total;
  // Only opponents can be too many to have all at once.
  const paging = by === "opponent" ? listParameters() : report ? {} : { limit: 100000 };
  const { list, matched } = await ask("breakdown", { scope, by, ...paging });
  /** @param {Group} group */
  const addressOfGroup = (group) =>
    group.link && linkToHands(groupName(by, group), { scope, ...group.link });
  const table = pagedList(
    [
      { heading: BREAKDOWNS[by], show: (group) => isolated(groupName(by, group)) },
      ...winningsColumns(total),
    ],
    { list: inOneUnit(list), matched: by === "opponent" ? matched : undefined },
    addressOfGroup,
  );
  if (by !== "cards") return table;
  const largest = Math.max(
    1,
    ...list.map((group) => (group.link ? Math.abs(group.net_bb ?? 0) : 0)),
  );
  const grid = startingHandGrid((name) => {
    const group = list.find(({ key }) => key === name);
    const net = group?.net_bb ?? 0;
    return {
      share: Math.sign(net) * Math.sqrt(Math.abs(net) / largest),
      tip: group && `${countText(group.hands, "hand")}, ${sumText(group.net, net, group.currency)}`,
      href: group && addressOfGroup(group),
    };
  });
  return box("div.beside", grid, box("div", table));
}

/** @type {Record<string, string>} */
const BREAKDOWNS = {
  sittings: "Sittings",
  stakes: "Stakes",
  position: "Position",
  month: "Month",
  cards: "Starting hand",
  opponent: "Opponent",
};

views.results = {
  title: "Results",
  order: 1,
  scopeIsAChoice: true,
  async draw({ scope, by = "sittings" }) {
    const { totals, chosen, curve } = await ask("results", { scope });
    const total = totals[chosen];
    if (!total) return emptyNotice("No results yet", "Import your own hand histories.");
    const list = await (by === "sittings" ? sittingsList(total) : breakdownList(total, by)).catch(
      failureNotice,
    );
    return [
      heading(
        "Results",
        tabs(
          "Kind of money",
          totals.map((each) => [each.scope, moneyKindName(each)]),
          total.scope,
          (chose) => ({ ...NEW_LIST, scope: chose }),
        ),
        unitTabs(),
      ),
      resultTiles(total),
      card(null, resultsChart(total, curve)),
      card(
        null,
        tabs("Breakdown", Object.entries(BREAKDOWNS), by, (chose) => ({ ...NEW_LIST, by: chose })),
        list,
      ),
    ];
  },
};
