/** A screen and its arguments. A game is `/g/CODE`; all else is in the fragment, as in `/#player/alice`. */
export interface Route {
  screen: string;
  args: string[];
}

function decoded(part: string) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function routeOf(url: { pathname: string; hash: string }): Route {
  const code = /^\/g\/([^/]+)/.exec(url.pathname)?.[1];
  if (code) return { screen: "game", args: [decoded(code).toLowerCase()] };
  const [screen, ...args] = url.hash.slice(1).split("/").map(decoded);
  return { screen: screen || "home", args };
}

export function href(screen: string, ...args: string[]) {
  const parts = args.map((arg) => encodeURIComponent(arg).replaceAll("%2B", "+"));
  if (screen === "home") return "/";
  return (screen === "game" ? ["/g", ...parts] : [`/#${screen}`, ...parts]).join("/");
}
