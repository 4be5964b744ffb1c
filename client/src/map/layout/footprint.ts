// The room that a place keeps for its name and its pieces. It is the same whatever is there, so nothing shifts in play.

export const FONT_SIZE = 11.5;
export const LINE_HEIGHT = 12;
/** The baseline of a name's first line, below the middle of its place. */
export const NAME_DROP = 23;
const PIECES = { halfWidth: 31, height: 29 };
const CROWD = { halfWidth: 35, height: 41 };
const WRAP_WIDTH = 88;

export interface Footprint {
  halfWidth: number;
  above: number;
  below: number;
}

const LETTER_WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,'ijlI]/, 0.29],
  [/[frt-]/, 0.42],
  [/[mwMW]/, 0.93],
  [/[a-z]/, 0.6],
  [/[\u0020-\u024f]/, 0.72],
  [/[\u0250-\u08ff]/, 0.78],
];

/** An estimate, not a measurement, so that a board is laid out alike on every machine and before the font loads. */
export function textWidth(text: string): number {
  const widths = [...text.normalize("NFD")].map((letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1]);
  return FONT_SIZE * widths.reduce((sum: number, width) => sum + (width ?? 1.05), 0);
}

const widest = (lines: readonly string[]) => Math.max(...lines.map(textWidth));

/** A name on one line, or a long one on two that are as even as its spaces allow. */
export function wrap(name: string): string[] {
  if (textWidth(name) <= WRAP_WIDTH) return [name];
  const splits = [...name.matchAll(/ /g)].map(({ index }) => [name.slice(0, index), name.slice(index + 1)]);
  return splits.reduce((best, lines) => (widest(lines) < widest(best) ? lines : best), [name]);
}

const nameHalfWidth = (lines: readonly string[]) => widest(lines) / 2 + 3;

export const placeFootprint = (lines: readonly string[], crowded: boolean): Footprint => ({
  halfWidth: Math.max((crowded ? CROWD : PIECES).halfWidth, nameHalfWidth(lines)),
  above: (crowded ? CROWD : PIECES).height,
  below: NAME_DROP + 8 + (lines.length - 1) * LINE_HEIGHT,
});

export const gateFootprint = (name: string): Footprint => ({
  halfWidth: textWidth(name) * 0.44 + 12,
  above: 11,
  below: 11,
});
