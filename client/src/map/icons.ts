interface Icon {
  /** The filled body, within 10 units of the origin. */
  body: string;
  /** Lines drawn on it, which give way to the marker's value if it has one. */
  detail?: string;
  colour: string;
}

const TILE = "M-5-8H5q3 0 3 3V5q0 3-3 3H-5q-3 0-3-3V-5q0-3 3-3Z";

const FLAG: Icon = { body: TILE, detail: "M-3 5V-4.5H4L2-2 4 .5H-3", colour: "#d5dee8" };

const ICONS = new Map<string, Icon>(
  Object.entries({
    station: { body: "M0-9 8.5-2V8H-8.5V-2Z", detail: "M0-2V5M-3.5 1.5H3.5", colour: "#ffffff" },
    quarantine: { body: "M0-9.5 8-6.5V0Q8 6.5 0 10Q-8 6.5-8 0V-6.5Z", detail: "M-3.5 0H3.5", colour: "#ffab4d" },
    factory: { body: "M-9 8.5V-4L-4-7.5V-4L1-7.5V-4H4.5V-10H9V8.5Z", detail: "M-5 3H5", colour: "#cdb2ff" },
    clinic: { body: TILE, detail: "M-5.5 .5H-3L-1.3-4.5 1.3 4.5 3 .5H5.5", colour: "#9fe8d6" },
    laboratory: { body: TILE, detail: "M-2.5-5H2.5M-1.5-5V-1L-4.5 4.5H4.5L1.5-1V-5", colour: "#9fe8d6" },
    airport: { body: TILE, detail: "M0-5.5V4M-5.5 1.5 0-2 5.5 1.5M-2.2 5.2 0 4 2.2 5.2", colour: "#9fe8d6" },
    archive: { body: TILE, detail: "M-5-4H5V-1.5H-5ZM-4-1.5V4.5H4V-1.5M-1 1.3H1", colour: "#9fe8d6" },
    doses: {
      body: "M0-9.5Q7.5-1 7.5 2.5a7.5 7 0 0 1-15 0Q-7.5-1 0-9.5Z",
      detail: "M0-.5v6M-3 2.5h6",
      colour: "#cdb2ff",
    },
    exposed: { body: "M0-9.5 10 8H-10Z", detail: "M0-3v4.5M0 5h.01", colour: "#ff9aa0" },
    calm: { body: "M0 9C-15-1-6-13 0-5.5C6-13 15-1 0 9Z", detail: "M-2-2v5M2-2v5", colour: "#b9dcff" },
    "patient-zero": {
      body: "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0Z",
      detail: "M-2-2.8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M-4 4.5q0-3 4-3t4 3",
      colour: "#b5e853",
    },
  }),
);

export const iconFor = (key: string) => ICONS.get(key) ?? FLAG;
