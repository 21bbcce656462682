// Editing an INI file's text line by line, so that its comments and order stay as they were.
"use strict";

/** Every setting, with the lines that it takes: one that begins with "and" or "or" goes on from the last. @param {string} text */
function iniEntries(text) {
  /** @type {IniEntry[]} */
  const entries = [];
  let section = "";
  text.split("\n").forEach((line, index) => {
    const [, content, comment] = /^(.*?)(\s+;.*)?\r?$/.exec(line) ?? [];
    const heading = /^\s*\[(.*)\]/.exec(content);
    const setting = /^\s*([^#;=\s][^=]*?)\s*=(.*)$/.exec(content);
    const last = entries.at(-1);
    if (heading) {
      section = heading[1].trim();
      entries.push({ section, key: "", value: "", comment: "", first: index, last: index });
    } else if (last?.key && /^\s*(and|or)\b/i.test(content)) {
      Object.assign(last, { value: `${last.value} ${content.trim()}`, last: index });
    } else if (setting) {
      entries.push({
        section,
        key: setting[1],
        value: setting[2].trim(),
        comment: comment ?? "",
        first: index,
        last: index,
      });
    }
  });
  return entries;
}

/** @param {string} text @param {number} first @param {number} count @param {string[]} added */
function spliceLines(text, first, count, ...added) {
  const lines = text.split("\n");
  lines.splice(first, count, ...added);
  return lines.join("\n");
}

/** With no value, the setting is removed. @param {string} text @param {IniEntry} entry @param {string} value */
function iniReplace(text, entry, value) {
  const kept = value
    ? [`${entry.key} = ${value}${entry.comment}`]
    : entry.comment
      ? [entry.comment.trim()]
      : [];
  return spliceLines(text, entry.first, entry.last - entry.first + 1, ...kept);
}

/** Adds the setting where the section, which is there, has none. @param {string} text @param {string} section @param {string} key @param {string} value */
function iniSet(text, section, key, value) {
  const entries = iniEntries(text).filter((entry) => entry.section === section);
  const entry = entries.find((each) => each.key === key);
  if (entry) return iniReplace(text, entry, value);
  return value ? spliceLines(text, (entries.at(-1)?.last ?? 0) + 1, 0, `${key} = ${value}`) : text;
}

/** Text that was changed and not saved, by its file, so that a visit to another view loses nothing. @type {Map<string, {was: string, text: string}>} */
const drafts = new Map();

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());

/**
 * A file's text, with its Save and Undo.
 * @param {{kind: string, name?: string}} which @param {TextFile} file
 * @param {(byHand: boolean) => void} changed is told of each change, and whether it was typed in the text
 */
function fileEditor(which, file, changed) {
  let was = drafts.get(file.path)?.was ?? file.text;
  const area = element("textarea", {
    class: "code",
    "aria-label": "The file's text",
    spellcheck: "false",
    rows: "14",
  });
  area.value = drafts.get(file.path)?.text ?? file.text;
  const state = box("span.aside");
  function noteState() {
    const unsaved = area.value !== was.replaceAll("\r\n", "\n");
    if (unsaved) drafts.set(file.path, { was, text: area.value });
    else drafts.delete(file.path);
    state.textContent = unsaved ? "Not saved yet" : "";
  }
  /** @param {string} text */
  function set(text) {
    area.value = text;
    noteState();
    changed(false);
  }
  async function save() {
    const text = was.includes("\r\n") ? area.value.replaceAll("\n", "\r\n") : area.value;
    await change("file", { ...which, was, text });
    was = text;
    noteState();
    toast(`Saved as ${file.path}`);
  }
  function undo() {
    drafts.delete(file.path);
    return redraw();
  }
  area.addEventListener("input", () => (noteState(), changed(true)));
  noteState();
  const controls = box(
    "div.controls",
    state,
    button("Undo all", undo),
    button("Save", save, { class: "primary" }),
  );
  return { area, set, controls };
}
