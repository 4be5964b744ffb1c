// The rules reference has no text of its own: it is the manual's pages and the engine's texts.

import { lexer, type Token, type Tokens } from "marked";
import onTheBrink from "../../../docs/on-the-brink.md?raw";
import rules from "../../../docs/rules.md?raw";
import stateOfEmergency from "../../../docs/state-of-emergency.md?raw";
import type { Topic as EngineTopic } from "../lib/types";
import { words } from "../messages/learn";

/** The least that a search shows: a paragraph, a list, or a row of a table. */
export type Passage = { token: Token } | { cells: Token[][]; table: Table };
export interface Table {
  header?: string[];
}
export interface Topic {
  title: string;
  passages: Passage[];
}

const plain = (text: string): Token[] => [{ type: "text", raw: text, text }];

function paragraph(text: string): Passage[] {
  return text ? [{ token: { type: "paragraph", raw: text, text, tokens: plain(text) } }] : [];
}

function definitions(entries: string[][]): Passage[] {
  const table = {};
  return entries.map((cells) => ({ table, cells: cells.map(plain) }));
}

function sections(markdown: string): Topic[] {
  const topics: Topic[] = [];
  for (const token of lexer(markdown)) {
    const passages = topics.at(-1)?.passages;
    if (token.type === "heading") topics.push({ title: token.text, passages: [] });
    else if (token.type === "paragraph" || token.type === "list") passages?.push({ token });
    else if (token.type === "table") {
      const { header, rows } = token as Tokens.Table;
      const table = { header: header.map(({ text }) => text) };
      passages?.push(...rows.map((row) => ({ table, cells: row.map(({ tokens }) => tokens) })));
    }
  }
  return topics;
}

/** By the title of their page. */
const RULINGS = new Map(
  [stateOfEmergency, onTheBrink]
    .map(sections)
    .map((page) => [page[0].title, page.find(({ title }) => title === "Rulings")?.passages ?? []]),
);

export function allTopics(engine: EngineTopic[]): Topic[] {
  const told = ({ title, text, entries }: EngineTopic) => ({
    title,
    passages: [...paragraph(text), ...definitions(Object.entries(entries)), ...(RULINGS.get(title) ?? [])],
  });
  // Where both list the roles or the events, the words on the table win.
  const general = sections(rules).map(({ title, passages }) => {
    const same = engine.find((topic) => topic.title === title);
    return { title, passages: same ? [...told(same).passages, ...passages.filter((p) => "token" in p)] : passages };
  });
  return [
    ...engine.filter(({ group }) => group === "game").map(told),
    ...general,
    ...engine.filter(({ group }) => group !== "game" && group !== "base").map(told),
    { title: words.rules.keys, passages: definitions(words.rules.keyList) },
  ];
}

const wordsOf = (passage: Passage) =>
  ("token" in passage ? [passage.token] : passage.cells.flat()).map(({ raw }) => raw).join(" ");
/** What a passage defines: a row's first cell, or the words that a paragraph stresses. */
const namesOf = (passage: Passage) =>
  "cells" in passage
    ? [passage.cells[0].map(({ raw }) => raw).join("")]
    : [...passage.token.raw.matchAll(/\*+([^*]+)\*+/g)].map(([, stressed]) => stressed);

/** One pattern for each word that matters. It finds the start of a word, so "cures" finds "cured" too. */
export function patterns(typed: string): RegExp[] {
  const all = typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = all.filter((word) => !words.rules.fillers.includes(word));
  const stem = (word: string) => word.replace(/(?<=.{3})(ing|ed|es|s|e)$/, "");
  const synonyms = new Map(Object.entries(words.rules.synonyms));
  const starts = (word: string) => [stem(word), ...(synonyms.get(word) ?? [])];
  return (telling.length ? telling : all).map(
    (word) => new RegExp(`\\b(${starts(word).join("|")})${word.length > 2 ? "\\w*" : "\\b"}`, "gi"),
  );
}

/** The passages that have the most of the words. Topics that define them come first. */
export function search(topics: Topic[], wanted: RegExp[]): Topic[] {
  if (!wanted.length) return topics;
  const hits = (text: string) => wanted.filter((pattern) => text.search(pattern) >= 0).length;
  const score = (title: string, passage: Passage) => hits(`${title} ${wordsOf(passage)}`);
  const best = Math.max(1, ...topics.flatMap(({ title, passages }) => passages.map((p) => score(title, p))));
  const share = (name: string) => hits(name) / name.split(" ").length;
  const rank = ({ title, passages }: Topic) => Math.max(...[title, ...passages.flatMap(namesOf)].map(share));
  return topics
    .map(({ title, passages }) => ({ title, passages: passages.filter((p) => score(title, p) === best) }))
    .filter(({ passages }) => passages.length)
    .sort((a, b) => rank(b) - rank(a));
}
