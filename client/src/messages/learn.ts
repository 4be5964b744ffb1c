import { count } from "./grammar";
import { t } from "./table";

export const words = {
  list: {
    title: t.home.pages.learn,
    lead: "Short lessons on the real table. The basics take about ten minutes, and you need no rulebook.",
    done: "Done",
    start: "Start here",
    next: "Up next",
    count: (done: number, all: number) => `${done} of ${all} done`,
    rules: "Look up a rule",
  },

  label: "Your goal",
  step: (step: number, steps: number) => `Step ${step + 1} of ${steps}`,
  show: "Show me",
  again: "Try again",
  stuck: "That can no longer be done from here. Nothing is lost: **Undo** your moves, or try again.",
  begin: "Begin",
  solved: "Well done.",
  shown: "That was the solution.",
  here: "Go here",
  play: "Play a game",
  /** By the shelf that a key begins with. */
  shelves: {
    lesson: { path: "/learn", all: "All lessons", next: "Next lesson" },
    puzzle: { path: "/puzzles", all: "All puzzles", next: "Next puzzle" },
  } as Record<string, { path: string; all: string; next: string }>,

  rules: {
    search: "Search the rules",
    example: "Search: outbreak, Medic, hand limit…",
    topics: "Topics",
    found: (n: number) => (n ? `Found in ${count(n, "topic")}.` : "Nothing in the rules has those words."),
    /** The heading of a column that is not to be taken for the rule. */
    hearsay: "You may have heard",
    /** Words of a question that tell nothing. */
    fillers: "a an and are can do does happens how i if in is it many my of on the to we what when".split(" "),
    /** What players say, and the start of what the rules say. */
    synonyms: {
      fly: ["flight", "flies"],
      trade: ["shar"],
      swap: ["shar"],
      heal: ["treat"],
      walk: ["drive"],
      lab: ["station"],
      lose: ["loss"],
    },
    keys: "Keys",
    keyList: [
      ["E", "End turn, or continue"],
      ["U", "Undo"],
      ["H", "Hold"],
      ["G", "Go to a city by name"],
      ["1–9", "The action buttons, in order"],
      ["I", "Hint"],
      ["R", "Risk on the map"],
      ["D", "Decks"],
      ["L", "Board as a list"],
      ["?", "Rules"],
      ["Esc", "Cancel, or skip an animation"],
    ],
  },
};
