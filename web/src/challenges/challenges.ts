import { signal } from "@preact/signals";
import type { Session } from "../core/session";
import type { Sounds } from "../core/sounds";
import type { Challenged } from "../protocol/messages";

/** The challenges that wait for our answer. The server allows 20, and sends them all again after each hello. */
export class Challenges {
  readonly open = signal<Challenged[]>([]);

  constructor(session: Session, sounds: Sounds) {
    session.on("welcomed", () => (this.open.value = []));
    session.on("challenged", (challenge) => {
      const others = this.open.peek().filter(({ game }) => game !== challenge.game);
      this.open.value = challenge.open ? [...others, challenge] : others;
      if (challenge.open && session.online.peek()) sounds.play("notice");
    });
  }
}
