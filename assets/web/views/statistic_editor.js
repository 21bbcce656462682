// Writing a statistic of one's own, in stats.ini, with its value and sample hands as it is typed.
"use strict";

const STATISTIC_SETTINGS = [
  ["when", "It arises when", "street == river and raises == 0"],
  ["did", "It counts as done if", "action == bet and size > 100"],
  ["label", "Label, for panels", ""],
  ["about", "What it is", ""],
];

/** @param {Answers["trial"]} trial */
function trialResult({ figures, hands, ratio, taken, passed }) {
  const columns = HAND_COLUMNS.filter(({ heading: name }) =>
    ["Played", "Seat", "Cards", "Board", "Net"].includes(name),
  );
  /** @param {string} title @param {HandRow[]} list */
  const samples = (title, list) =>
    list.length > 0 &&
    card(
      title,
      plainList(columns, list, (hand) => linkToHand(hand)),
    );
  return [
    tiles([
      [
        "Your value",
        figureText(figures),
        figures.low !== null &&
          `95%: ${numberText(figures.low, 1)} to ${numberText(figures.high, 1)}`,
      ],
      [
        "Taken",
        numberText(figures.actions),
        `${ratio ? "to" : "of"} ${numberText(figures.opportunities)}`,
      ],
      ["Hands", numberText(hands)],
    ]),
    samples("Where you did", taken),
    samples("Where you did not", passed),
  ];
}

function fieldsReference() {
  const rows = plainList(
    [
      { heading: "Field", show: ([name]) => box("code", name) },
      {
        heading: "Is",
        show: ([, { about, words }]) =>
          box("span.wraps", about, " ", box("span.aside", words.join(" "))),
      },
    ],
    Object.entries(catalogue.fields),
  );
  return box("details", box("summary", "What an expression can ask"), rows);
}

views.define = {
  title: "Your statistics",
  order: 9,
  needsServer: true,
  holdsStill: true,
  async draw() {
    const [settings, result, choice] = [box("div.settings"), box("div.trial"), box("div.controls")];
    const editor = fileEditor(
      { kind: "statistics" },
      await askAfresh("file", { kind: "statistics" }),
      (byHand) => {
        if (byHand) drawSettings();
        trySoon();
      },
    );
    const ids = () =>
      iniEntries(editor.area.value).flatMap(({ section, key }) =>
        key || section === "words" ? [] : [section],
      );
    const chosenId = () => ids().find((id) => id === place.values.id) ?? ids()[0];

    async function tryNow() {
      const [id, text] = [chosenId(), editor.area.value];
      const content = await (id
        ? askAfresh("trial", { ...filterOptions(), id, text }).then(trialResult, (error) =>
            box("p.notice", messageOf(error)),
          )
        : box(
            "p.aside",
            "Add a statistic, and its value over your own hands shows here as you type.",
          ));
      if (text === editor.area.value) fill(result, content);
    }
    const trySoon = debounced(tryNow, 250);

    /** @param {string} id */
    function choose(id) {
      remember({ id });
      drawSettings();
      trySoon();
    }

    function drawSettings() {
      const id = chosenId();
      const valueOf = (/** @type {string} */ key) =>
        iniEntries(editor.area.value).find((entry) => entry.section === id && entry.key === key)
          ?.value ?? "";
      /** @param {string} key @param {string} value */
      const set = (key, value) => editor.set(iniSet(editor.area.value, id, key, value.trim()));
      const inputs = STATISTIC_SETTINGS.map(([key, label, placeholder]) => {
        const input = textInput(key, valueOf(key), {
          placeholder,
          class: placeholder && "code",
          input: () => set(key, input.value),
        });
        return field(label, input);
      });
      const each = {
        "": "The first in a hand",
        street: "The first on each street",
        decision: "Every decision",
        hand: "The whole hand",
      };
      fill(
        settings,
        id && [
          inputs,
          field(
            "Opportunities",
            selectOf("each", Object.entries(each), valueOf("each"), (value) => set("each", value)),
          ),
        ],
      );
      const name = textInput("New statistic", "", {
        placeholder: "my_overbet",
        required: true,
        pattern: "[a-z][a-z0-9_]*",
      });
      function add() {
        const [[, , when], [, , did]] = STATISTIC_SETTINGS;
        if (!ids().includes(name.value))
          editor.set(
            `${editor.area.value.trimEnd()}\n\n[${name.value}]\nwhen = ${when}\ndid = ${did}\n`.trimStart(),
          );
        choose(name.value);
      }
      fill(
        choice,
        id &&
          selectOf(
            "Statistic",
            ids().map((one) => [one, one]),
            id,
            choose,
          ),
        form(add, name, element("button", { type: "submit" }, "Add")),
      );
    }

    drawSettings();
    await tryNow();
    return [
      heading("Your statistics", editor.controls),
      box(
        "div.columns.editor",
        box("div", card(null, choice, settings, fieldsReference()), card("stats.ini", editor.area)),
        result,
      ),
    ];
  },
};
