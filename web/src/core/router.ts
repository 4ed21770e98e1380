import { signal } from "@preact/signals";
import { routeOf } from "./routes";

/** Keeps `route` and the address bar in step, and follows the page's own links without loading it again. */
export class Router {
  readonly route = signal(routeOf(location));

  constructor() {
    addEventListener("popstate", () => (this.route.value = routeOf(location)));
    addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link || link.origin !== location.origin || link.target || link.download) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      this.go(link.href);
    });
  }

  go(address: string) {
    if (new URL(address, location.href).href === location.href) return;
    history.pushState(null, "", address);
    this.route.value = routeOf(location);
  }

  /** Leaves no step in the history, for a screen that Back should skip. */
  replace(address: string) {
    history.replaceState(null, "", address);
    this.route.value = routeOf(location);
  }
}
