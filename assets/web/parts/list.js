// Lists that are sorted and paged through the address.
"use strict";

const PAGE_SIZE = 50;

/** The address's part of a list that the server sorts and pages. A report has each list whole. */
function listParameters() {
  const { sort, reverse, offset } = place.values;
  return report ? {} : { sort, reverse, offset };
}

/** Forgets the order and the page, for a link to another list. */
const NEW_LIST = { sort: "", reverse: "", offset: "" };

/** @template Row @param {Column<Row>} column @param {boolean} sortable */
function columnHeading(column, sortable) {
  const { sort, reverse } = place.values;
  const chosen = sortable && column.sort === sort;
  const rises = Boolean(column.rising) !== Boolean(reverse);
  const order = { sort: column.sort, reverse: chosen && !reverse ? "1" : "", offset: "" };
  return element(
    "th",
    {
      scope: "col",
      class: column.numeric && "number",
      "aria-sort": chosen && (rises ? "ascending" : "descending"),
    },
    sortable ? link(linkHere(order), column.heading) : column.heading,
  );
}

/** Rows with no value come last, whichever way it runs. @template Row @param {Row[]} rows @param {Column<Row>[]} columns */
function sortedRows(rows, columns) {
  const column = columns.find((each) => each.sort && each.sort === place.values.sort);
  const valueOf = column?.value;
  if (!valueOf) return rows;
  const direction = Boolean(column.rising) !== Boolean(place.values.reverse) ? 1 : -1;
  return [...rows].sort((first, second) => {
    const [a, b] = [valueOf(first), valueOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (column.numeric ? Number(a) - Number(b) : a < b ? -1 : Number(a > b));
  });
}

/** @param {number} offset @param {number} count */
function pager(offset, count) {
  /** @param {string} label @param {number} to */
  const step = (label, to) =>
    to !== offset && to >= 0 && to < count
      ? element("a", { class: "button", href: linkHere({ offset: to }) }, label)
      : element("span", { class: "button", "aria-disabled": "true" }, label);
  const end = Math.min(offset + PAGE_SIZE, count);
  return box(
    "div.pager",
    box(
      "span.aside",
      `${numberText(Math.min(offset + 1, end))}–${numberText(end)} of ${numberText(count)}`,
    ),
    step("First", 0),
    step("Previous", offset - PAGE_SIZE),
    step("Next", offset + PAGE_SIZE),
    step("Last", Math.floor((count - 1) / PAGE_SIZE) * PAGE_SIZE),
  );
}

/**
 * A table of all the rows, in their order. A row's first cell is its link, and the whole row opens it.
 * @template Row @param {Column<Row>[]} columns @param {Row[]} rows
 * @param {(row: Row, index: number) => string | null} [addressOfRow] @param {(column: Column<Row>) => boolean} sortable
 */
function plainList(columns, rows, addressOfRow, sortable = () => false) {
  const body = rows.map((row, index) => {
    const address = addressOfRow?.(row, index);
    /** @param {Event} event */
    const open = ({ target }) => {
      if (address && target instanceof Element && !target.closest("a, button"))
        location.hash = address;
    };
    return element(
      "tr",
      { class: Boolean(address) && "opens", click: open },
      columns.map((column, at) =>
        box(
          column.numeric ? "td.number" : "td",
          at === 0 && address ? link(address, column.show(row)) : column.show(row),
        ),
      ),
    );
  });
  const head = box(
    "tr",
    columns.map((column) => columnHeading(column, sortable(column))),
  );
  return box("div.list", box("table", box("thead", head), box("tbody", body)));
}

/**
 * With `matched`, the rows are one page that the server has sorted. Without, they are all there are.
 * @template Row @param {Column<Row>[]} columns @param {{list: Row[], matched?: number}} answer
 * @param {(row: Row, index: number) => string | null} [addressOfRow]
 */
function pagedList(columns, { list, matched }, addressOfRow) {
  const offset = Number(place.values.offset) || 0;
  const whole = matched === undefined || report !== null;
  const count = whole ? list.length : matched;
  return [
    plainList(
      columns,
      whole ? sortedRows(list, columns).slice(offset, offset + PAGE_SIZE) : list,
      (row, index) => addressOfRow?.(row, offset + index) ?? null,
      (column) => Boolean(column.sort && (!whole || column.value)),
    ),
    (count > PAGE_SIZE || offset > 0) && pager(offset, count),
    whole &&
      (matched ?? 0) > count &&
      box("p.aside", `This file has the first ${numberText(count)}. The app lists them all.`),
  ];
}
