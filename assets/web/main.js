// Starts the page, and keeps it up with the database.
"use strict";

/** @param {string | null} theme or null, for the system's */
function useTheme(theme) {
  document.documentElement.style.colorScheme = theme ?? "";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme =
    (document.documentElement.style.colorScheme || system) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", theme);
  useTheme(theme);
  recolourCharts();
}

/** Shows the server's warning. @returns {Promise<number | null>} null while it is busy or gone */
async function askRevision() {
  /** @type {{revision: number | null, warning: string}} */
  const now = await send("api/changes", {}).catch((error) => ({
    revision: null,
    warning: messageOf(error),
  }));
  find("#warning").textContent = now.warning;
  find("#warning").hidden = !now.warning;
  return now.revision;
}

/** Draws the view, and again when hands arrive, unless the player is in the middle of something. */
async function followDatabase() {
  const EVERY_MS = 1500;
  let known = await askRevision(); // first, or hands that arrive during the drawing would be missed
  let stale = false;
  followAddress();
  for (;;) {
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
    const revision = (await askRevision()) ?? known;
    if (revision !== known) {
      answers.clear();
      stale = true;
    }
    known = revision;
    const busy = find("main").hasAttribute("aria-busy") || isTyping() || document.hidden;
    if (stale && !busy) {
      stale = false;
      if (!views[place.view]?.holdsStill) await redraw();
    }
  }
}

useTheme(localStorage.getItem("theme"));
find("#theme").addEventListener("click", switchTheme);
find("#working button").addEventListener("click", cancelQuestions);
addEventListener("keydown", (event) => {
  if (!isTyping() && !event.altKey && !event.ctrlKey && !event.metaKey)
    views[place.view]?.onKey?.(event);
});
if (report) followAddress();
else followDatabase();
