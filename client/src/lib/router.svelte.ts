class Router {
  path = $state(location.pathname);

  constructor() {
    addEventListener("popstate", () => {
      this.path = location.pathname;
    });
  }

  /** The id of the game whose table is open. */
  get game() {
    return this.path.match(/^\/game\/([\w-]+)/)?.[1];
  }

  go(path: string) {
    history.pushState(null, "", path);
    this.path = location.pathname;
    scrollTo(0, 0);
  }

  /** Goes there, and Back will skip the present page. */
  replace(path: string) {
    history.replaceState(null, "", path);
    this.path = location.pathname;
  }

  /** A link's click handler: stays in the page, unless the link is being opened elsewhere. */
  follow = (event: MouseEvent & { currentTarget: HTMLAnchorElement }) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(event.currentTarget.pathname);
  };
}

export const router = new Router();
