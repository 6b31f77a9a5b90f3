// Building the page. Words only ever become text nodes, so a pack's names stay text.

import { t } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(3).filter((one) => one || one === 0);

function made(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "vars") for (const [name, v] of Object.entries(value)) element.style.setProperty(`--${name}`, v);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

export const h = (name, attributes = {}, ...children) => made(document.createElement(name), attributes, children);
export const s = (name, attributes = {}, ...children) => made(document.createElementNS(SVG, name), attributes, children);
export const fill = (element, ...children) => element.replaceChildren(...present(children));

// The server's drawings, in which it has escaped every word.
export function parse(markup) {
  const parsed = new DOMParser().parseFromString(`<g xmlns="${SVG}">${markup}</g>`, "image/svg+xml");
  return document.importNode(parsed.documentElement, true);
}

const drawings = new Map();

export function drawing(markup) {
  if (!drawings.has(markup)) drawings.set(markup, parse(markup));
  return drawings.get(markup).cloneNode(true);
}

export const icon = (markup) => s("svg", { class: "icon", viewBox: "-32 -32 66 67", "aria-hidden": "true" }, drawing(markup));

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export const sentence = (words) => (/\p{Sentence_Terminal}$/u.test(words) ? words : t("name.sentence", { words }));

// Either may be missing.
export const both = (first, second) => (first && second ? t("page.both", { first, second }) : first || second);

// Resolves to the reply, or null if there is nothing new. An error has the server's words.
export async function ask(path, query = {}, body = undefined, signal = undefined) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${path}?${new URLSearchParams({ ...query, lang: document.documentElement.lang })}`, { signal, ...post });
  if (response.status === 204) return null;
  if (response.ok) return response.json();
  const reply = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(capital(sentence(reply.error))), { status: response.status });
}

// Why `ask` failed.
export const reasonFor = (error) => (error.status ? error.message : t("page.no_answer"));
