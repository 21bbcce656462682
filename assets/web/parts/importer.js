// Importing files that are chosen or dropped, with its progress and what was refused.
"use strict";

/** A folder's files and those of the folders within it. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesOf(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [
      await new Promise((take, fail) =>
        /** @type {FileSystemFileEntry} */ (entry).file(take, fail),
      ),
    ];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (let more; (more = await new Promise((take, fail) => reader.readEntries(take, fail))).length;)
    for (const inner of more) files.push(await filesOf(inner));
  return files.flat();
}

/** As hud/app/upload.h has it. @param {File[]} files */
async function importFiles(files) {
  const LARGEST_UPLOAD = 2 ** 32;
  const shown = files.filter(({ name }) => !name.startsWith("."));
  const body = new Blob(
    shown.flatMap((file) => [`${file.size} ${file.name.replaceAll("\n", " ")}\n`, file]),
  );
  if (body.size > LARGEST_UPLOAD)
    throw new Error("That is over 4 GB. Import it by its folder instead.");
  toast(`Reading ${countText(shown.length, "file")}…`);
  await send("api/upload", { body });
  showImport();
}

/** @param {string} path on this computer */
function importPath(path) {
  return change("import", { path }).then(showImport);
}

function showImport() {
  if (place.view === "setup") redraw();
  else location.hash = linkTo("setup");
}

/** @param {ImportState} state */
function importReport(state) {
  const counts = [
    `${numberText(state.imported)} imported`,
    state.duplicates && `${numberText(state.duplicates)} were here already`,
    state.skipped && `${numberText(state.skipped)} skipped, as cancelled or not Hold'em or Omaha`,
    state.refused && `${numberText(state.refused)} refused`,
    state.summaries && `summaries: ${numberText(state.summaries)}`,
    state.notes && countText(state.notes, "note"),
  ];
  const troubles = plainList(
    [
      { heading: "File", show: ({ file, line }) => [isolated(file), line > 0 && `, line ${line}`] },
      { heading: "Why", show: ({ why }) => box("span.wraps", isolated(why)) },
    ],
    state.troubles,
  );
  return [
    box(
      "div.controls",
      state.running
        ? element("progress", { value: String(state.share_done), "aria-label": "Import" })
        : box("strong", state.stopped ? "Stopped." : "Done."),
      box("span.counts", counts.filter(Boolean).join(" · ")),
      state.running && button("Stop", () => change("stop_import")),
      !state.running &&
        state.imported > 0 &&
        element("a", { class: "button primary", href: linkTo("results") }, "See your results"),
    ),
    state.failure &&
      box(
        "p.notice",
        `${state.failure}. What is counted above is stored; import again for the rest.`,
      ),
    state.troubles.length > 0 && troubles,
    state.trouble_count > state.troubles.length &&
      box("p.aside", `These are the first of ${numberText(state.trouble_count)}.`),
  ];
}

/** It follows a running import for as long as it is on the page. */
async function importProgress() {
  const node = element("div", { class: "import", role: "status" });
  async function update() {
    const state = await askAfresh("import");
    refill(node, state.started && importReport(state));
    if (state.running) setTimeout(() => node.isConnected && attempt(update), 300);
    else if (state.started) answers.clear();
  }
  await update();
  return node;
}

addEventListener(
  "dragover",
  (event) => !report && event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (report || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const dropped = [...event.dataTransfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files = dropped.map(({ entry, file }) =>
    entry?.isDirectory ? filesOf(entry) : file ? [file] : [],
  );
  attempt(async () => importFiles((await Promise.all(files)).flat()));
});
