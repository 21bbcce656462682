// What the player's tables can show under each cell: the field's frequency, or the profit.
"use strict";

function besideTabs() {
  /** @type {[string, Content][]} */
  const choices = [
    ["", "Frequency"],
    ["field", "With the field"],
    ["profit", "With profit"],
  ];
  return !report && tabs("Beside", choices, place.values.beside ?? "", (beside) => ({ beside }));
}

function besideLegend() {
  const legends = new Map([
    [
      "field",
      "Under each figure is that of all your opponents at such tables. ▲ and ▼ mark where you are above or below it by more than luck explains. A filter on hands leaves the field whole, and marks nothing.",
    ],
    [
      "profit",
      "Under each figure are the big blinds won from that decision on, so folding makes 0. They are coloured where the 95% interval leaves out 0.",
    ],
  ]);
  const legend = legends.get(place.values.beside);
  return legend && box("p.aside", legend);
}

/** @param {string} cell @param {Figures} figures */
function besideFigure(cell, { field, differs, profit, profit_low: low, profit_high: high }) {
  if (place.values.beside === "field" && field !== undefined)
    return box(
      `small.under${differs ? `.differs.${differs}` : ""}`,
      numberText(field, statisticOf(cell).decimals),
    );
  if (place.values.beside !== "profit" || profit === undefined) return null;
  const sure = (low ?? 0) > 0 || (high ?? 0) < 0;
  return box(`small.under${sure ? "" : ".unsure"}`, signed(numberText(profit)));
}

/** @param {string} cell @param {Figures} figures */
function besideTip(cell, figures) {
  const { decimals } = statisticOf(cell);
  const { field, regulars, profit, profit_low: low, profit_high: high } = figures;
  return [
    typeof field === "number" &&
      box(
        "p",
        `The field: ${numberText(field, decimals)}, of ${numberText(figures.field_sample)}`,
        typeof regulars === "number" && `; regulars: ${numberText(regulars, decimals)}`,
      ),
    typeof profit === "number" &&
      box(
        "p",
        `Profit: ${blindsText(profit)}`,
        typeof low === "number" && ` (${numberText(low)} to ${numberText(high)})`,
        `; all-in adjusted: ${blindsText(figures.profit_adjusted)}`,
      ),
  ];
}
