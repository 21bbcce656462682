// The player's own statistics.
"use strict";

/** @param {Tables} subject */
function accountChoice({ heroes, name, room }) {
  if (heroes.length < 2) return null;
  return selectOf(
    "Account",
    heroes.map((hero, index) => [String(index), `${hero.name} · ${wordText(hero.room)}`]),
    String(heroes.findIndex((hero) => hero.name === name && hero.room === room)),
    (index) =>
      (location.hash = linkHere({
        player: heroes[Number(index)].name,
        scope: heroes[Number(index)].room,
      })),
  );
}

views.statistics = {
  title: "Statistics",
  order: 2,
  async draw({ player, scope, beside }) {
    if (!catalogue.hero_rooms.length)
      return emptyNotice("No statistics yet", "Import your own hand histories.");
    const subject = await ask("tables", { player, scope, in_full: !report && beside && "1" });
    return [
      heading("Statistics", accountChoice(subject), besideTabs(), scopeTabs(subject)),
      statTiles(subject),
      besideLegend(),
      statTables(subject),
    ];
  },
};
