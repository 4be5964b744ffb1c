/** The one passing message on the screen. */
class Notice {
  text = $state("");
  #timer = 0;

  show(text: string) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.clear, 4000 + 50 * text.length);
  }

  clear = () => {
    this.text = "";
  };

  report = (error: Error) => this.show(error.message);
}

export const notice = new Notice();
