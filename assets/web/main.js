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

/** Draws the view again when hands arrive, unless the player is in the middle of something. */
async function watchForChanges() {
  const EVERY_MS = 1500;
  const warning = find("#warning");
  /** @type {number | null} */
  let known = null;
  let stale = false;
  for (;;) {
    /** @type {{revision: number | null, warning: string}} */
    const now = await send("api/changes", {}).catch((error) => ({
      revision: known,
      warning: messageOf(error),
    }));
    warning.textContent = now.warning;
    warning.hidden = !now.warning;
    if (now.revision !== null && known !== null && now.revision !== known) {
      answers.clear();
      stale = true;
    }
    known = now.revision ?? known;
    const busy = find("main").hasAttribute("aria-busy") || isTyping() || document.hidden;
    if (stale && !busy) {
      stale = false;
      if (!views[place.view]?.holdsStill) await redraw();
    }
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
  }
}

useTheme(localStorage.getItem("theme"));
find("#theme").addEventListener("click", switchTheme);
find("#working button").addEventListener("click", cancelQuestions);
addEventListener("keydown", (event) => {
  if (!isTyping() && !event.altKey && !event.ctrlKey && !event.metaKey)
    views[place.view]?.onKey?.(event);
});
followAddress();
if (!report) watchForChanges();
