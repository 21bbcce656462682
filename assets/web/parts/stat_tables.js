// A player's tables of statistics, in which every cell leads to its hands.
"use strict";

/** @param {string} cell as in "vpip.btn" */
function statisticOf(cell) {
  return catalogue.stats[cell.split(".")[0]];
}

/** @param {Figures | undefined} figures */
function figureText(figures) {
  return box(!figures || figures.dimmed ? "span.dim" : "span", figures?.text ?? DASH);
}

/** @param {string} cell @param {Figures} figures */
function figureTip(cell, figures) {
  const { name, opportunity, action, decimals, ratio } = statisticOf(cell);
  const { low, high, estimate } = figures;
  return [
    box("strong", name, " ", box("code", cell)),
    box(
      "p",
      `${numberText(figures.actions)} ${ratio ? "to" : "of"} ${numberText(figures.opportunities)}`,
      figures.dimmed && ", which is few",
    ),
    low !== null &&
      box("p", `95% interval: ${numberText(low, decimals)} to ${numberText(high, decimals)}`),
    estimate !== null && box("p", `Estimate: ≈${numberText(estimate, decimals)}`),
    besideTip(cell, figures),
    opportunity && box("p.aside", `When: ${opportunity}`),
    action && box("p.aside", `Counts: ${action}`),
  ];
}

/** @param {Tables} subject @param {string | null} cell */
function statCell(subject, cell) {
  const figures = cell ? subject.cells[cell] : undefined;
  if (!cell) return box("td");
  const node = element("td", { class: "number", "data-cell": cell }, figureText(figures));
  if (!figures) return node;
  const list = { player: subject.name, scope: subject.scope, cell };
  fill(node, link(linkTo("hands", list), figureText(figures)), besideFigure(cell, figures));
  return withTip(node, () => figureTip(cell, figures));
}

/** @param {Tables} subject @param {StatTable} table */
function statTable(subject, table) {
  const impactOf = (/** @type {StatRow} */ row) => subject.cells[row.cells[0] ?? ""]?.impact;
  const hasImpact = table.rows.some((row) => impactOf(row) !== undefined);
  const rows = table.rows.map((row) =>
    box(
      "tr",
      element(
        "th",
        { scope: "row" },
        row.name,
        row.totals_of && box("small.aside", ` totals: ${row.totals_of} only`),
      ),
      row.cells.map((cell) => statCell(subject, cell)),
      hasImpact &&
        box(
          "td.number.impact",
          impactOf(row) !== undefined && signed(numberText(impactOf(row), 2)),
        ),
    ),
  );
  const head = box(
    "tr",
    box("td"),
    table.columns.map((name) => element("th", { scope: "col", class: "number" }, name)),
    hasImpact &&
      withTip(
        box("th.number", "BB/100"),
        () => "What the hands in which you did it add to your win rate.",
      ),
  );
  return card(
    table.name,
    box(
      "div.list",
      withArrowKeys(element("table", { class: "stats" }, box("thead", head), box("tbody", rows))),
    ),
  );
}

/** @param {Tables} subject */
function scopeTabs(subject) {
  if (subject.scopes.length < 2 && subject.hands) return null;
  /** @type {[string, Content][]} */
  const scopes = subject.scopes.map(({ scope, format, table, game, money, hands }) => [
    scope,
    [
      [format, table, game, money]
        .filter((word) => word !== "holdem" && word !== "real")
        .map(wordText)
        .join(" · "),
      box("small", numberText(hands)),
    ],
  ]);
  const all = `${subject.room}.....`;
  const chosen =
    place.values.scope !== all && scopes.some(([scope]) => scope === subject.scope)
      ? subject.scope
      : all;
  return tabs("Kind of table", [...scopes, [all, "All"]], chosen, (scope) => ({
    ...NEW_LIST,
    player: subject.name,
    // A report has the largest only as the one that opens first.
    scope: report && scope === scopes[0]?.[0] ? subject.room : scope,
  }));
}

/** @param {Tables} subject */
function statTiles(subject) {
  const doubt = subject.doubtful > 0 && `${numberText(subject.doubtful)} in doubt`;
  return tiles([
    ["Hands", numberText(subject.hands), doubt],
    ...["vpip", "pfr", "three_bet", "wtsd", "wsd"].map((cell) => {
      const figures = subject.cells[cell];
      const counts =
        figures && `${numberText(figures.actions)} of ${numberText(figures.opportunities)}`;
      return /** @type {[string, Content, Content]} */ ([
        statisticOf(cell).name,
        figureText(figures),
        counts,
      ]);
    }),
  ]);
}

/** @param {Tables} subject */
function statTables(subject) {
  if (!subject.hands) return emptyNotice("No hands", "They have none at this kind of table.");
  return [
    subject.warning &&
      box(
        "p.notice",
        `With under ${catalogue.converged_hands} hands, these figures have not converged. Faint ones rest on few opportunities.`,
      ),
    box(
      "div.columns",
      catalogue.tables
        .filter((table) => subject.tables.includes(table.name))
        .map((table) => statTable(subject, table)),
    ),
  ];
}
