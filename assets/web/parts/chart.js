// Line charts, by Chart.js.
"use strict";

/** @type {Map<InstanceType<typeof Chart>, () => void>} each chart, and what gives it the theme's colours */
const charts = new Map();

/** @param {string} name of a colour in styles/base.css */
function themeColour(name) {
  const probe = find("#tip");
  probe.style.outlineColor = `var(--${name})`;
  return getComputedStyle(probe).outlineColor;
}

function recolourCharts() {
  for (const recolour of charts.values()) recolour();
}

function dropUnseenCharts() {
  for (const chart of charts.keys())
    if (!chart.canvas.isConnected) {
      charts.delete(chart);
      chart.destroy();
    }
}

/** @param {LineChart} plan @returns {import("chart.js").ChartOptions<"line">} */
function chartOptions({ points, lines, write, open }) {
  /** @param {number} x */
  const pointAt = (x) => points.find((point) => point.x >= x) ?? points[points.length - 1];
  return {
    animation: false,
    maintainAspectRatio: false,
    parsing: false,
    interaction: { mode: "index", intersect: false },
    elements: { point: { radius: points.length < 40 ? 2 : 0, hoverRadius: 4 } },
    onClick: (_, [nearest]) => nearest && open(nearest.index),
    scales: {
      x: {
        type: "linear",
        min: points[0].x,
        max: points[points.length - 1].x,
        grid: { display: false },
        ticks: {
          maxRotation: 0,
          maxTicksLimit: 8,
          precision: 0,
          callback: (x) => [numberText(x), dateText(pointAt(Number(x)).time).slice(0, 10)],
        },
      },
      y: {
        grid: { drawBorder: false },
        ticks: { maxTicksLimit: 7, callback: (y) => write(Number(y)) },
      },
    },
    plugins: {
      legend: { display: lines.length > 1, align: "end", labels: { boxWidth: 14, boxHeight: 2 } },
      tooltip: {
        callbacks: {
          title: ([{ dataIndex }]) =>
            `${points[dataIndex].name} · ${dateText(points[dataIndex].time)}`,
          label: (item) => `${item.dataset.label}: ${write(item.parsed.y)}`,
        },
      },
    },
  };
}

/** A click, or Enter, opens a point; the arrows move between them. @param {LineChart} plan */
function lineChart(plan) {
  const { points, lines, label } = plan;
  let chosen = points.length - 1;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = Math.ceil(points.length / 100);
    const next = {
      ArrowLeft: chosen - step,
      ArrowRight: chosen + step,
      Home: 0,
      End: points.length,
    }[event.key];
    if (event.key === "Enter") plan.open(chosen);
    if (next === undefined) return;
    event.preventDefault();
    chosen = Math.max(0, Math.min(next, points.length - 1));
    chart.tooltip?.setActiveElements(
      lines.map((_, datasetIndex) => ({ datasetIndex, index: chosen })),
      { x: 0, y: 0 },
    );
    chart.update();
  }
  const canvas = element("canvas", {
    tabindex: "0",
    role: "img",
    "aria-label": label,
    keydown: onKey,
  });
  const frame = box("div.chart", canvas);
  const datasets = lines.map((line, index) => ({
    label: line.name,
    borderWidth: index ? 1.25 : 2.25,
    data: points.map((point) => ({ x: point.x, y: point.values[index] })),
  }));
  const chart = new Chart(canvas, {
    type: "line",
    data: { datasets },
    options: chartOptions(plan),
  });
  function recolour() {
    const { x, y } = chart.options.scales ?? {};
    for (const part of [x?.ticks, y?.ticks, chart.options.plugins?.legend?.labels])
      if (part) part.color = themeColour("faint");
    if (y?.grid) y.grid.color = themeColour("rule");
    chart.data.datasets.forEach(
      (set, index) => (set.borderColor = set.backgroundColor = themeColour(lines[index].colour)),
    );
    chart.update();
  }
  charts.set(chart, recolour);
  recolour();
  return frame;
}
