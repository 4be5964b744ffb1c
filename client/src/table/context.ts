import { createContext } from "svelte";
import type { Card, Setup } from "../lib/types";

/** Looks up what stays the same all game. */
export class Box {
  readonly setup: Setup;
  readonly #cards: Map<string, Card>;

  constructor(setup: Setup) {
    this.setup = setup;
    this.#cards = new Map(setup.cards.map((card) => [card.name, card]));
  }

  card(name: string): Card {
    return this.#cards.get(name) ?? { name, kind: "other", disease: null, text: "" };
  }

  disease(name: string | null) {
    return this.setup.board.diseases.find((disease) => disease.name === name);
  }

  /** By colour, then by name, with the cards of no colour last. */
  compare = (a: string, b: string) => {
    const { diseases } = this.setup.board;
    const rank = (card: string) => diseases.findIndex(({ name }) => name === this.card(card).disease) >>> 0;
    return rank(a) - rank(b) || a.localeCompare(b);
  };

  sorted(cards: string[]) {
    return cards.toSorted(this.compare);
  }
}

export const [getBox, setBox] = createContext<Box>();
