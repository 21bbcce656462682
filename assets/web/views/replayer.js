// One hand, step by step, within the list that it came from.
"use strict";

/** What the keys do in the hand that is shown. @type {Record<string, (() => unknown) | undefined>} */
let replayerKeys = {};

/** @param {Values} list @param {number} index @returns {Promise<HandRow | undefined>} */
async function listedHand(list, index) {
  if (index < 0) return undefined;
  const offset = report ? 0 : index - (index % PAGE_SIZE);
  return (await ask("hands", { ...list, offset })).list[index - offset];
}

/** New hands may have moved it down its list since its address was made. @param {Values} list @param {number} index @param {string} id */
async function placeInList(list, index, id) {
  for (let at = index, hand; at < index + PAGE_SIZE && (hand = await listedHand(list, at)); at++)
    if (hand.hand === id) return at;
  return index;
}

/** @param {Replay} hand */
function replayCard(hand) {
  const last = hand.steps.length - 1;
  const names = hand.players.map(({ name }) => `\u2068${name}\u2069`);
  const [felt, price] = [box("div.felt"), box("p.price")];
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range",
    "aria-label": "Step",
    max: String(last),
    input: () => show(slider.valueAsNumber),
  });
  const log = hand.steps.map((step, index) =>
    element(
      "li",
      { class: step.player === null && "street", click: () => show(index) },
      stepText(hand, step, names),
    ),
  );
  const scroller = box("ol.log", log);
  let at = 0;
  /** @param {number} index */
  function show(index) {
    at = slider.valueAsNumber = Math.max(0, Math.min(index, last));
    const offer = hand.steps[at].price;
    fill(felt, feltAt(hand, at));
    fill(
      price,
      offer &&
        `${names[offer.player]} has ${chipsText(hand, offer.call)} to call: pot odds of ${percentText(offer.odds)}`,
    );
    log.forEach((item, each) => item.setAttribute("aria-current", String(each === at)));
    scroller.scrollTop = log[at].offsetTop - scroller.clientHeight / 2;
    if (felt.isConnected) rememberStep();
  }
  const rememberStep = debounced(() => felt.isConnected && remember({ step: at + 1 }), 100);
  Object.assign(replayerKeys, {
    Home: () => show(0),
    ArrowLeft: () => show(at - 1),
    ArrowRight: () => show(at + 1),
    End: () => show(last),
  });
  show(place.values.step ? Number(place.values.step) - 1 || 0 : hand.dealt);
  /** @param {string} sign @param {string} label @param {string} key */
  const control = (sign, label, key) =>
    button(sign, () => replayerKeys[key]?.(), { "aria-label": label, title: label });
  return box(
    "section.card.replay",
    box(
      "div.stage",
      felt,
      price,
      box(
        "div.controls",
        control("«", "Start", "Home"),
        control("‹", "Back", "ArrowLeft"),
        control("›", "Forward", "ArrowRight"),
        control("»", "End", "End"),
        slider,
      ),
    ),
    scroller,
  );
}

/** @param {Replay} hand */
function markingCard(hand) {
  /** @param {Record<string, string>} values */
  const write = (values) => change("hand", { id: hand.hand, scope: hand.room, ...values });
  const tag = textInput("New tag", "", { placeholder: "Add a tag", required: true });
  const copy = () =>
    navigator.clipboard.writeText(anonymousText(hand)).then(() => toast("Copied, with no names."));
  const tags = hand.tags?.map((each) =>
    report
      ? box("span.tag", isolated(each))
      : button([isolated(each), " ✕"], () => write({ untag: each }).then(redraw), {
          class: "tag",
          title: "Remove the tag",
        }),
  );
  return card(
    null,
    box(
      "div.controls",
      !report &&
        button(
          hand.marked ? "★ Marked" : "☆ Mark",
          () => write({ marked: hand.marked ? "" : "1" }).then(redraw),
          {
            "aria-label": "Mark",
            "aria-pressed": String(hand.marked),
          },
        ),
      tags,
      !report && form(() => write({ tag: tag.value }).then(redraw), tag),
      button("Copy as text, without names", copy, { "aria-label": "Copy" }),
    ),
    noteEditor("Your note on this hand", hand.note, (note) => write({ note })),
  );
}

/** @param {Replay} hand */
async function seatsCard(hand) {
  const named = hand.players.filter((player) => !player.alias);
  const seats = await Promise.all(
    named.map(({ name }) => askUnfiltered("seat", { player: name, scope: hand.scope })),
  );
  if (!seats.length) return null;
  const pot = place.values.pots ?? "";
  /** @type {Column<Seat>[]} */
  const figures = Object.keys(seats[0].cells)
    .filter((cell) => !cell.includes("."))
    .map((id) => {
      const cell = `${id}.${pot}` in seats[0].cells ? `${id}.${pot}` : id;
      return {
        heading: statisticOf(id).label,
        numeric: true,
        show: (seat) =>
          withTip(element("span", { "data-cell": cell }, figureText(seat.cells[cell])), () =>
            figureTip(cell, seat.cells[cell]),
          ),
      };
    });
  /** @type {[string, Content][]} */
  const pots = [
    ["", "All pots"],
    ...catalogue.fields.pot.words.map(
      (word) => /** @type {[string, Content]} */ ([word, wordText(word)]),
    ),
  ];
  return card(
    "The players, over all their hands at such tables",
    tabs("After the flop", pots, pot, (chose) => ({ pots: chose })),
    plainList(
      [
        { heading: "Name", show: (seat) => [labelDot(seat.label), isolated(seat.name)] },
        { heading: "Hands", numeric: true, show: (seat) => numberText(seat.hands) },
        ...figures,
        { heading: "Note", show: (seat) => box("span.excerpt.aside", isolated(seat.note ?? "")) },
      ],
      seats,
      linkToPlayer,
    ),
  );
}

/** @param {Values} list @param {number} index */
async function listControls(list, index) {
  /** @param {string} label @param {string} key @param {number} to */
  async function step(label, key, to) {
    const hand = await listedHand(list, to);
    if (!hand) return element("span", { class: "button", "aria-disabled": "true" }, label);
    const address = linkToHand(hand, list, to);
    replayerKeys[key] = () => location.replace(address);
    return button(label, () => location.replace(address));
  }
  return [
    await step("Previous hand", "ArrowUp", index - 1),
    await step("Next hand", "ArrowDown", index + 1),
  ];
}

views.hand = {
  title: "Replayer",
  under: "hands",
  unfiltered: true,
  holdsStill: true,
  onKey(event) {
    const act = replayerKeys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  },
  async draw(values) {
    replayerKeys = {};
    const list = { ...Object.fromEntries(new URLSearchParams(values.list)), listed: "" };
    const row = values.id ? { hand: values.id, room: values.scope } : await listedHand(list, 0);
    if (!row) return emptyNotice("No such hands", "Mark a hand to find it here.");
    const hand = await askUnfiltered("hand", { id: row.hand, scope: row.room });
    const steps =
      values.list &&
      (await listControls(list, await placeInList(list, Number(values.index) || 0, hand.hand)));
    return [
      heading(["Hand ", isolated(hand.hand)], steps, unitTabs()),
      box(
        "p.aside.about",
        [
          dateText(hand.played_at),
          wordText(hand.room),
          `Big blind ${moneyText(hand.big_blind, hand.currency)}`,
          "",
        ].join(" · "),
        hand.tournament
          ? link(
              linkTo("tournament", { id: hand.tournament, scope: hand.room }),
              "Tournament ",
              isolated(hand.tournament),
            )
          : isolated(hand.table),
        Number(hand.rake) > 0 && ` · Rake ${chipsText(hand, hand.rake)}`,
      ),
      hand.doubt && box("p.notice", `Its money is in doubt, and in no sum: ${hand.doubt}`),
      replayCard(hand),
      markingCard(hand),
      await seatsCard(hand).catch((error) =>
        box("p.aside", "The players' figures: ", messageOf(error)),
      ),
    ];
  },
};
