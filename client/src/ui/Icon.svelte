<script lang="ts" module>
const PATHS: Record<string, string> = {
  logo: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M2.5 12h19M12 2.5c5.5 5.5 5.5 13.5 0 19-5.5-5.5-5.5-13.5 0-19",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  hold: "M9 5v14M15 5v14",
  play: "M7 4.5v15l12-7.5z",
  arrow: "M5 12h14M13 6l6 6-6 6",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  first: "m17 6-6 6 6 6M7 6v12",
  last: "m7 6 6 6-6 6M17 6v12",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.2M18 14.6a6 6 0 0 1 3.5 5.4",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4h2.5M9 13v2M15 13v2",
  chat: "M6 4.5h12a3 3 0 0 1 3 3V14a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7.5a3 3 0 0 1 3-3",
  route:
    "M5 16a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M7.5 18.5H15a3.2 3.2 0 0 0 0-6.4H9a3.2 3.2 0 0 1 0-6.4h11M17 2.7l3 3-3 3",
  copy: "M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1M5 15H4V4h11v1",
  bell: "M4.5 17.5c1.5-1.5 2-3.5 2-7a5.5 5.5 0 0 1 11 0c0 3.5 .5 5.5 2 7zM10 21h4",
  grip: "M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01",
  risk: "M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5M12 12l7-7",
  decks: "m12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  log: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2",
  rules: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  event: "M12 3c.8 5.5 3.5 8.2 9 9-5.5.8-8.2 3.5-9 9-.8-5.5-3.5-8.2-9-9 5.5-.8 8.2-3.5 9-9",
  epidemic:
    "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 2.5V7M12 17v4.5M2.5 12H7M17 12h4.5M5.5 5.5l3 3M15.5 15.5l3 3M18.5 5.5l-3 3M8.5 15.5l-3 3",
  outbreak:
    "M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2M8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
  cure: "M9 3h6M10 3v6l-5.3 9.5A1.7 1.7 0 0 0 6.2 21h11.6a1.7 1.7 0 0 0 1.5-2.5L14 9V3M7 15h10",
  treat: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
  build: "M4 11l8-7 8 7v9H4zM12 11v6M9 14h6",
  give: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  travel: "M21 3 3 10.5l7.5 3L13.5 21zM10.5 13.5 21 3",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  eye: "M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  learn: "m12 4 10 5-10 5L2 9zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5M22 9v6",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M12 15.2h.01",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4.2a2.6 2.6 0 1 1 0 4V20H4v-4a2.4 2.4 0 1 0 0-4z",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  shield: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3h.01",
  hills: "m2 19 7-13 4.5 8L16 10l6 9z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.6 10.8c.7.6 1.1 1.2 1.1 1.7h5c0-.5.4-1.1 1.1-1.7A6 6 0 0 0 12 3",
  review: "M4 4v16h16M7.5 14l3.5-5 3.5 4L20 6",
  check: "m5 12.5 4.5 4.5L19 7",
  about: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5.5M12 7.5h.01",
  emergency: "M12 3.5 21.5 20h-19zM12 10v4.5M12 17.3h.01",
  infection: "M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18M8 6.5h8M8 17.5h8",
  quarantine: "M12 3l8 3v6c0 4.5-3 7.5-8 9-5-1.5-8-4.5-8-9V6zM8.5 12h7",
  vaccinate: "m17 3 4 4M19 5l-3 3M13 5l6 6M14.5 6.5 6 15v3h3l8.5-8.5M6 18l-3 3",
  factory: "M3 20V10l5.5 3v-3l5.5 3V4h6v16z",
  upgrade: "M4 11l8-7 8 7v9H4zM12 17v-6M9.5 13.5 12 11l2.5 2.5",
  sample: "M8 3h8M9.5 3v15a2.5 2.5 0 0 0 5 0V3M9.5 12h5",
  other: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 12h.01",
};
for (const [drawn, alike] of Object.entries({
  give: ["consult", "deliver"],
  treat: ["remote-treat", "dispense", "respond"],
  cure: ["sample-cure"],
  decks: ["retrieve", "store", "resolve", "dismiss"],
  quarantine: ["remote-quarantine", "outbreak-cancelled"],
  vaccinate: ["remote-vaccinate", "collect"],
  factory: ["factory-built", "produce"],
  epidemic: ["strain", "revived"],
  outbreak: ["exposed", "break-out"],
  undo: ["return-doses", "return-samples"],
  check: ["done"],
})) {
  for (const name of alike) PATHS[name] = PATHS[drawn];
}
PATHS.take = PATHS.give;
PATHS.cured = PATHS.cure;
PATHS.eradicated = PATHS.check;
</script>

<script lang="ts">
const { name, size = 1.125 }: { name: string; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:width="{size}rem" style:height="{size}rem">
  <path d={PATHS[name] ?? PATHS.other} />
</svg>

<style>
svg {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
