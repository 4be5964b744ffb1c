import { prefersReducedMotion } from "svelte/motion";

const KEY = "pandemic-settings";
const SPEEDS = { normal: 1, fast: 2.5, off: 0 };

export interface Settings {
  theme: "dark" | "light" | "system";
  animation: keyof typeof SPEEDS;
  sound: boolean;
  shortcuts: boolean;
}

export const settings: Settings = $state({
  theme: "dark",
  animation: "normal",
  sound: true,
  shortcuts: true,
  ...JSON.parse(localStorage.getItem(KEY) ?? "{}"),
});

/** 1 is normal; 0 is no animation. */
export const speed = () => (prefersReducedMotion.current ? 0 : SPEEDS[settings.animation]);

$effect.root(() => {
  $effect(() => {
    localStorage.setItem(KEY, JSON.stringify(settings));
    document.documentElement.dataset.theme = settings.theme;
    document.documentElement.style.setProperty("--pace", String(speed() && 1 / speed()));
  });
});
