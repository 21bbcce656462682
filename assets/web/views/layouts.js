// Editing the layout of panels, or of a popup: its rows by dragging, beside the HUD's own picture of it.
"use strict";

const ROW_KEYS = ["row", "hero_row"];

/** A row is its cells, perhaps after a label and a colon. @param {IniEntry} entry @returns {LayoutRow} */
function layoutRowOf(entry) {
  const [, label = "", cells] = /^(?:(.*):)?(.*)$/.exec(entry.value) ?? [];
  return { entry, label, cells: cells.split(/\s+/).filter(Boolean) };
}

/** Puts changed rows back in the text. One with no cell left is removed. @param {string} text @param {LayoutRow[]} rows */
function withRows(text, rows) {
  return rows.reduceRight((changed, { entry, label, cells }) => {
    if (label === layoutRowOf(entry).label && cells.join() === layoutRowOf(entry).cells.join())
      return changed;
    return iniReplace(
      changed,
      entry,
      cells.length ? `${label && `${label}: `}${cells.join(" ")}` : "",
    );
  }, text);
}

/** The rows of one section, as cells to drag. @param {ReturnType<typeof fileEditor>} editor @param {string} section @param {() => string} newCell */
function rowsEditor(editor, section, newCell) {
  const entries = iniEntries(editor.area.value).filter((entry) => entry.section === section);
  const rows = entries.filter(({ key }) => ROW_KEYS.includes(key)).map(layoutRowOf);
  const save = () => editor.set(withRows(editor.area.value, rows));

  /** With no row to go to, the cell is removed. @param {LayoutRow} from @param {number} index @param {LayoutRow | null} to @param {number} before */
  function move(from, index, to, before) {
    const [cell] = from.cells.splice(index, 1);
    to?.cells.splice(from === to && before > index ? before - 1 : before, 0, cell);
    save();
  }

  /** @param {LayoutRow} row @param {number} index @param {KeyboardEvent} event */
  function onKey(row, index, event) {
    const at = rows.indexOf(row);
    /** @type {Record<string, [LayoutRow | undefined, number] | undefined>} */
    const targets = {
      ArrowLeft: [row, Math.max(index - 1, 0)],
      ArrowRight: [row, index + 2],
      ArrowUp: [rows[at - 1], index],
      ArrowDown: [rows[at + 1], index],
    };
    const [to, before = 0] = (event.altKey && targets[event.key]) || [];
    if (!to && event.key !== "Delete") return;
    event.preventDefault();
    move(row, index, to ?? null, before);
  }

  /** @type {[LayoutRow, number] | null} */
  let dragged = null;
  /** @param {LayoutRow} row @param {string} cell @param {number} index */
  const cellNode = (row, cell, index) =>
    element(
      "span",
      {
        class: "cell",
        draggable: "true",
        tabindex: "0",
        title: statisticOf(cell)?.name,
        "data-cell": cell,
        dragstart(/** @type {DragEvent} */ event) {
          event.dataTransfer?.setData("text/plain", cell);
          dragged = [row, index];
        },
        keydown: (event) => onKey(row, index, event),
      },
      cell,
      button("✕", () => move(row, index, null, 0), {
        class: "quiet",
        tabindex: "-1",
        "aria-label": `Remove ${cell}`,
      }),
    );

  /** @param {LayoutRow} row */
  function rowNode(row) {
    const cells = row.cells.map((cell, index) => cellNode(row, cell, index));
    /** @param {DragEvent} event */
    function drop(event) {
      event.preventDefault();
      const before = cells.filter((cell) => {
        const { left, width, top, bottom } = cell.getBoundingClientRect();
        return (
          event.clientY > bottom || (event.clientY >= top - 8 && event.clientX > left + width / 2)
        );
      });
      if (dragged) move(...dragged, row, before.length);
    }
    const above = rows[rows.indexOf(row) - 1];
    function moveUp() {
      [row.label, row.cells, above.label, above.cells] = [
        above.label,
        above.cells,
        row.label,
        row.cells,
      ];
      save();
    }
    const add = () => (row.cells.push(newCell()), save());
    return element(
      "div",
      { class: "chips layout-row", dragover: (event) => dragged && event.preventDefault(), drop },
      (row.label || row.entry.key !== "row") && box("span.aside", row.label || "You"),
      cells,
      button("+", add, { class: "quiet", "aria-label": `Add to row ${rows.indexOf(row) + 1}` }),
      above?.entry.key === row.entry.key &&
        button("↑", moveUp, {
          class: "quiet up",
          "aria-label": `Move row ${rows.indexOf(row) + 1} up`,
        }),
    );
  }

  const last = rows.at(-1)?.entry ?? entries.at(-1);
  const addRow = () =>
    last && editor.set(spliceLines(editor.area.value, last.last + 1, 0, `row = ${newCell()}`));
  return [
    entries.map((entry) => {
      const row = rows.find((each) => each.entry === entry);
      return row
        ? rowNode(row)
        : ["columns", "headings", "tables"].includes(entry.key) && box("p.aside", entry.value);
    }),
    box("div.controls", button("Add a row", addRow)),
  ];
}

/** The painter's picture, drawn again a moment after each change. @param {() => Values} question */
function layoutPreview(question) {
  const picture = element("img", { alt: "The layout on a simulated table" });
  const mistake = element("p", { class: "notice", role: "alert", hidden: true });
  async function paint() {
    const asked = question();
    const answer = await askAfresh("preview", asked).catch(messageOf);
    if (JSON.stringify(asked) !== JSON.stringify(question())) return;
    mistake.hidden = typeof answer !== "string";
    if (typeof answer === "string") mistake.textContent = answer;
    else picture.src = `data:image/png;base64,${answer.png}`;
  }
  return { node: card(null, mistake, picture), paint };
}

/** @param {string} kind @param {string} name @param {TextFile} file @param {() => string} textNow */
function layoutChoice(kind, name, file, textNow) {
  const copy = textInput("Name of the copy", "", {
    placeholder: "A new name",
    required: true,
    size: "12",
  });
  async function saveCopy() {
    if (file.names.includes(copy.value))
      throw new Error(`There is one named ${copy.value} already.`);
    await change("file", { kind, name: copy.value, was: "", text: textNow() });
    drafts.delete(file.path);
    location.hash = linkHere({ name: copy.value });
  }
  return box(
    "div.controls",
    selectOf(
      "Name",
      [...new Set(file.names)].map((each) => [each, each]),
      name,
      (chose) => (location.hash = linkHere({ name: chose, tab: "" })),
    ),
    form(saveCopy, copy, element("button", { type: "submit" }, "Save as")),
  );
}

/** @type {[string, Content][]} */
const LAYOUT_KINDS = [
  ["layout", "Panels"],
  ["popup", "Popups"],
];

views.layouts = {
  title: "Layouts",
  order: 8,
  needsServer: true,
  unfiltered: true,
  holdsStill: true,
  async draw({
    kind = "layout",
    name = kind === "popup" ? "cash" : "cash-6max",
    seats = "6",
    tab,
  }) {
    const file = await askAfresh("file", { kind, name });
    const rows = box("div.settings");
    const editor = fileEditor({ kind, name }, file, () => (drawRows(), paintSoon()));
    const sections = () =>
      iniEntries(editor.area.value).flatMap(({ section, key }) => (key ? [] : [section]));
    const chosen = () =>
      kind === "popup" ? (sections().find((each) => each === tab) ?? sections()[0]) : "panel";
    const preview = layoutPreview(() => ({
      kind,
      name,
      seats,
      tab: chosen(),
      text: editor.area.value,
    }));
    const paintSoon = debounced(preview.paint, 200);

    const cell = textInput("Cell to add", "vpip", { list: "cells" });
    const known = Object.entries(catalogue.stats).map(([id, stat]) =>
      element("option", { value: id }, stat.name),
    );
    function drawRows() {
      const popupTabs =
        kind === "popup" &&
        tabs(
          "Tab",
          sections().map((each) => [each, each]),
          chosen(),
          (chose) => ({ tab: chose }),
        );
      refill(rows, [popupTabs, rowsEditor(editor, chosen(), () => cell.value.trim() || "vpip")]);
    }
    drawRows();
    await preview.paint();
    /** @type {[string, Content][]} */
    const sizes = ["2", "3", "6", "9"].map((count) => [count, `${count} seats`]);
    return [
      heading(
        "Layouts",
        tabs("Kind", LAYOUT_KINDS, kind, (chose) => ({ kind: chose, name: "", tab: "" })),
        editor.controls,
      ),
      box(
        "div.columns.editor",
        box(
          "div",
          card(
            null,
            layoutChoice(kind, name, file, () => editor.area.value),
            rows,
            field(
              "The cell that + adds: a statistic, perhaps with a split, as in three_bet.btn",
              cell,
            ),
            element("datalist", { id: "cells" }, known),
          ),
          card(
            `${name}.ini`,
            editor.area,
            box(
              "p.aside",
              file.own
                ? "A running HUD shows it once it is saved."
                : "Saving makes your own copy, which a running HUD shows at once.",
            ),
          ),
        ),
        box(
          "div",
          preview.node,
          tabs("Seats", sizes, seats, (chose) => ({ seats: chose })),
        ),
      ),
    ];
  },
};
