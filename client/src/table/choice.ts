// Narrows a list of offers down to one, a question at a time. It knows no verb: only kinds of target.
import type { Offer, Point, State } from "../lib/types";

export interface Choice {
  title: string;
  offers: Offer[];
  /** How many targets have been asked for, or needed no asking. */
  settled: number;
  at?: Point;
  /** The card that was clicked, if the choice began there. */
  card?: string;
  /** Places are chosen from a list, not on the map. */
  listed?: boolean;
  /** The game asked for it, and not the player. */
  awaited?: boolean;
  previous?: Choice;
}

export interface Answer {
  value: string;
  offers: Offer[];
}

export type Question =
  | { form: "verb"; answers: Answer[] }
  | { form: "target"; kind: string; index: number; again: boolean; answers: Answer[] }
  | { form: "cards"; cards: string[] }
  | { form: "confirm" };

function grouped(offers: Offer[], key: (offer: Offer) => string): Answer[] {
  return [...Map.groupBy(offers, key)].map(([value, offers]) => ({ value, offers }));
}

export const byVerb = (offers: Offer[]) => grouped(offers, (offer) => offer.verb);

export function question({ offers, settled, card, previous }: Choice): Question {
  const verbs = byVerb(offers);
  if (verbs.length !== 1 || (card && !previous)) return { form: "verb", answers: verbs };

  // A target that an offer leaves out, as it may the player's own pawn, has the empty answer.
  for (let index = settled; offers.some((offer) => index < offer.targets.length); index++) {
    const rest = offers.map((offer) => offer.targets.slice(index));
    if (rest.every((targets) => targets.length > 0 && targets.every((target) => target.in_set))) {
      return { form: "cards", cards: [...new Set(rest.flat().map((target) => target.value))] };
    }
    const answers = grouped(offers, (offer) => offer.targets[index]?.value ?? "");
    if (answers.length > 1) {
      const { kind } = rest.flatMap((targets) => targets.slice(0, 1))[0];
      const again = offers[0].targets.slice(0, index).some((target) => target.kind === kind);
      return { form: "target", kind, index, again, answers };
    }
  }
  return offers.length > 1 ? { form: "verb", answers: grouped(offers, (offer) => offer.move) } : { form: "confirm" };
}

export function narrowed(choice: Choice, asked: Question, { offers }: Answer): Choice {
  const step = asked.form === "target" ? { settled: asked.index + 1 } : { title: offers[0].title };
  return { ...choice, ...step, offers, previous: choice };
}

/** Whether the one offer left may be played with no more ado: it spends no card that the player has not seen. */
export function isDecided({ offers, settled, card }: Choice, seenWhole: boolean): boolean {
  if (offers.length > 1) return false;
  const [{ cards, targets }] = offers;
  const seen = [card, ...targets.slice(0, settled).map((target) => target.value)];
  return seenWhole ? cards.length <= 1 : cards.every((spent) => seen.includes(spent));
}

/**
 * The moves to ask about at once: outside the actions, those of the one verb that the game waits for, if they differ
 * in a city or a card. Anything else, and a hand's discard, is quicker with the buttons under the map.
 */
export function awaitedChoice({ offers, scene, ordering }: State): Choice | undefined {
  if (ordering || ["actions", "discard"].includes(scene.phase)) return;
  const [verb, another] = byVerb(offers.filter(({ anytime, targets }) => !anytime && targets.length));
  if (!verb || another) return;
  const choice = { title: verb.offers[0].title, offers: verb.offers, settled: 0, awaited: true };
  const asked = question(choice);
  return asked.form === "target" && /place|card/.test(asked.kind) ? choice : undefined;
}

export function usesCard(offer: Offer, card: string): boolean {
  const named = offer.targets.some((target) => target.kind === "card" && target.value === card);
  return named || offer.event === card || offer.cards.includes(card);
}
