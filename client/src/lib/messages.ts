export const t = { title: "Pandemic" };
