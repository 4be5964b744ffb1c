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
  sorted(cards: string[]) {
    const { diseases } = this.setup.board;
    const rank = (card: string) => diseases.findIndex(({ name }) => name === this.card(card).disease) >>> 0;
    return cards.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  }
}

export const [getBox, setBox] = createContext<Box>();
