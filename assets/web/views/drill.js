// The push-or-fold ranges, and a drill on them. The server says how often to ask what, and what is right.
"use strict";

/** @param {PushChart} range @param {number} [asked] */
function rangeGrid(range, asked) {
  return startingHandGrid((name, index) => ({
    share: (range.hands[name] ?? 0) / 100,
    tip: `${range.kind === "shove" ? "shove" : "call"} ${range.hands[name] ?? 0}% of the time`,
    outlined: index === asked,
  }));
}

/** @param {PushChart[]} all */
function rangesCard(all) {
  const { decision = "shove", shover = "btn", depth = "10" } = place.values;
  const range =
    all.find(
      (each) => each.kind === decision && each.position === shover && String(each.stack) === depth,
    ) ?? all[0];
  /** @type {[string, Content][]} */
  const decisions = [
    ["shove", "Shove first in"],
    ["call", "Call in the BB"],
    ["call_icm", "Call on a bubble"],
  ];
  const seats = [...new Set(all.map((each) => each.position))];
  const stacks = [...new Set(all.map((each) => String(each.stack)))];
  return card(
    "Ranges",
    box(
      "div.beside",
      rangeGrid(range),
      box(
        "div",
        tabs("Decision", decisions, range.kind, (chose) => ({ decision: chose })),
        tabs(
          "Shover",
          seats.map((seat) => [seat, seat.toUpperCase()]),
          range.position,
          (chose) => ({ shover: chose }),
        ),
        tabs(
          "Stack",
          stacks.map((size) => [size, `${size} BB`]),
          String(range.stack),
          (chose) => ({ depth: chose }),
        ),
        box(
          "p",
          box("strong.range-width", percentText(range.percent)),
          ` of hands, with ${range.antes} BB of antes.`,
        ),
        box("p.aside", `From ${range.source}. ${range.assumptions}.`),
      ),
    ),
  );
}

/** @param {number[]} weights */
function drawByWeight(weights) {
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}

/** Until the page is closed. `wrong` counts the wrong answers in each spot. */
const drillScore = { asked: 0, right: 0, wrong: /** @type {Record<number, number>} */ ({}) };

/** A double click's second half would fall on whichever button had taken this one's place. @param {string} label @param {string} kind @param {() => void} act */
function drillButton(label, kind, act) {
  /** @param {MouseEvent} event */
  const click = (event) => event.detail < 2 && act();
  return element("button", { type: "button", class: kind, click }, label);
}

/** @param {Answers["drill"]} answer */
function drillCard({ charts: all, mistake_weight }) {
  const node = box("div.beside.drill");
  function askNext() {
    const spot = drawByWeight(
      all.map(({ drill }, index) =>
        drill ? drill.weight + mistake_weight * (drillScore.wrong[index] ?? 0) : 0,
      ),
    );
    const range = all[spot];
    const hand = drawByWeight(range.drill?.weights ?? []);
    const [high, low, suited] = catalogue.starting_hands[hand];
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
      const [mayPlay, mayFold] = [range.drill?.may_play[hand], range.drill?.may_fold[hand]];
      const right = played ? mayPlay : mayFold;
      drillScore.asked++;
      if (right) drillScore.right++;
      else drillScore.wrong[spot] = (drillScore.wrong[spot] ?? 0) + 1;
      const truth = mayPlay && mayFold ? "Either will do." : `${mayPlay ? verb : "Fold"} it.`;
      const verdict = box(right ? "strong.gain" : "strong.loss", right ? "Right. " : "Wrong. ");
      const next = drillButton("Next hand", "primary next", () => askNext().focus());
      const status = element(
        "p",
        { role: "status" },
        verdict,
        `${truth} ${drillScore.right} of ${drillScore.asked} so far.`,
      );
      fill(node, rangeGrid(range, hand), box("div", question, box("div.controls", next), status));
      next.focus();
    }
    const play = drillButton(verb, "primary play", () => answer(true));
    fill(
      node,
      startingHandGrid((_, index) => ({ share: Number(index === hand) })),
      box(
        "div",
        question,
        box(
          "div.controls",
          play,
          drillButton("Fold", "fold", () => answer(false)),
        ),
        box("p.aside", "Spots where you went wrong, at the tables or here, come up more often."),
      ),
    );
    return play;
  }
  askNext();
  return card("Drill", node);
}

views.drill = {
  title: "Push or fold",
  order: 7,
  holdsStill: true,
  async draw() {
    const answer = await ask("drill");
    return [heading("Push or fold"), drillCard(answer), rangesCard(answer.charts)];
  },
};
