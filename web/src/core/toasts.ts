import { signal } from "@preact/signals";
import { messageOf } from "./connection";

interface Toast {
  text: string;
  isError?: boolean;
  /** Where to go to deal with it. */
  link?: string;
}

const MAX_TOASTS = 3;
const SHOWN_MS = 6000;

/** Short messages that show on any screen, and go away by themselves. */
export class Toasts {
  readonly all = signal<Toast[]>([]);

  show(toast: Toast) {
    this.all.value = [...this.all.peek().filter((other) => other.text !== toast.text), toast].slice(-MAX_TOASTS);
    setTimeout(() => this.dismiss(toast), SHOWN_MS);
  }

  dismiss(toast: Toast) {
    this.all.value = this.all.peek().filter((other) => other !== toast);
  }

  /** Made to be handed to a promise's `catch`. */
  readonly report = (error: unknown) => this.show({ text: messageOf(error), isError: true });
}
