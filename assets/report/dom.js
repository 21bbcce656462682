// The page's data, and the pieces that every section is made of. Text only ever reaches the page as
// text nodes, so no name or note can become markup.
"use strict";

/** @param {string} selector @returns {HTMLElement} */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {PageData} */
const data = JSON.parse(find("#data").textContent ?? "");

const DASH = "–";

/**
 * Each option with its value. One that was given several times comes once for each.
 * @param {PageData["filters"]} options
 */
function optionPairs(options) {
  return Object.entries(options).flatMap(([name, values]) =>
    [values].flat().map((value) => /** @type {[string, string]} */ ([name, value])),
  );
}

const FILTERS = optionPairs(data.filters)
  .map(([name, value]) => `--${name} ${value}`)
  .join(" ");

/**
 * A command on the page's hands, which means the same in sh, cmd and PowerShell. All three have
 * double quotes, and whatever one of them would still act on in there is escaped for pokerhud.
 * @param {string} command
 * @param {Record<string, string>} options these replace the page's filters of the same names
 * @param {string} [name] a player's
 */
function commandLine(command, options, name) {
  const unsafe = /[^\p{L}\p{N} _.,:;'/+#@()[\]-]/gu;
  /** @param {string} text */
  const bytes = (text) =>
    [...new TextEncoder().encode(text)].map((byte) => `=${byte.toString(16).padStart(2, "0")}`);
  /** @param {string} text */
  const word = (text) =>
    /^[a-z_][\w.]*$/i.test(text)
      ? text
      : `"${text.replace(unsafe, (character) => bytes(character).join(""))}"`;
  const words = optionPairs({ ...data.filters, ...options }).map(
    ([option, value]) => `--${option} ${word(value)}`,
  );
  if (name !== undefined) words.push("--", word(name));
  if (words.join("").includes("=")) words.unshift("--escaped");
  return ["pokerhud", command, ...words].join(" ");
}

/** @param {Element} parent @param {Content[]} content */
function fill(parent, ...content) {
  const flat = /** @type {unknown[]} */ (content)
    .flat(Infinity)
    .filter((part) => part !== null && part !== false);
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (flat));
}

/**
 * @param {string} tagAndClasses as in "td.number.dim"
 * @param {Record<string, string | boolean | EventListener>} attributes a function listens for its key
 * @param {Content[]} content
 * @returns {HTMLElement}
 */
function element(tagAndClasses, attributes = {}, ...content) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(key, value);
    else if (value !== false) node.setAttribute(key, String(value));
  }
  fill(node, content);
  return node;
}

/** @param {string} tagAndClasses @param {Content[]} content */
function box(tagAndClasses, ...content) {
  return element(tagAndClasses, {}, content);
}

/** Text from outside, whose direction marks must not reorder what is around it. @param {string} text */
function isolated(text) {
  return box("bdi", text);
}

/** @param {string} heading @param {Content[]} content */
function card(heading, ...content) {
  return box("section.card", heading ? box("h3", heading) : null, content);
}

/** @param {string} what @param {string} advice @param {string} command */
function emptyNotice(what, advice, command = "pokerhud import FOLDER") {
  const filtered = FILTERS && ` Or widen the page's filters, which are ${FILTERS}.`;
  return box(
    "section.card.empty",
    box("h3", what),
    box("p", advice, filtered),
    box("code", command),
  );
}

/** @param {number} number */
function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number | null | undefined} number @param {number} decimals */
function fixed(number, decimals) {
  return typeof number === "number" ? number.toFixed(decimals) : DASH;
}

/** Groups a decimal string's digits, without passing it through a float. @param {string | null} text */
function amount(text) {
  return text === null ? DASH : text.replace(/\d(?=(\d{3})+(\.|$))/g, "$&,");
}

/** Green for a gain and red for a loss, with the sign that says the same. @param {string} text */
function signed(text) {
  if (!/[1-9]/.test(text)) return box("span", text);
  return text.startsWith("-") ? box("span.loss", text) : box("span.gain", `+${text}`);
}

/** @param {number} count */
function doubtNote(count) {
  const hands = count === 1 ? "1 hand" : `${count} hands`;
  return `The money leaves out ${hands} in doubt, whose amounts contradict each other.`;
}

/** @param {number | null} seconds */
function dateText(seconds) {
  if (!seconds) return DASH;
  return new Date(seconds * 1000).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

/** @type {Record<string, string>} */
const WORDS = {
  cash: "Cash",
  tournament: "Tournaments",
  spin: "Spins",
  hu: "Heads-up",
  "3max": "3-max",
  "6max": "4–6",
  full: "7+",
  all: "All",
  holdem: "Hold'em",
  shortdeck: "Short deck",
  omaha: "Omaha",
  real: "real money",
  play: "play money",
};

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[value: T, text: Content, disabled?: boolean][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose redraws whatever holds the switch
 */
function switchOf(label, options, chosen, choose) {
  const buttons = options.map(([value, text, disabled], index) =>
    element(
      "button",
      {
        type: "button",
        value: String(value),
        disabled: Boolean(disabled),
        "aria-pressed": String(value === chosen),
        click: (event) => {
          const section = /** @type {HTMLElement} */ (event.currentTarget).closest("main > *");
          choose(value);
          const redrawn = section?.querySelector(`[role=group][aria-label="${label}"]`)?.children[
            index
          ];
          if (redrawn instanceof HTMLElement) redrawn.focus();
        },
      },
      text,
    ),
  );
  return element("div.switch", { role: "group", "aria-label": label }, buttons);
}

/** @param {[label: string, value: Content, detail?: Content][]} figures */
function tiles(figures) {
  return box(
    "dl.tiles",
    figures.map(([label, value, detail]) =>
      element(
        "div",
        { "data-figure": label },
        box("dt", label),
        box("dd", value),
        box("dd.detail", detail ?? null),
      ),
    ),
  );
}

/** @param {number | string | null} a @param {number | string | null} b @param {number} direction */
function compareValues(a, b, direction) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return direction * (typeof a === "string" ? a.localeCompare(String(b)) : Number(b) - a);
}

/**
 * A table that sorts by any column that says how, and grows on request.
 * @template Row
 * @param {Column<Row>[]} columns @param {Row[]} rows
 */
function listOf(columns, rows, shown = 15) {
  const holder = box("div.list");
  let sorted = -1;
  let direction = 1;

  /** @param {Column<Row>} column @param {number} index */
  function heading(column, index) {
    const { sortBy } = column;
    const sort = () => {
      direction = sorted === index ? -direction : 1;
      sorted = index;
      rows = [...rows].sort((a, b) =>
        compareValues(sortBy?.(a) ?? null, sortBy?.(b) ?? null, direction),
      );
      draw();
      holder.querySelectorAll("th")[index].querySelector("button")?.focus();
    };
    const order = direction > 0 === Boolean(column.numeric) ? "descending" : "ascending";
    return element(
      column.numeric ? "th.number" : "th",
      { scope: "col", "aria-sort": sorted === index && order },
      sortBy ? element("button", { type: "button", click: sort }, column.heading) : column.heading,
    );
  }

  function draw() {
    const more = () => {
      shown *= 4;
      draw();
      /** @type {HTMLElement | null} */ (holder.querySelector(".more"))?.focus({
        preventScroll: true,
      });
    };
    const lines = rows.slice(0, shown).map((row) =>
      box(
        "tr",
        columns.map((column) => box(column.numeric ? "td.number" : "td", column.show(row))),
      ),
    );
    fill(
      holder,
      box("table", box("thead", box("tr", columns.map(heading))), box("tbody", lines)),
      rows.length > shown &&
        element(
          "button.more",
          { type: "button", click: more },
          `Show more of the ${grouped(rows.length)}`,
        ),
    );
  }
  draw();
  return holder;
}

/** @param {Content} content @param {number} x @param {number} top @param {number} bottom */
function showTip(content, x, top, bottom) {
  const tip = find("#tip");
  fill(tip, content);
  tip.hidden = false;
  const below = bottom + tip.offsetHeight + 12 < innerHeight;
  tip.style.left = `${Math.max(8, Math.min(x - tip.offsetWidth / 2, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${below ? bottom + 6 : Math.max(4, top - tip.offsetHeight - 6)}px`;
}

function hideTip() {
  find("#tip").hidden = true;
}

/** @param {HTMLElement} node @param {() => Content} content */
function withTip(node, content) {
  const show = () => {
    const { left, width, top, bottom } = node.getBoundingClientRect();
    showTip(content(), left + width / 2, top, bottom);
  };
  node.addEventListener("mouseenter", show);
  node.addEventListener("focus", show);
  node.addEventListener("mouseleave", hideTip);
  node.addEventListener("blur", hideTip);
  return node;
}

/** Makes a table one stop of the Tab key, whose cells the arrows then walk. @param {HTMLElement} table */
function withArrowKeys(table) {
  table.querySelector("td[tabindex]")?.setAttribute("tabindex", "0");
  table.addEventListener("keydown", (event) => {
    const from = event.target;
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[
      event.key
    ];
    if (!(from instanceof HTMLTableCellElement) || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      from.click();
    }
    if (!step) return;
    event.preventDefault();
    const { rows } = /** @type {HTMLTableElement} */ (table);
    let row = /** @type {HTMLTableRowElement} */ (from.parentElement).rowIndex;
    let column = from.cellIndex;
    let to;
    do to = rows[(row += step[0])]?.cells[(column += step[1])];
    while (to && !to.hasAttribute("tabindex"));
    if (!to) return;
    from.tabIndex = -1;
    to.tabIndex = 0;
    to.focus();
  });
  return table;
}

/** @param {Content[]} content */
function showDialog(...content) {
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  fill(
    dialog,
    element("button.close", { type: "button", click: () => dialog.close() }, "Close"),
    content,
  );
  dialog.showModal();
  hideTip();
}
