// Helpers for the stages and the player. Text always goes into text nodes, and never into markup.

const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Returns "1 seat" or "7 seats".
const plural = (count, noun) => `${count} ${noun}${String(count) === "1" ? "" : "s"}`;

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

// Returns "1st", "2nd" and so on. Turns are written this way so that they do not look like seats.
const ordinal = (number) => number + ORDINAL_ENDINGS[ORDINAL_RULES.select(number)];
