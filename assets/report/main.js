// The frame: which section the address names, the theme, and what was left out.
"use strict";

/** @type {Record<string, {title: string, build: () => Section, built?: Section}>} */
const sections = {
  winnings: { title: "Winnings", build: winningsSection },
  statistics: { title: "Statistics", build: statisticsSection },
  players: { title: "Players", build: playersSection },
  replayer: { title: "Replayer", build: replayerSection },
  leaks: { title: "Leaks", build: leaksSection },
  tournaments: { title: "Tournaments", build: tournamentsSection },
};

function followAddress() {
  const [named, path = ""] = location.hash.slice(1).split("/");
  const opening = data.opening_list ? "replayer" : "winnings";
  const shown = Object.hasOwn(sections, named) ? named : opening;
  const entry = sections[shown];
  const arriving = !entry.built || entry.built.node.hidden || shown === "players";
  if (!entry.built) {
    entry.built = entry.build();
    entry.built.node.dataset.section = shown;
    find("main").append(entry.built.node);
  }
  for (const [name, { built }] of Object.entries(sections)) {
    if (built) built.node.hidden = name !== shown;
    find(`nav a[href="#${name}"]`).setAttribute("aria-current", name === shown ? "page" : "false");
  }
  /** @type {HTMLDialogElement} */ (find("dialog")).close();
  hideTip();
  entry.built.visit?.(path);
  if (arriving) scrollTo(0, 0);
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  fill(find("#theme"), dark ? "Light" : "Dark");
}

function start() {
  const titles = Object.entries(sections).map(([name, { title }]) =>
    element("a", { href: `#${name}` }, title),
  );
  fill(find("nav"), titles);
  const subject = data.last_sitting ? "Last sitting" : FILTERS || "All hands";
  fill(find("#about"), `${subject} · written ${dateText(data.written_at)}`);
  fill(
    find("footer"),
    data.caps.length > 0 && [
      box("h4", "Left out, to keep this page small"),
      box(
        "ul",
        data.caps.map((cap) => box("li", cap)),
      ),
    ],
  );

  setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
  find("#theme").addEventListener("click", () =>
    setTheme(document.documentElement.dataset.theme !== "dark"),
  );
  find("dialog").addEventListener("click", (event) => {
    const dialog = /** @type {HTMLDialogElement} */ (event.currentTarget);
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside =
      event.clientX < left ||
      event.clientX > right ||
      event.clientY < top ||
      event.clientY > bottom;
    if (event.target === dialog && outside) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hideTip();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}

start();
