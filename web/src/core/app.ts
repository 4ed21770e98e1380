import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Challenges } from "../challenges/challenges";
import type { Announcements } from "../club/announcements";
import type { Games } from "../game/games";
import type { Setup } from "../setup/setup";
import type { Variants } from "../variants/variants";
import type { Router } from "./router";
import type { Session } from "./session";
import type { Sounds } from "./sounds";
import type { Toasts } from "./toasts";

export type Theme = "system" | "light" | "dark";

/** What outlives a screen. main.tsx puts it together. */
export interface App {
  session: Session;
  router: Router;
  toasts: Toasts;
  sounds: Sounds;
  games: Games;
  variants: Variants;
  challenges: Challenges;
  announcements: Announcements;
  /** The options last chosen for a new game. */
  setup: Signal<Setup>;
  theme: Signal<Theme>;
  chatMuted: Signal<boolean>;
  /** What the screen would have the tab say. */
  title: Signal<string>;
}

export interface ScreenProps {
  args: string[];
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp() {
  const app = useContext(AppContext);
  if (!app) throw new Error("There is no AppContext above this component.");
  return app;
}
