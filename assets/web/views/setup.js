// Set-up: importing, watched folders, backups and settings.
"use strict";

/** @param {string} label @param {Attributes} kind */
function fileChooser(label, kind) {
  const chosen = () => attempt(() => importFiles([...(input.files ?? [])]));
  /** @type {HTMLInputElement} */
  const input = element("input", { type: "file", hidden: true, ...kind, change: chosen });
  return [button(label, () => input.click(), { class: kind.multiple && "primary" }), input];
}

async function importCard() {
  return card(
    "Import",
    box(
      "div.drop",
      box("strong", "Drop hand histories anywhere on this page"),
      box(
        "p.aside",
        "Files, folders or zips; tournament summaries; another tracker's notes; or a backup, to merge it in.",
      ),
      box(
        "div.controls",
        fileChooser("Choose files", { multiple: true }),
        fileChooser("Choose a folder", { webkitdirectory: true }),
      ),
    ),
    await importProgress(),
  );
}

/** A path that can be typed, or found by clicking through the folders. @param {HTMLInputElement} input */
function folderBrowser(input) {
  const list = box("div.chips.folders");
  /** @param {string} path */
  async function open(path) {
    const folder = await askAfresh("folders", { path });
    input.value = folder.path;
    fill(
      list,
      button("↑ Up", () => open(folder.parent)),
      folder.list.map((inner) =>
        button(isolated(inner.name), () => open(inner.path), { class: "quiet" }),
      ),
    );
  }
  return { opener: button("Browse", () => open(input.value)), list };
}

/** @param {Folder[]} folders */
function foldersCard(folders) {
  /** @param {string} path @param {string} use */
  const set = (path, use) => change("folder", { path, use });
  const input = textInput("Folder", "", {
    placeholder: "A folder's path",
    required: true,
    class: "wide",
  });
  const browser = folderBrowser(input);
  const rows = plainList(
    [
      { heading: "Folder", show: (folder) => box("span.wraps", isolated(folder.path)) },
      {
        heading: "State",
        show: (folder) =>
          !folder.exists
            ? "Missing"
            : folder.ignored
              ? "Ignored"
              : folder.found
                ? "Found, and watched"
                : "Watched",
      },
      {
        heading: "Change",
        show: ({ path, exists, ignored, found }) =>
          box(
            "div.controls",
            exists && button("Import now", () => importPath(path)),
            button(ignored ? "Watch" : "Remove", () =>
              set(path, found && !ignored ? "ignored" : "unnamed").then(redraw),
            ),
          ),
      },
    ],
    folders,
  );
  return card(
    "Watched folders",
    box(
      "p.aside",
      "While the HUD runs, it stores each hand that is written there, and this page shows it.",
    ),
    folders.length > 0 && rows,
    form(
      () => set(input.value, "watched").then(() => importPath(input.value)),
      input,
      browser.opener,
      submitButton("Watch"),
      button("Import once", () => input.reportValidity() && importPath(input.value)),
    ),
    browser.list,
  );
}

/** @param {Setup} setup */
function backupsCard({ database, backups }) {
  /** @param {string} resource @param {Record<string, string>} values */
  async function run(resource, values = {}) {
    toast("Working…");
    const { said } = await change(resource, values);
    await redraw();
    toast(resource === "backup" ? `Backed up to ${said}` : said);
  }
  /** @param {string} path */
  const restore = (path) =>
    confirm(`Put ${path} in the database's place? What is there now is kept as a backup.`) &&
    run("restore", { path });
  const input = textInput("Backup", "", {
    placeholder: "The path of another backup",
    required: true,
    class: "wide",
  });
  const rows = plainList(
    [
      { heading: "Made", show: (backup) => dateText(backup.written_at) },
      { heading: "File", show: (backup) => box("span.wraps", isolated(backup.path)) },
      {
        heading: "Size",
        numeric: true,
        show: (backup) => `${numberText(backup.size / 1e6, 1)} MB`,
      },
      { heading: "Use", show: (backup) => button("Restore", () => restore(backup.path)) },
    ],
    backups,
  );
  return card(
    "Backups",
    box(
      "div.controls",
      button("Back up now", () => run("backup"), { class: "primary" }),
      box("span.aside.wraps", "The database is ", isolated(database)),
    ),
    backups.length > 0 && rows,
    form(() => restore(input.value), input, element("button", { type: "submit" }, "Restore")),
  );
}

/** @type {Record<string, string>} */
const SWITCHES = {
  discover: "Also watch the clients' usual folders",
  hero_at_bottom: "My client turns the table to put me at the bottom",
  room_rules: "Keep to what each room allows a HUD to show",
};

/** @param {Record<string, boolean>} switches */
async function settingsCard(switches) {
  const editor = fileEditor(
    { kind: "settings" },
    await askAfresh("file", { kind: "settings" }),
    () => {},
  );
  const boxes = Object.entries(switches).map(([key, checked]) => {
    const flip = () =>
      attempt(() => change("switch", { key, on: checked ? "" : "1" }).then(redraw));
    return box(
      "label.switch",
      element("input", { type: "checkbox", "aria-label": SWITCHES[key], checked, change: flip }),
      SWITCHES[key],
    );
  });
  return card(
    "Settings",
    boxes,
    box("details", box("summary", "Every setting, as config.ini"), editor.area, editor.controls),
    box("p.aside", "The HUD reads these when it starts."),
  );
}

views.setup = {
  title: "Set-up",
  order: 10,
  needsServer: true,
  unfiltered: true,
  holdsStill: true,
  async draw() {
    const setup = await askAfresh("setup");
    return [
      heading(catalogue.has_hands ? "Set-up" : "Welcome. Let's find your hands"),
      await importCard(),
      foldersCard(setup.folders),
      backupsCard(setup),
      await settingsCard(setup.switches),
    ];
  },
};
