// This folder has every word of the client's own: a file for each part that is fetched by itself.
export const LOCALE = "en";
export const lists = new Intl.ListFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

export const count = (n: number, one: string, many = `${one}s`) => `${n} ${plurals.select(n) === "one" ? one : many}`;
export const actions = (n: number) => count(n, "action");

/** Never rounds a doubt to a certainty. */
export function percent(chance: number) {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}
