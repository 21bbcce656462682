// Asking hud/api: through the server, or in a report, among the answers that the file carries.
"use strict";

/** @type {ReportFile | null} */
const report = JSON.parse(find("#report").textContent ?? "null");
const token = new URLSearchParams(location.search).get("token");

/** Answers that still hold, the oldest first. @type {Map<string, unknown>} */
const answers = new Map();
const MOST_ANSWERS_KEPT = 60;

/** The questions of one drawing of a view, which are cancelled together. */
let questions = newQuestions();

function newQuestions() {
  return {
    ticket: String(Math.ceil(Math.random() * 2 ** 48)),
    abort: new AbortController(),
    open: 0,
  };
}

function cancelQuestions() {
  const { ticket, abort, open } = questions;
  questions = newQuestions();
  abort.abort(new Error("This was cancelled. A narrower filter makes it quicker."));
  // If the server is gone, the next question says so.
  if (open) send("api/cancel", { body: JSON.stringify({ ticket }) }).catch(() => {});
}

/** Those that have a value, in order of name. @param {Values} values @returns {[string, string][]} */
function givenEntries(values) {
  return Object.keys(values)
    .sort()
    .flatMap((name) => (values[name] ? [[name, String(values[name])]] : []));
}

/** As hud/app/answer_book.c makes it. @param {string} resource @param {Values} parameters */
function addressOf(resource, parameters) {
  return resource + JSON.stringify(Object.fromEntries(givenEntries(parameters)));
}

/** @param {string} path @param {{body?: BodyInit, ticket?: string, signal?: AbortSignal}} how */
async function send(path, { body, ticket = "0", signal }) {
  const headers = { Authorization: `Bearer ${token}`, Ticket: ticket };
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body,
    signal,
  }).catch(() => {
    throw (
      signal?.reason ??
      new Error("The app has stopped. Open it again from the HUD's window, or run pokerhud app.")
    );
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {ReportFile} file @param {string} address */
function unpack(file, address) {
  if (!Object.hasOwn(file.answers, address))
    throw new Error("This file had no room for that. The app has it all: run pokerhud app.");
  const bytes = Uint8Array.from(atob(file.answers[address]), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/**
 * Whatever the filter, and anew.
 * @template {keyof Answers} Name
 * @param {Name} resource @param {Values} parameters @returns {Promise<Answers[Name]>}
 */
async function askAfresh(resource, parameters = {}) {
  if (report) return unpack(report, addressOf(resource, parameters));
  const LONGEST_QUERY = 4000;
  const given = givenEntries(parameters);
  const query = String(new URLSearchParams(given));
  const asked = questions;
  const how = { ticket: asked.ticket, signal: asked.abort.signal };
  asked.open++;
  try {
    return await (query.length > LONGEST_QUERY
      ? send(`ask/${resource}`, { ...how, body: JSON.stringify(Object.fromEntries(given)) })
      : send(`api/${resource}?${query}`, how));
  } finally {
    asked.open--;
  }
}

/**
 * Whatever the filter.
 * @template {keyof Answers} Name
 * @param {Name} resource @param {Values} parameters @returns {Promise<Answers[Name]>}
 */
async function askUnfiltered(resource, parameters = {}) {
  const address = addressOf(resource, parameters);
  const answer = answers.get(address) ?? (await askAfresh(resource, parameters));
  answers.set(address, answer);
  if (answers.size > MOST_ANSWERS_KEPT) answers.delete([...answers.keys()][0]);
  return /** @type {Answers[Name]} */ (answer);
}

/**
 * Under the filter. A report's answers are all under its own already.
 * @template {keyof Answers} Name @param {Name} resource @param {Values} parameters
 */
function ask(resource, parameters = {}) {
  return askUnfiltered(resource, report ? parameters : { ...filterOptions(), ...parameters });
}

/** @param {string} resource @param {Record<string, string>} parameters */
async function change(resource, parameters = {}) {
  try {
    return await send(`api/${resource}`, { body: JSON.stringify(parameters) });
  } finally {
    answers.clear();
  }
}
