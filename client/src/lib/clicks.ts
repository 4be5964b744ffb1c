let repeated = false;

addEventListener(
  "click",
  (event) => {
    repeated = event.detail > 1;
    setTimeout(() => {
      repeated = false;
    });
  },
  { capture: true },
);

/** Whether the click being handled is the second of a double click, which must not act again. */
export const isRepeatedClick = () => repeated;
