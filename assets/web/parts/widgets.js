// The pieces that views are made of.
"use strict";

/** @param {Content} title @param {Content[]} controls */
function heading(title, ...controls) {
  return box("div.heading", box("h1", title), box("div.controls", controls));
}

/** @param {Content} title @param {Content[]} content */
function card(title, ...content) {
  return box("section.card", title ? box("h2", title) : null, content);
}

/** @param {string} title @param {Content} advice */
function emptyNotice(title, advice) {
  const filtered = !report && FILTER_KEYS.some((key) => place.values[key]);
  return box(
    "div.empty",
    box("h2", title),
    box("p", filtered ? "Nothing passes the filter. Widen it, or clear it." : advice),
    !report &&
      !filtered &&
      element("a", { class: "button primary", href: linkTo("setup") }, "Import hands"),
  );
}

/** @param {([string, Content, Content?] | false)[]} figures each a label, a value and a remark */
function tiles(figures) {
  return box(
    "dl.tiles",
    figures.map(
      (figure) =>
        figure &&
        element(
          "div",
          { "data-figure": figure[0] },
          box("dt", figure[0]),
          box("dd", figure[1]),
          figure[2] ? box("dd.aside", figure[2]) : null,
        ),
    ),
  );
}

/**
 * Links of which one is the present.
 * @param {string} label @param {[string, Content][]} choices @param {string} chosen
 * @param {(value: string) => Values} valuesOf what choosing it changes in the address
 */
function tabs(label, choices, chosen, valuesOf) {
  return element(
    "div",
    { class: "tabs", role: "group", "aria-label": label },
    choices.map(([value, name]) =>
      element(
        "a",
        {
          href: linkHere(valuesOf(value)),
          "data-value": value,
          "aria-current": value === chosen && "true",
        },
        name,
      ),
    ),
  );
}

function unitTabs() {
  /** @type {[string, Content][]} */
  const units = [
    ["", "Money"],
    ["bb", "Big blinds"],
  ];
  return tabs("Unit", units, place.values.unit ?? "", (unit) => ({ unit }));
}

/** @param {string} label @param {string} value @param {Attributes} more */
function textInput(label, value = "", more = {}) {
  return element("input", {
    type: "text",
    "aria-label": label,
    value,
    autocomplete: "off",
    spellcheck: "false",
    ...more,
  });
}

/** @param {string} label @param {[string, string][]} choices @param {string} chosen @param {(value: string) => unknown} choose */
function selectOf(label, choices, chosen, choose) {
  /** @type {HTMLSelectElement} */
  const node = element(
    "select",
    { "aria-label": label, change: () => attempt(() => choose(node.value)) },
    choices.map(([value, name]) => element("option", { value, selected: value === chosen }, name)),
  );
  return node;
}

/** @param {string} label @param {HTMLElement} control */
function field(label, control) {
  return box("label.field", box("span", label), control);
}

/** @param {() => unknown} submit @param {Content[]} content */
function form(submit, ...content) {
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  return element("form", { class: "controls", submit: onSubmit }, content);
}

/** @param {string} label */
function submitButton(label) {
  return element("button", { type: "submit", class: "primary" }, label);
}

/** A note that is saved on leaving it. @param {string} label @param {string | null} text @param {(text: string) => Promise<unknown>} save */
function noteEditor(label, text, save) {
  if (report) return text ? box("p.note", isolated(text)) : null;
  const onChange = () => attempt(() => save(node.value).then(() => toast("The note is saved.")));
  /** @type {HTMLTextAreaElement} */
  const node = element(
    "textarea",
    {
      class: "note",
      "aria-label": label,
      placeholder: label,
      rows: "3",
      dir: "auto",
      change: onChange,
    },
    text,
  );
  return node;
}

/** Makes a table of controls one stop for Tab, with the arrows moving within it. @param {HTMLTableElement} table */
function withArrowKeys(table) {
  const CONTROL = "td a, td button";
  table
    .querySelectorAll(CONTROL)
    .forEach((node, index) => node.setAttribute("tabindex", index ? "-1" : "0"));
  table.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[
      event.key
    ];
    const cell = document.activeElement?.closest("td");
    if (!move || !cell) return;
    event.preventDefault();
    let [row, column] = [cell.closest("tr")?.rowIndex ?? 0, cell.cellIndex];
    for (let next; (next = table.rows[(row += move[0])]?.cells[(column += move[1])]);) {
      const control = next.querySelector(CONTROL);
      if (control instanceof HTMLElement) return control.focus();
    }
  });
  return table;
}
