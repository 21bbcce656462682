// The address holds all that a view shows, as in #/players?search=ada, so Back and reload keep it.
"use strict";

/** Each file of views/ adds its own. @type {Record<string, View>} */
const views = {};

/** What the address says now. */
const place = { view: "", values: /** @type {Record<string, string>} */ ({}) };

/** As of the view that is being drawn. @type {Catalogue} */
let catalogue;

/** Those values of the address that every link carries on. */
function lastingValues() {
  return Object.fromEntries([...FILTER_KEYS, "unit"].map((key) => [key, place.values[key]]));
}

/** @param {string} view @param {Values} values */
function linkTo(view, values = {}) {
  const query = String(new URLSearchParams(givenEntries({ ...lastingValues(), ...values })));
  return `#/${view}${query && "?"}${query}`;
}

/** This view, with some values changed. @param {Values} values */
function linkHere(values) {
  return linkTo(place.view, { ...place.values, ...values });
}

/** @param {string} address @param {Content[]} content */
function link(address, ...content) {
  return element("a", { href: address }, content);
}

/** Notes a change that the view has shown by itself, unless it is being left. @param {Values} values */
function remember(values) {
  if (find("main").dataset.address !== location.hash) return;
  history.replaceState(history.state, "", linkHere(values));
  find("main").dataset.address = location.hash;
  readAddress();
}

function readAddress() {
  const [, view = "", query = ""] = /^#\/([a-z]+)\??(.*)$/.exec(location.hash) ?? [];
  place.view = Object.hasOwn(views, view) ? view : "";
  place.values = Object.fromEntries(new URLSearchParams(query));
}

/** What tells a control from its fellows when the view is drawn again. @param {Element} node */
function identityOf(node) {
  return [node.tagName, node.getAttribute("aria-label") ?? node.textContent].join();
}

/** Replaces a part of the page, and keeps the focus in its place. @param {Element} part @param {Content} content */
function refill(part, content) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  fill(part, content);
  if (!focused) return;
  const controls = [...part.querySelectorAll("a, button, input, select, summary, [tabindex]")];
  const twin = controls.find((node) => identityOf(node) === identityOf(focused));
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

function drawSections() {
  const current = views[place.view].under ?? place.view;
  const sections = Object.entries(views)
    .filter(([, view]) => view.order && !(report && view.needsServer))
    .sort(([, a], [, b]) => Number(a.order) - Number(b.order));
  refill(
    find("nav"),
    sections.map(([name, view]) =>
      element("a", { href: linkTo(name), "aria-current": name === current && "page" }, view.title),
    ),
  );
}

/** @param {unknown} error */
function failureNotice(error) {
  return box(
    "div.empty.failure",
    box("h2", "That cannot be shown"),
    box("p", messageOf(error)),
    report ? button("Back", () => history.back()) : button("Try again", redraw),
  );
}

/** Where to begin, if the address does not say. */
function openingAddress() {
  if (report?.opening_list) return linkTo("hand", { list: `only=${report.opening_list}` });
  return linkTo(catalogue.has_hands || report ? "results" : "setup");
}

async function viewContent() {
  catalogue = await askUnfiltered("catalogue");
  if (!place.view) {
    history.replaceState(null, "", openingAddress());
    readAddress();
  }
  const view = views[place.view];
  document.title = `${view.title} · pokerhud`;
  drawSections();
  drawFilterBar(view);
  if (report && view.needsServer) throw new Error("That needs the app: run pokerhud app.");
  return view.draw(place.values);
}

let drawings = 0;

async function redraw() {
  const SLOW_MS = 400;
  const drawing = ++drawings;
  const main = find("main");
  cancelQuestions();
  readAddress();
  main.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => (find("#working").hidden = drawing !== drawings), SLOW_MS);
  const content = await viewContent().catch(failureNotice);
  clearTimeout(slow);
  if (drawing !== drawings) return;

  const scrolled = history.state?.scrolled ?? (main.dataset.view === place.view ? scrollY : 0);
  hideTip();
  refill(main, content);
  dropUnseenCharts();
  find("#working").hidden = true;
  main.dataset.view = place.view;
  main.dataset.address = location.hash;
  main.removeAttribute("aria-busy");
  scrollTo(0, scrolled);
}

function followAddress() {
  history.scrollRestoration = "manual";
  const noteScroll = () => {
    if (!find("main").hasAttribute("aria-busy")) history.replaceState({ scrolled: scrollY }, "");
  };
  addEventListener("scroll", debounced(noteScroll, 150));
  addEventListener("click", noteScroll, true);
  addEventListener("hashchange", redraw);
  return redraw();
}
