import { type Signal, signal } from "@preact/signals";
import { href } from "../core/routes";
import type { Session } from "../core/session";
import type { Sounds } from "../core/sounds";
import type { Toasts } from "../core/toasts";

/** What the organisers tell everyone. */
export class Announcements {
  /** Empty if there is none. */
  readonly ofTheDay = signal("");
  /** The last other one since the page was opened. */
  readonly latest = signal("");

  /** The message of the day follows each hello, so `seen` keeps it from being a toast each time. */
  constructor(session: Session, toasts: Toasts, sounds: Sounds, seen: Signal<string>) {
    let heard = "";
    session.on("welcomed", () => (heard = ""));
    session.on("synced", () => (this.ofTheDay.value = heard));
    session.on("announcement", ({ text, of_the_day }) => {
      if (of_the_day) {
        if (text && text !== seen.peek()) toasts.show({ text, link: href("home") });
        this.ofTheDay.value = seen.value = heard = text;
      } else {
        this.latest.value = text;
        toasts.show({ text, isLasting: true });
        sounds.play("notice");
      }
    });
  }
}
