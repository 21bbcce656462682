// The push-or-fold ranges, and a drill on them.
"use strict";

/** @type {Chart[]} */
const charts = (find("#ranges").textContent ?? "")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @type {[string, string][]} */
const CHART_KINDS = [
  ["shove", "Shove first in"],
  ["call", "Call in the BB"],
  ["call_icm", "Call on a bubble"],
];
const CHART_STACKS = [...new Set(charts.map((one) => one.stack))];
const CHART_POSITIONS = [...new Set(charts.map((one) => one.position))];

/** @param {Chart} range @param {number} index of a starting hand */
function playedPercent(range, index) {
  return range.hands[startingHandName(index)] ?? 0;
}

/** @param {Chart} range */
function rangeGrid(range) {
  return startingHandGrid((index) => ({
    share: playedPercent(range, index) / 100,
    tip: `${range.kind === "shove" ? "shove" : "call"} ${playedPercent(range, index)}% of the time`,
  }));
}

function rangesCard() {
  const node = box("div.beside");
  /** @param {{kind: string, position: string, stack: number}} spot */
  function draw(spot) {
    const range = charts.find(
      (one) => one.kind === spot.kind && one.position === spot.position && one.stack === spot.stack,
    );
    if (!range) return;
    fill(
      node,
      rangeGrid(range),
      box(
        "div",
        switchOf("Decision", CHART_KINDS, spot.kind, (kind) => draw({ ...spot, kind })),
        switchOf(
          "Shover",
          CHART_POSITIONS.map((seat) => [seat, seat.toUpperCase()]),
          spot.position,
          (position) => draw({ ...spot, position }),
        ),
        switchOf(
          "Stack",
          CHART_STACKS.map((size) => [size, `${size} BB`]),
          spot.stack,
          (stack) => draw({ ...spot, stack }),
        ),
        box(
          "p",
          box("strong.range-width", `${fixed(range.percent, 1)}%`),
          ` of hands, with ${range.antes} BB of antes.`,
        ),
        box("p.aside", `From ${range.source}. ${range.assumptions}.`),
      ),
    );
  }
  draw({ kind: "shove", position: "btn", stack: 10 });
  return card("Push-or-fold ranges", node);
}

/** How many of the hero's graded mistakes are nearest to this spot. @param {Chart} range */
function mistakesNear(range) {
  const mistakes = data.study.leaks.find((leak) => leak.ungraded)?.hands ?? [];
  return mistakes.filter(({ depth = 0, position }) => {
    const nearest = CHART_STACKS.reduce((best, size) =>
      Math.abs(size - depth) < Math.abs(best - depth) ? size : best,
    );
    return (
      nearest === range.stack &&
      (range.kind === "call" ? position === "bb" : position === range.position)
    );
  }).length;
}

/** @param {number[]} weights */
function drawByWeight(weights) {
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}

/** Hands on the range's edge are the ones worth asking. @param {Chart} range */
function edgeWeights(range) {
  return Array.from({ length: 169 }, (_, index) => {
    const beside = [
      index - 13,
      index + 13,
      index % 13 ? index - 1 : -1,
      (index + 1) % 13 ? index + 1 : -1,
    ];
    const differs = beside.some(
      (other) =>
        other >= 0 && other < 169 && playedPercent(range, other) !== playedPercent(range, index),
    );
    return differs ? 8 : 1;
  });
}

/** Each spot that can be asked, weighted by the mistakes made in it. */
function drillSpots() {
  // A mistake in the big blind does not say who shoved, so it is shared among those spots.
  return charts
    .filter((range) => range.kind !== "call_icm")
    .map((range) => ({
      range,
      weight: 1 + (8 * mistakesNear(range)) / (range.kind === "call" ? CHART_POSITIONS.length : 1),
    }));
}

function drillCard() {
  const spots = drillSpots();
  const score = { asked: 0, right: 0 };
  const node = box("div.beside.drill");
  const status = element("p", { role: "status" });

  function ask() {
    const spot = spots[drawByWeight(spots.map(({ weight }) => weight))];
    const { range } = spot;
    const index = drawByWeight(edgeWeights(range));
    const [high, low, suited] = startingHandName(index);
    const seat = range.position.toUpperCase();
    const verb = range.kind === "shove" ? "Shove" : "Call";
    const question = [
      box(
        "p",
        range.kind === "shove"
          ? `It folds to you in the ${seat}.`
          : `The ${seat} shoves, and it folds to you in the BB.`,
      ),
      box("p.aside", `Everyone has ${range.stack} BB, and the antes come to ${range.antes} BB.`),
      box("p.dealt", playingCards(`${high}s ${low}${suited === "s" ? "s" : "h"}`)),
    ];

    /** @param {boolean} played */
    function answer(played) {
      const percent = playedPercent(range, index);
      const right = played ? percent > 0 : percent < 100;
      score.asked++;
      score.right += Number(right);
      spot.weight += right ? 0 : 8;
      const truth =
        percent % 100
          ? `Either will do: the range plays it ${percent}% of the time.`
          : `${percent ? verb : "Fold"} it.`;
      fill(
        status,
        box(right ? "strong.gain" : "strong.loss", right ? "Right. " : "Wrong. "),
        `${truth} ${score.right} of ${score.asked} so far.`,
      );
      const next = element(
        "button.next",
        { type: "button", click: () => ask().focus() },
        "Next hand",
      );
      const grid = rangeGrid(range);
      grid.querySelectorAll("td")[index].classList.add("asked");
      fill(node, grid, box("div", question, next, status));
      next.focus();
    }
    const play = element("button.play", { type: "button", click: () => answer(true) }, verb);
    const fold = element("button.fold", { type: "button", click: () => answer(false) }, "Fold");
    fill(
      status,
      box("span.aside", "Spots where you went wrong, at the tables or here, come up more often."),
    );
    fill(
      node,
      startingHandGrid((other) => ({
        share: Number(other === index),
        tip: "answer to see the range",
      })),
      box("div", question, box("div.controls", play, fold), status),
    );
    return play;
  }
  ask();
  return card("Drill", node);
}
