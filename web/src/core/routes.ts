/** A screen and its arguments. Most are in the fragment, as in `/#player/alice`. */
export interface Route {
  screen: string;
  args: string[];
}

/** The screens with a path of their own, which the server must know too. `*` is a code; more goes in the fragment. */
const PATHS = new Map([
  ["game", "/g/*"],
  ["projector", "/t/*/projector"],
  ["tournament", "/t/*"],
  ["tournaments", "/tournaments"],
  ["club", "/club"],
]);

function decoded(part: string) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function routeOf(url: { pathname: string; hash: string }): Route {
  // An invitation's link ends in `#invitation=CODE`.
  const fragment = url.hash.slice(1).replace(/^invitation=/, "invitation/");
  const parts = fragment ? fragment.split("/").map(decoded) : [];
  for (const [screen, path] of PATHS) {
    const codes = new RegExp(`^${path.replace("*", "([^/]+)")}(?:/|$)`).exec(url.pathname)?.slice(1);
    if (codes) return { screen, args: [...codes.map((code) => decoded(code).toLowerCase()), ...parts] };
  }
  const [screen, ...args] = parts;
  return { screen: screen || "home", args };
}

export function href(screen: string, ...args: string[]) {
  const parts = args.map((arg) => encodeURIComponent(arg).replaceAll("%2B", "+"));
  if (screen === "home") return "/";
  const path = PATHS.get(screen)?.replace("*", () => parts.shift() ?? "");
  if (!path) return [`/#${screen}`, ...parts].join("/");
  return parts.length > 0 ? `${path}#${parts.join("/")}` : path;
}
