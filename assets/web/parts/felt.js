// A hand's table at one step, and its steps in words.
"use strict";

/** In the unit that was chosen. @param {Replay} hand @param {Money} amount */
function chipsText(hand, amount) {
  if (inBlinds() && Number(hand.big_blind))
    return blindsText(Number(amount) / Number(hand.big_blind));
  return hand.currency === "chips"
    ? bareMoneyText(amount, "chips")
    : moneyText(amount, hand.currency);
}

/** Each run of it, as far as it is dealt. @param {Replay} hand @param {Step} step */
function boardsAt(hand, step) {
  return [
    ...new Set(hand.boards.map((board) => board.split(" ").slice(0, step.board_cards).join(" "))),
  ].filter(Boolean);
}

/** @param {Replay} hand @param {Step} step */
function deedText(hand, step) {
  return [step.verb, step.amount && chipsText(hand, step.amount), step.all_in && "(all-in)"]
    .filter(Boolean)
    .join(" ");
}

/** @param {Replay} hand @param {Step} step @param {string[]} names */
function stepText(hand, step, names) {
  if (step.player !== null) return `${names[step.player]} ${deedText(hand, step)}`;
  if (step.verb === "deal")
    return `${wordText(step.street)}: ${boardsAt(hand, step).join(" / ")} (pot ${chipsText(hand, step.pot)})`;
  return hand.players
    .flatMap((player, index) => (player.cards ? [`${names[index]} has ${player.cards}`] : []))
    .join(", ");
}

/** With positions for names, and nothing by which the hand could be looked up. @param {Replay} hand */
function anonymousText(hand) {
  const names = hand.players.map(({ position }, index) => {
    const alike = hand.players.filter((player) => player.position === position);
    const name =
      position.toUpperCase() + (alike.length > 1 ? alike.indexOf(hand.players[index]) + 1 : "");
    return index === hand.hero ? `Hero (${name})` : name;
  });
  return [
    `${wordText(hand.game)}, ${hand.format}, big blind ${moneyText(hand.big_blind, hand.currency)}`,
    ...hand.players.map(
      (player, index) =>
        `${names[index]}: ${chipsText(hand, player.stack)}${index === hand.hero && player.cards ? ` [${player.cards}]` : ""}`,
    ),
    "",
    ...hand.steps.map((step) => (step.player === null ? "\n" : "") + stepText(hand, step, names)),
  ].join("\n");
}

/** @param {Replay} hand @param {number} at @param {number} index of the player */
function seatAt(hand, at, index) {
  const step = hand.steps[at];
  const [player, seat] = [hand.players[index], step.seats[index]];
  const last = hand.steps
    .slice(0, at + 1)
    .filter((each) => each.player === index)
    .at(-1);
  const recent =
    last && (last.street === step.street || seat.state === "folded") && step.verb !== "show";
  const held = Math.max(
    hand.game === "omaha" ? 4 : 2,
    ...hand.players.map(({ cards }) => cards?.split(" ").length ?? 0),
  );
  const node = box(
    `div.seat.${seat.state}${step.player === index ? ".acting" : ""}${index === hand.hero ? ".hero" : ""}`,
    seat.face_up && player.cards
      ? playingCards(player.cards)
      : cardBacks(seat.state === "folded" ? 0 : held),
    box(
      "div.plate",
      box("div.who", box("b", player.position.toUpperCase()), isolated(player.name)),
      box(
        "div.holds",
        box("span.stack", seat.state === "all-in" ? "All-in" : chipsText(hand, seat.stack)),
        seat.equity !== null && box("span.equity", percentText(seat.equity)),
      ),
      box("div.said", recent && deedText(hand, last)),
    ),
    seat.bet && box("span.bet", chipsText(hand, seat.bet)),
  );
  // Clockwise, from the hero at the bottom, around a shape that is squarer than an oval.
  const fromHero = (index - (hand.hero ?? 0) + hand.players.length) % hand.players.length;
  const angle = (2 * Math.PI * fromHero) / hand.players.length;
  const [x, y] = [-Math.sin(angle), Math.cos(angle)];
  const reach = (x ** 4 + y ** 4) ** 0.25;
  node.style.setProperty("--x", (x / reach).toFixed(3));
  node.style.setProperty("--y", (y / reach).toFixed(3));
  node.style.order = String(fromHero);
  return node;
}

/** @param {Replay} hand @param {number} at */
function feltAt(hand, at) {
  const step = hand.steps[at];
  const pots = step.pots.map(
    (pot, index) =>
      `${index ? `Side${step.pots.length > 2 ? ` ${index}` : ""}` : "Main"} ${chipsText(hand, pot)}`,
  );
  return [
    box(
      "div.centre",
      boardsAt(hand, step).map(playingCards),
      box("span.pot", `Pot ${chipsText(hand, step.pot)}`),
      pots.length > 1 && box("span.pots", pots.join(" · ")),
    ),
    hand.players.map((_, index) => seatAt(hand, at, index)),
  ];
}
