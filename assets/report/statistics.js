// A player's tables, with the switches that choose their scope.
"use strict";

/** @param {string} cell as in "cbet_flop.srp" */
function statisticOf(cell) {
  return data.catalogue.stats[cell.split(".")[0]];
}

/** @param {string} cell @param {Figures | 0} figures */
function cellTip(cell, figures) {
  const stat = statisticOf(cell);
  const [actions, opportunities, , low, high, estimate] = figures || [0, 0, null];
  return [
    box("strong", [stat.name, ...cell.split(".").slice(1)].join(" · ")),
    box("div.counts", `${grouped(actions)} / ${grouped(opportunities)}`),
    typeof low === "number" && box("div", `95% interval: ${fixed(low, 1)} to ${fixed(high, 1)}`),
    typeof estimate === "number" && box("div", `Estimate: ≈${fixed(estimate, 1)}`),
    box("p.aside", `Opportunity: ${stat.opportunity}.`),
    box("p.aside", `Action: ${stat.action}.`),
  ];
}

/** @param {string} cell @param {Figures | 0} figures */
function cellValue(cell, figures) {
  const stat = statisticOf(cell);
  if (!figures) return box("span.dim", DASH);
  const [actions, opportunities, value] = figures;
  const sample = opportunities + (stat.ratio ? actions : 0);
  const dim = sample < data.catalogue.settled_opportunities;
  return box(dim ? "span.dim" : "span", value === null ? "∞" : value.toFixed(stat.decimals));
}

/** @param {number} hands */
function convergenceWarning(hands) {
  const needed = data.catalogue.converged_hands;
  return (
    hands < needed &&
    box("p.warning", `Under ${needed} hands: these frequencies have not converged.`)
  );
}

/** @param {Player} player @param {Sum} sum @param {string} cell */
function listingCommand(player, sum, cell) {
  const scopes = sum.scopes.map((index) => player.scopes[index]);
  const parts = /** @type {const} */ (["room", "format", "table", "game", "money"]).map((part) => [
    part,
    [...new Set(scopes.map((scope) => scope[part]))].join(","),
  ]);
  return commandLine("hands", { ...Object.fromEntries(parts), stat: cell }, player.name);
}

/** @param {Player} player @param {Sum} sum @param {number} place of the cell */
function showCellHands(player, sum, place) {
  const cell = data.catalogue.cells[place];
  const lists = ["Taken", "Passed up"].map((heading, answer) => {
    const each = sum.scopes.map((index) => player.scopes[index].examples?.[place][answer] ?? []);
    const latest = each
      .flat()
      .sort((a, b) => data.hands[b].played_at - data.hands[a].played_at)
      .slice(0, Math.max(...each.map((places) => places.length)));
    return [
      box("h4", heading),
      latest.length ? handList(latest, player.name) : box("p.aside", "None is in this page."),
    ];
  });
  showDialog(
    cellTip(cell, sum.cells[place]),
    lists,
    box("h4", "To list them all"),
    box("code", listingCommand(player, sum, cell)),
  );
}

/** @param {Player} player @param {Sum} sum @param {StatTable} table */
function statTable(player, sum, table) {
  /** @param {number | null} place */
  function valueCell(place) {
    if (place === null) return box("td");
    const [cell, figures] = [data.catalogue.cells[place], sum.cells[place]];
    const opens = player.hero && figures !== 0;
    const attributes = {
      tabindex: "-1",
      "data-cell": cell,
      click: opens && (() => showCellHands(player, sum, place)),
    };
    const node = element(
      opens ? "td.number.opens" : "td.number",
      attributes,
      cellValue(cell, figures),
    );
    return withTip(node, () => cellTip(cell, figures));
  }

  /** @param {StatTable["rows"][number]} row */
  function line(row) {
    const [, , , low, high, , impact] = sum.cells[row.cells[0] ?? 0] || [0, 0, null];
    return box(
      "tr",
      element("th", { scope: "row" }, row.name),
      row.cells.map(valueCell),
      box("td.number.interval", typeof low === "number" && `${fixed(low, 1)}–${fixed(high, 1)}`),
      player.hero && box("td.number.impact", impact !== undefined && signed(impact.toFixed(2))),
    );
  }

  const headings = [...table.columns, "95%", ...(player.hero ? ["BB/100"] : [])];
  const head = box(
    "tr",
    box("th.category", table.name),
    headings.map((text) => box("th.number", text)),
  );
  return box(
    "section.card.list",
    withArrowKeys(box("table.stats", box("thead", head), box("tbody", table.rows.map(line)))),
  );
}

/** @param {Scope} scope */
function variantOf(scope) {
  return `${WORDS[scope.game]}, ${WORDS[scope.money]}`;
}

/** @typedef {{variant: string, format: string, table: string}} Choice */

/** @param {Player} player @param {Choice} choice */
function sumFor(player, choice) {
  const wanted = player.scopes.flatMap((scope, index) =>
    variantOf(scope) === choice.variant &&
    ["all", scope.format].includes(choice.format) &&
    ["all", scope.table].includes(choice.table)
      ? [index]
      : [],
  );
  return player.sums.find((sum) => sum.scopes.join() === wanted.join());
}

/**
 * A switch keeps the other choices where they have hands, and else moves to the largest scope that fits.
 * @param {Player} player @param {Choice} choice @param {(choice: Choice) => void} choose
 */
function scopeSwitches(player, choice, choose) {
  const choices = player.scopes.map((scope) => ({
    variant: variantOf(scope),
    format: scope.format,
    table: scope.table,
  }));
  /** @param {string} label @param {keyof Choice} part @param {string[]} values */
  function switchFor(label, part, values) {
    /** @param {string} value */
    const after = (value) =>
      sumFor(player, { ...choice, [part]: value })
        ? { ...choice, [part]: value }
        : choices.find(
            (other) =>
              part !== "table" &&
              other[part] === value &&
              (part === "variant" || other.variant === choice.variant),
          );
    return switchOf(
      label,
      values.map((value) => [value, WORDS[value] ?? value, !after(value)]),
      choice[part],
      (value) => choose(after(value) ?? choice),
    );
  }
  const variants = [...new Set(choices.map((other) => other.variant))];
  return box(
    "div.controls",
    switchFor("Format", "format", ["cash", "tournament", "spin", "all"]),
    switchFor("Players dealt in", "table", ["hu", "3max", "6max", "full", "all"]),
    switchFor("Game", "variant", variants),
  );
}

/** @param {Player} player @param {(sum: Sum) => Content} beside what goes before the tables */
function playerTables(player, beside = () => null) {
  const node = box("div");
  /** @param {Choice} choice */
  function draw(choice) {
    const sum = sumFor(player, choice) ?? player.sums[0];
    const formats = sum.scopes.map((index) => player.scopes[index].format);
    const tables = data.catalogue.tables.filter((table) =>
      table.formats.some((format) => formats.includes(format)),
    );
    const guide = `In percent. A dimmed cell rests on under ${data.catalogue.settled_opportunities} opportunities.`;
    const heroGuide =
      " Click a cell for its hands. BB/100 is what the hands where you did it add to your win rate." +
      (sum.doubtful ? ` ${doubtNote(sum.doubtful)}` : "");
    fill(
      node,
      scopeSwitches(player, choice, draw),
      box(
        "p",
        box("strong.hand-count", grouped(sum.hands)),
        " hands. ",
        box("span.aside", guide, player.hero && heroGuide),
      ),
      convergenceWarning(sum.hands),
      beside(sum),
      tables.map((table) => statTable(player, sum, table)),
    );
  }
  const [largest] = player.scopes;
  draw({ variant: variantOf(largest), format: largest.format, table: largest.table });
  return node;
}

/** @returns {Section} */
function statisticsSection() {
  const heroes = data.players.filter((player) => player.hero);
  if (heroes.length === 0) {
    return {
      node: emptyNotice(
        "No hands of yours",
        "Import histories that were written for you, with your cards in them.",
      ),
    };
  }
  const node = box("div");
  /** @param {number} chosen */
  function draw(chosen) {
    /** @type {[number, Content][]} */
    const accounts = heroes.map((hero, index) => [index, [isolated(hero.name), ` · ${hero.room}`]]);
    fill(
      node,
      box("div.controls", switchOf("Account", accounts, chosen, draw)),
      playerTables(heroes[chosen]),
    );
  }
  draw(0);
  return { node };
}
