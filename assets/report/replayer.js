// Stepping through a hand.
"use strict";

const STREET_NAMES = ["Preflop", "Flop", "Turn", "River"];
const BOARD_SIZES = [0, 3, 4, 5];

/** The table after so many steps. @param {Hand} hand @param {number} steps */
function tableAfter(hand, steps) {
  const seats = hand.players.map((seat) => ({ stack: seat[2], bet: "", said: "", folded: false }));
  let [street, pot, acting] = [0, "0", -1];
  for (const step of hand.steps.slice(0, steps)) {
    if (step.length === 1) {
      [street, acting] = [step[0], -1];
      for (const seat of seats) Object.assign(seat, { bet: "", said: "" });
      continue;
    }
    const [, player, verb, chips, potAfter, stack, bet] = step;
    if (verb === "wins" || verb === "cashes out") for (const seat of seats) seat.bet = "";
    const said = chips === null ? verb : `${verb} ${amount(chips)}`;
    seats[player] = {
      stack,
      bet: bet ?? "",
      said,
      folded: seats[player].folded || verb === "folds",
    };
    [pot, acting] = [potAfter, player];
  }
  return { seats, street, pot, acting };
}

/** Clockwise, with the hero at the bottom. @param {HTMLElement} node @param {number} turn from 0 to 1 @param {number} reach */
function placeOnFelt(node, turn, reach) {
  node.style.left = `${50 - Math.sin(turn * 2 * Math.PI) * reach}%`;
  node.style.top = `${50 + Math.cos(turn * 2 * Math.PI) * reach}%`;
  return node;
}

/** @param {Hand} hand @param {number} steps @param {boolean} reveal */
function felt(hand, steps, reveal) {
  const { seats, street, pot, acting } = tableAfter(hand, steps);
  const pieces = hand.players.map(([name, position, , cards], index) => {
    const { stack, bet, said, folded } = seats[index];
    const turn = (index - Math.max(hand.hero, 0)) / seats.length;
    const known = cards !== null && (reveal || index === hand.hero || steps === hand.steps.length);
    const seat = box(
      `div.seat.${folded ? "folded" : ""}.${index === acting ? "acting" : ""}`,
      known
        ? playingCards(cards)
        : box("span.cards", box("span.face.back", " "), box("span.face.back", " ")),
      box("div.name", box("span.position", position.toUpperCase()), isolated(name)),
      box("div.stack", stack === "0" ? "all-in" : amount(stack)),
      box("div.said", said),
    );
    return [
      placeOnFelt(seat, turn, 41),
      bet !== "" && placeOnFelt(box("div.bet", amount(bet)), turn, 22),
    ];
  });
  const boards = [hand.board, ...(street === 3 ? hand.other_boards : [])];
  const centre = box(
    "div.centre",
    boards.map((board) => box("div", playingCards(board, BOARD_SIZES[street]))),
    box("div.pot", `Pot ${amount(pot)}`),
  );
  return box("div.felt", centre, pieces);
}

/** @param {Hand} hand @param {number} steps @param {(steps: number) => void} goTo */
function stepLog(hand, steps, goTo) {
  const lines = hand.steps.map((step, index) =>
    element(
      `li.${index >= steps ? "ahead" : ""}.${step.length === 1 ? "street" : ""}`,
      { "aria-current": index === steps - 1 && "step", click: () => goTo(index + 1) },
      step.length === 1
        ? STREET_NAMES[step[0]]
        : [isolated(hand.players[step[1]][0]), ` ${step[2]} `, step[3] !== null && amount(step[3])],
    ),
  );
  return box("ol.log", lines);
}

/** @param {Hand} hand @param {string} potType empty for any */
function seatStatistics(hand, potType) {
  /** @param {Seat} seat */
  const known = (seat) => (seat[5] === null ? undefined : data.seats[seat[5]]);
  const needed = data.catalogue.converged_hands;
  /** @param {string} id @returns {Column<Seat>} */
  function column(id) {
    const cell = data.seat_cells.includes(`${id}.${potType}`) ? `${id}.${potType}` : id;
    /** @param {Seat} seat */
    const figures = (seat) => known(seat)?.cells[data.seat_cells.indexOf(cell)] ?? 0;
    /** @param {Seat} seat */
    const show = (seat) =>
      withTip(element("span", { "data-cell": cell }, cellValue(cell, figures(seat))), () =>
        cellTip(cell, figures(seat)),
      );
    return { heading: data.catalogue.stats[id].label, numeric: true, show };
  }
  /** @param {Seat} seat */
  function name(seat) {
    const place = data.players.findIndex(
      (player) => player.name === seat[0] && player.room === hand.room,
    );
    const note = known(seat)?.note;
    return [
      place < 0
        ? isolated(seat[0])
        : element("a", { href: `#players/${place}` }, isolated(seat[0])),
      note
        ? withTip(element("span.aside", { tabindex: "0" }, " note"), () =>
            box("p.note", isolated(note)),
          )
        : null,
    ];
  }
  /** @param {Seat} seat */
  function hands(seat) {
    const count = known(seat)?.hands;
    if (count === undefined) return "alias";
    return count < needed ? box("span.few", `${count}/${needed}`) : grouped(count);
  }
  const ids = data.seat_cells.filter((cell) => !cell.includes("."));
  return listOf(
    [
      { heading: "Player", show: name },
      { heading: "Hands", numeric: true, show: hands },
      ...ids.map(column),
    ],
    hand.players,
  );
}

/** @param {number[]} places @param {number} current */
function handPicker(places, current) {
  const near = Math.max(0, places.indexOf(current) - 100);
  const links = places.slice(near, near + 300).map((place) => {
    const hand = data.hands[place];
    const hero = hand.players[hand.hero];
    const link = replayLink(place, [
      hero ? playingCards(hero[3]) : isolated(hand.hand),
      box("span.aside", dateText(hand.played_at).slice(5)),
      hero ? signed(amount(hero[4])) : null,
    ]);
    link.tabIndex = -1;
    if (place === current) link.setAttribute("aria-current", "true");
    return link;
  });
  return box("div.picker", links);
}

/** @param {HTMLElement} holder @param {string} selector */
function scrollWithin(holder, selector) {
  const item = holder.querySelector(selector);
  if (item instanceof HTMLElement && item.parentElement) {
    item.parentElement.scrollTop = item.offsetTop - item.parentElement.clientHeight / 2;
  }
}

/** @returns {Section} */
function replayerSection() {
  if (data.hands.length === 0) {
    return {
      node: emptyNotice(
        "No hands to replay",
        "Import your hand histories, or name a hand with --hand ID.",
      ),
    };
  }
  const every = [...data.hands.keys()].sort(
    (a, b) => data.hands[b].played_at - data.hands[a].played_at,
  );
  /** @type {Record<string, number[]>} */
  const lists = { chosen: data.chosen, marked: data.marked, latest: data.latest, every };
  /** @type {[string, string][]} */
  const listNames = [
    ["chosen", "Chosen"],
    ["marked", "Marked"],
    ["latest", "Latest"],
    ["every", "All here"],
  ];
  const offered = listNames.filter(([key]) => lists[key].length);
  const state = {
    list: offered.find(([key]) => key === (data.opening_list ?? "latest"))?.[0] ?? "every",
    place: 0,
    steps: 0,
    reveal: false,
    potType: "",
  };
  const [node, stage] = [box("div"), box("div.stage")];

  /** @param {number} steps */
  function goTo(steps) {
    const hand = data.hands[state.place];
    state.steps = Math.max(0, Math.min(steps, hand.steps.length));
    fill(stage, felt(hand, state.steps, state.reveal), stepLog(hand, state.steps, goTo));
    scrollWithin(stage, "[aria-current]");
  }
  /** @param {number} offset */
  function turnTo(offset) {
    const next = lists[state.list][lists[state.list].indexOf(state.place) + offset];
    if (next !== undefined) location.replace(`#replayer/${next}`);
  }
  const afterBlinds = () =>
    Math.max(
      0,
      data.hands[state.place].steps.findIndex((step) => !step[2]?.startsWith("posts")),
    );
  /** @type {[key: string, label: string, act: () => void][]} */
  const moves = [
    ["Home", "Start", () => goTo(afterBlinds())],
    ["ArrowLeft", "← Back", () => goTo(state.steps - 1)],
    ["ArrowRight", "Next →", () => goTo(state.steps + 1)],
    ["End", "End", () => goTo(Infinity)],
    ["ArrowUp", "↑ Later hand", () => turnTo(-1)],
    ["ArrowDown", "↓ Earlier hand", () => turnTo(1)],
  ];
  const buttons = box(
    "div.switch",
    moves.map(([, label, act]) => element("button", { type: "button", click: act }, label)),
  );

  /** @param {Partial<typeof state>} change */
  function draw(change) {
    Object.assign(state, change);
    const hand = data.hands[state.place];
    const about = ` · ${dateText(hand.played_at)} · big blind ${amount(hand.big_blind)} ${hand.currency} · ${hand.doubt ? `in doubt: ${hand.doubt}` : `rake ${amount(hand.rake)}`}`;
    /** @type {[string, string][]} */
    const potTypes = [
      ["", "Any pot"],
      ["limped", "Limped"],
      ["srp", "Single-raised"],
      ["3bp", "3-bet pot"],
    ];
    fill(
      node,
      box(
        "div.controls",
        switchOf("List", offered, state.list, (list) => {
          state.list = list;
          history.replaceState(null, "", `#replayer/${lists[list][0]}`);
          visit(String(lists[list][0]));
        }),
        buttons,
        switchOf(
          "Cards",
          [
            [false, "As you saw them"],
            [true, "All known cards"],
          ],
          state.reveal,
          (reveal) => draw({ reveal }),
        ),
      ),
      box("div.replay", handPicker(lists[state.list], state.place), stage),
      box("p.aside", "Hand ", isolated(hand.hand), " at ", isolated(hand.table), about),
      card(
        "",
        box(
          "div.controls",
          switchOf("Pot type", potTypes, state.potType, (potType) => draw({ potType })),
          box(
            "span.aside",
            `Over all their hands in ${hand.scope}. The pot type narrows the postflop columns.`,
          ),
        ),
        seatStatistics(hand, state.potType),
      ),
    );
    goTo(state.steps);
    scrollWithin(node, ".picker [aria-current]");
  }

  /** @param {string} path */
  function visit(path) {
    state.place = path && data.hands[Number(path)] ? Number(path) : lists[state.list][0];
    draw({
      list: lists[state.list].includes(state.place) ? state.list : "every",
      steps: afterBlinds(),
    });
  }
  document.addEventListener("keydown", (event) => {
    const move = moves.find(([key]) => key === event.key);
    if (!move || node.hidden || event.altKey || event.metaKey) return;
    event.preventDefault();
    move[2]();
  });
  return { node, visit };
}
