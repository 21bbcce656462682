// A chart of running totals.
"use strict";

const CHART = { width: 1100, height: 360, left: 72, right: 16, top: 12, bottom: 28 };

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Content[]} content */
function shape(tag, attributes, ...content) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  fill(node, content);
  return node;
}

/** Round numbers that span the range. @param {number} low @param {number} high @param {number} finest */
function ticks(low, high, finest) {
  const rough = Math.max((high - low) / 6, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: count + 1 }, (_, index) =>
    Number(((first + index) * step).toFixed(2)),
  );
}

/**
 * @param {Point[]} points
 * @param {{name: string, index: number}[]} lines each reads one place of the points
 * @param {string} counted what the horizontal axis counts
 * @param {string} unit
 */
function chart(points, lines, counted, unit) {
  const last = points[points.length - 1];
  const values = points.flatMap((point) => lines.map((line) => point[line.index]));
  const levels = ticks(Math.min(0, ...values), Math.max(0, ...values), 0.01);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const floor = CHART.height - CHART.bottom;
  const right = CHART.width - CHART.right;
  /** @param {number} count */
  const x = (count) => CHART.left + (count / last[0]) * (right - CHART.left);
  /** @param {number} value */
  const y = (value) => floor - ((value - low) / (high - low)) * (floor - CHART.top);

  const cursor = shape("line", { class: "cursor", y1: CHART.top, y2: floor, visibility: "hidden" });
  const drawing = shape(
    "svg",
    {
      viewBox: `0 0 ${CHART.width} ${CHART.height}`,
      tabindex: 0,
      role: "img",
      "aria-label": `${unit} by ${counted}`,
    },
    levels.map((level) => [
      shape("line", {
        class: level ? "level" : "zero",
        x1: CHART.left,
        x2: right,
        y1: y(level),
        y2: y(level),
      }),
      shape("text", { x: CHART.left - 8, y: y(level) + 4, "text-anchor": "end" }, grouped(level)),
    ]),
    ticks(0, last[0], 1)
      .filter((count) => x(count) < right - 12)
      .map((count) =>
        shape("text", { x: x(count), y: floor + 20, "text-anchor": "middle" }, grouped(count)),
      ),
    lines
      .map((line, order) => {
        const path = points.map(
          (point) => `${x(point[0]).toFixed(1)},${y(point[line.index]).toFixed(1)}`,
        );
        return shape("polyline", {
          class: `line-${order}`,
          points: `${x(0)},${y(0)} ${path.join(" ")}`,
        });
      })
      .reverse(),
    cursor,
  );

  let current = points.length - 1;
  /** @param {number} index */
  function pointAt(index) {
    current = Math.max(0, Math.min(index, points.length - 1));
    const point = points[current];
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(x(point[0])));
    cursor.setAttribute("visibility", "visible");
    const bounds = drawing.getBoundingClientRect();
    const at = bounds.left + (x(point[0]) / CHART.width) * bounds.width;
    const heading = box("strong", `${grouped(point[0])} ${counted} · ${dateText(point[1])}`);
    const rows = lines.map((line) =>
      box("div", `${line.name}: ${grouped(point[line.index])} ${unit}`),
    );
    showTip([heading, rows], at + (at > innerWidth / 2 ? -140 : 140), bounds.top, bounds.top);
  }
  const leave = () => {
    cursor.setAttribute("visibility", "hidden");
    hideTip();
  };
  drawing.addEventListener("mousemove", (event) => {
    const bounds = drawing.getBoundingClientRect();
    const at = ((event.clientX - bounds.left) / bounds.width) * CHART.width;
    const index = points.findIndex((point) => x(point[0]) >= at);
    pointAt(index < 0 ? points.length : index);
  });
  drawing.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) pointAt(current + step * Math.ceil(points.length / 100));
  });
  drawing.addEventListener("mouseleave", leave);
  drawing.addEventListener("blur", leave);

  const legend = lines.map((line, order) => box(`span.key.line-${order}`, line.name));
  return box(
    "figure.chart",
    drawing,
    box("figcaption", legend, box("span.axis", `${unit}, by ${counted}`)),
  );
}
