import "./shell/base.css";
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { Challenges } from "./challenges/challenges";
import { Announcements } from "./club/announcements";
import { type App, AppContext, type Theme } from "./core/app";
import { Router } from "./core/router";
import { href } from "./core/routes";
import { Session } from "./core/session";
import { Sounds } from "./core/sounds";
import { Store } from "./core/storage";
import { Toasts } from "./core/toasts";
import { alertToGames } from "./game/alerts";
import { Games } from "./game/games";
import { DEFAULT_SETUP } from "./setup/setup";
import { Shell } from "./shell/shell";
import { Variants } from "./variants/variants";
import "./shell/print.css";

const store = new Store("localStorage");
const session = new Session(store);
const toasts = new Toasts();
const sounds = new Sounds(store.remembered("sound", true));
const app: App = {
  session,
  toasts,
  sounds,
  router: new Router(),
  games: new Games(session, new Store("sessionStorage"), toasts.report),
  variants: new Variants(session, store, toasts.report),
  challenges: new Challenges(session, sounds),
  announcements: new Announcements(session, toasts, sounds, store.remembered("message-seen", "")),
  setup: store.remembered("setup", DEFAULT_SETUP),
  theme: store.remembered<Theme>("theme", "system"),
  chatMuted: store.remembered("chat-muted", false),
  title: signal(""),
};

alertToGames(app);
session.on("forgotten", () => toasts.show({ text: "The server no longer knows this browser, so you are logged out." }));
session.on("tournament_news", ({ tournament, text }) => {
  toasts.show({ text, link: href("tournament", tournament), isLasting: true });
});
session.on("reported", ({ from, about }) => {
  toasts.show({ text: `${from.name} has reported ${about.name}.`, link: href("club", "reports") });
});
effect(() => {
  if (session.online.value) session.tell("mute", { muted: app.chatMuted.value });
});
session.start();
render(
  <AppContext.Provider value={app}>
    <Shell />
  </AppContext.Provider>,
  document.body,
);
