// Building elements. Text only ever goes in as text, so no name or note can become markup.
"use strict";

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement} */
function find(selector, within = document) {
  const node = within.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return node;
}

/** @param {Content} content @returns {(Node | string)[]} */
function nodesOf(content) {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  if (content === null || content === undefined || content === false) return [];
  return [typeof content === "number" ? String(content) : content];
}

/** @param {Element} node @param {Content[]} content */
function fill(node, ...content) {
  node.replaceChildren(...nodesOf(content));
}

/**
 * An attribute that is a function listens for the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content
 */
function element(tag, attributes, ...content) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value === true) node.setAttribute(name, "");
    else if (typeof value === "string") node.setAttribute(name, value);
  }
  fill(node, content);
  return node;
}

/** @param {string} selector a tag and its classes: "p.aside" @param {Content[]} content */
function box(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  fill(node, content);
  return node;
}

/** Someone else's text, which cannot reorder ours. @param {string} text */
function isolated(text) {
  return box("bdi", text);
}

/** @param {Content} label @param {() => unknown} click @param {Attributes} more */
function button(label, click, more = {}) {
  return element("button", { type: "button", click: () => attempt(click), ...more }, label);
}

let toastTimer = 0;

/** @param {string} text @param {boolean} failed */
function toast(text, failed = false) {
  const node = find("#toast");
  node.textContent = text;
  node.classList.toggle("failed", failed);
  node.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), failed ? 12000 : 3000);
}

/** The message of whatever was thrown, as a sentence. @param {unknown} error */
function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return /^[a-z]+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** Does what the player asked for, and tells them if it fails. @param {() => unknown} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(messageOf(error), true);
  }
}

/**
 * Shows a tip beside the node while it has the pointer or the focus.
 * @template {HTMLElement} Tipped @param {Tipped} node @param {() => Content} content
 */
function withTip(node, content) {
  const tip = find("#tip");
  const show = () => {
    fill(tip, content());
    tip.hidden = false;
    const at = node.getBoundingClientRect();
    const above = at.bottom + tip.offsetHeight + 12 > innerHeight;
    tip.style.left = `${Math.max(8, Math.min(at.left, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${above ? at.top - tip.offsetHeight - 6 : at.bottom + 6}px`;
  };
  for (const type of ["mouseenter", "focusin"]) node.addEventListener(type, show);
  for (const type of ["mouseleave", "focusout"]) node.addEventListener(type, hideTip);
  return node;
}

function hideTip() {
  find("#tip").hidden = true;
}

/** @param {() => unknown} action @param {number} pause in milliseconds, after the last call */
function debounced(action, pause) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, pause);
  };
}

function isTyping() {
  return document.activeElement?.matches("input:not([type=range]), textarea, select") ?? false;
}
