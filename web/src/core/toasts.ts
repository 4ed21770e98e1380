import { signal } from "@preact/signals";
import { messageOf } from "./connection";

interface Toast {
  text: string;
  isError?: boolean;
  /** Where to go to deal with it. */
  link?: string;
  /** Must not be missed: it stays until dismissed, and shows at its `link` too. */
  isLasting?: boolean;
}

const MAX_TOASTS = 3;
const SHOWN_MS = 6000;

/** Short messages that show on any screen, and mostly go away by themselves. */
export class Toasts {
  readonly all = signal<Toast[]>([]);

  show(toast: Toast) {
    const others = this.all.peek().filter((other) => other.text !== toast.text);
    const spare = others.length < MAX_TOASTS ? undefined : (others.find((other) => !other.isLasting) ?? others[0]);
    this.all.value = [...others.filter((other) => other !== spare), toast];
    if (!toast.isLasting) setTimeout(() => this.dismiss(toast), SHOWN_MS);
  }

  dismiss(toast: Toast) {
    this.all.value = this.all.peek().filter((other) => other !== toast);
  }

  dismissThoseLeadingTo(link: string) {
    this.all.value = this.all.peek().filter((toast) => toast.link !== link);
  }

  /** Made to be handed to a promise's `catch`. */
  readonly report = (error: unknown) => this.show({ text: messageOf(error), isError: true });
}
