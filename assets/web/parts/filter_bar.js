// The filter bar, which governs every view.
"use strict";

/** The menu that is open stays so while the bar is drawn again. */
let openMenu = "";

/** @param {Values} values */
function setFilter(values) {
  const scope = views[place.view].scopeIsAChoice ? { scope: "" } : {};
  location.hash = linkHere({ ...values, ...scope, offset: "" });
}

/** @param {string[]} keys */
function without(keys) {
  return Object.fromEntries(keys.map((key) => [key, ""]));
}

/** @param {string} key @param {string} word */
function toggleChoice(key, word) {
  const chosen = chosenOf(key);
  setFilter({
    [key]: (chosen.includes(word)
      ? chosen.filter((each) => each !== word)
      : [...chosen, word]
    ).join(),
  });
}

/** @param {string} label @param {string} key @param {string[]} words @param {(word: string) => string} write */
function chips(label, key, words, write = wordText) {
  return box(
    "div.chips",
    label && box("span.aside", label),
    words.map((word) =>
      button(write(word), () => toggleChoice(key, word), {
        "data-value": word,
        "aria-pressed": String(chosenOf(key).includes(word)),
      }),
    ),
  );
}

/** @param {string} label @param {string} key @param {Attributes} more */
function filterInput(label, key, more) {
  const input = textInput(label, place.values[key], {
    ...more,
    change: () => setFilter({ [key]: input.value.trim() }),
  });
  return field(label, input);
}

/** @param {string} name @param {string[]} keys @param {string} summary of what is chosen @param {() => Content | Promise<Content>} content */
function filterMenu(name, keys, summary, content) {
  const inUse = keys.some((key) => place.values[key]);
  const panel = box("div.panel");
  /** @param {Content} made */
  function show(made) {
    fill(
      panel,
      made,
      inUse &&
        button(`Any ${name.toLowerCase()}`, () => setFilter(without(keys)), { class: "quiet" }),
    );
    // Once it is on the page, and before it can be clicked.
    queueMicrotask(() => {
      const beyond = panel.getBoundingClientRect().right - document.documentElement.clientWidth + 8;
      if (beyond > 0) panel.style.left = `${-beyond}px`;
    });
  }
  function fillPanel() {
    const made = content();
    if (made instanceof Promise) attempt(() => made.then(show));
    else show(made);
  }
  const menu = element(
    "details",
    {
      class: inUse ? "menu in-use" : "menu",
      name: "filter",
      "data-menu": name,
      open: openMenu === name,
    },
    element("summary", { "aria-label": name }, name, inUse && summary && box("b", summary)),
    panel,
  );
  menu.addEventListener("toggle", () => {
    if (menu.open || openMenu === name) openMenu = menu.open ? name : "";
    if (menu.open && !panel.firstChild) fillPanel();
  });
  if (menu.open) fillPanel();
  return menu;
}

/** @param {string[]} keys @param {(word: string) => string} write */
function chosenText(keys, write = wordText) {
  const words = keys.flatMap(chosenOf);
  return words.length > 3 ? `${words.length} chosen` : words.map(write).join(", ");
}

function datesPanel() {
  /** @param {number} days */
  const ago = (days) => dateText(Date.now() / 1000 - days * 86400).slice(0, 10);
  const periods = {
    Today: ago(0),
    "7 days": ago(6),
    "30 days": ago(29),
    "This month": `${ago(0).slice(0, 7)}-01`,
    "This year": `${ago(0).slice(0, 4)}-01-01`,
  };
  return [
    box(
      "div.chips",
      Object.entries(periods).map(([name, from]) =>
        button(name, () => setFilter({ from, to: "" })),
      ),
    ),
    box(
      "div.controls",
      filterInput("From", "from", { type: "date" }),
      filterInput("To", "to", { type: "date" }),
    ),
  ];
}

async function stakesPanel() {
  const { list } = await askUnfiltered("breakdown", { by: "stakes", format: "cash" });
  const blinds = [...new Set(list.map((group) => group.key))].sort((a, b) => Number(a) - Number(b));
  return [
    box(
      "div.chips",
      blinds.map((stakes) => button(numberText(stakes, 2), () => setFilter({ stakes }))),
    ),
    filterInput("Big blind, or a range", "stakes", { placeholder: "0.10, NL25 or 0.10-0.50" }),
  ];
}

function linePanel() {
  const { street, action, pot } = catalogue.fields;
  const streets = street.words.map((name) =>
    element(
      "div",
      { class: "chips", "data-street": name },
      box("span.aside", wordText(name)),
      action.words.slice(1).map((word) =>
        button(
          wordText(word),
          () => setFilter({ line: [...chosenOf("line"), `${name}.${word}`].join() }),
          {
            "aria-label": `${word} on the ${name}`,
          },
        ),
      ),
      lineOn(name).length > 0 &&
        button(
          `${lineOn(name).join(" → ")} ✕`,
          () =>
            setFilter({
              line: chosenOf("line")
                .filter((step) => !step.startsWith(name))
                .join(),
            }),
          {
            "aria-pressed": "true",
          },
        ),
    ),
  );
  return [
    box("p.aside", "Click the decisions, in the order in which they were made."),
    streets,
    chips("Pot", "pot", pot.words),
    chips("Also", "facts", Object.keys(FACTS), (fact) => FACTS[fact][0]),
  ];
}

async function savedPanel() {
  const saved = await askUnfiltered("filters");
  const name = textInput("Name of the filter", "", {
    placeholder: "Name this filter",
    required: true,
  });
  const query = String(new URLSearchParams(givenEntries({ ...lastingValues(), unit: "" })));
  /** @param {string} called @param {string} text */
  const store = (called, text) => change("filters", { name: called, query: text }).then(redraw);
  return [
    Object.entries(saved).map(([called, text]) =>
      box(
        "div.chips.saved",
        button(isolated(called), () =>
          setFilter({ ...without(FILTER_KEYS), ...Object.fromEntries(new URLSearchParams(text)) }),
        ),
        button("✕", () => store(called, ""), { class: "quiet", "aria-label": `Forget ${called}` }),
      ),
    ),
    query
      ? form(() => store(name.value.trim(), query), name, submitButton("Save"))
      : box("p.aside", "Choose a filter, and save it here by name."),
  ];
}

function filterMenus() {
  const { fields, hero_rooms } = catalogue;
  const { from, to, stakes, shallowest, deepest } = place.values;
  const upper = (/** @type {string} */ word) => word.toUpperCase();
  const rooms = hero_rooms.length ? [...new Set(hero_rooms)] : fields.room.words;
  return [
    filterMenu("Dates", ["from", "to"], `${from ?? "…"} to ${to ?? "now"}`, datesPanel),
    filterMenu("Room", ["room"], chosenText(["room"]), () => [
      chips("", "room", rooms),
      rooms.length < fields.room.words.length &&
        chips(
          "Others",
          "room",
          fields.room.words.filter((room) => !rooms.includes(room)),
        ),
    ]),
    filterMenu(
      "Format",
      ["format", "table", "game"],
      chosenText(["format", "table", "game"]),
      () => [
        chips("Format", "format", fields.format.words),
        chips("Table", "table", fields.table.words),
        chips("Game", "game", fields.game.words),
      ],
    ),
    filterMenu("Stakes", ["stakes"], stakes, stakesPanel),
    filterMenu("Position", ["seat"], chosenText(["seat"], upper), () =>
      chips("", "seat", fields.position.words.slice(0, -1), upper),
    ),
    filterMenu("Stack", ["shallowest", "deepest"], `${shallowest ?? 0}–${deepest ?? "∞"} BB`, () =>
      box(
        "div.controls",
        filterInput("From, in big blinds", "shallowest", { type: "number", min: "0" }),
        filterInput("To", "deepest", { type: "number", min: "0" }),
      ),
    ),
    filterMenu("Cards", ["cards"], chosenText(["cards"], String), () =>
      startingHandGrid((name) => {
        const pressed = chosenOf("cards").includes(name);
        return { share: Number(pressed), pressed, click: () => toggleChoice("cards", name) };
      }),
    ),
    filterMenu("Board", ["suits", "flop", "high"], chosenText(["suits", "flop", "high"]), () => [
      chips("Suits", "suits", ["rainbow", "two_tone", "monotone"]),
      chips("Flop", "flop", ["paired", "connected", "checked"]),
      chips("Highest", "high", [...fields["flop.high"].words].reverse()),
    ]),
    filterMenu(
      "Action",
      ["line", "pot", "facts"],
      countText(["line", "pot", "facts"].flatMap(chosenOf).length, "step"),
      linePanel,
    ),
    filterMenu("Saved", [], "", savedPanel),
  ];
}

/** Editing the text makes it the filter, in place of the choices that it came from. */
function whereEditor() {
  const input = textInput("Filter as text", whereText(), {
    placeholder: "Every hand. Choose above, or type a filter here",
  });
  return form(
    () => setFilter({ ...without(WHERE_KEYS), where: input.value.trim() }),
    box("code", optionsText({ ...filterOptions(), where: "" }), " --where"),
    input,
    FILTER_KEYS.some((key) => place.values[key]) &&
      button("Clear", () => setFilter(without(FILTER_KEYS)), { class: "quiet" }),
  );
}

/** @param {View} view */
function drawFilterBar(view) {
  const bar = find("#filters");
  bar.hidden = Boolean(view.unfiltered);
  if (!report) return refill(bar, [box("div.menus", filterMenus()), whereEditor()]);
  const about = `${report.last_sitting ? "Your last sitting" : "A report"}, as of ${dateText(report.written_at)}. `;
  fill(bar, box("p.aside", about, box("code", optionsText(report.filters))));
}

function closeMenu() {
  document.querySelector(".menu[open]")?.removeAttribute("open");
}

addEventListener(
  "pointerdown",
  ({ target }) => target instanceof Element && !target.closest(".menu") && closeMenu(),
);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  const summary = document.querySelector(".menu[open] summary");
  if (summary instanceof HTMLElement) summary.focus();
  closeMenu();
  hideTip();
});
