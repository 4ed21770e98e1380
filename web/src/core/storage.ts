import { signal } from "@preact/signals";

/** JSON values under names. Where a browser forbids storage, or it is full, they last only as long as the page. */
export class Store {
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  get(name: string): unknown {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(window[this.area].getItem(`chess.${name}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the name. */
  set(name: string, value: unknown) {
    try {
      if (value === undefined) window[this.area].removeItem(`chess.${name}`);
      else window[this.area].setItem(`chess.${name}`, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
  }

  /** A signal that is saved whenever it is set, and follows other tabs. */
  remembered<T>(name: string, initial: T) {
    const read = () => {
      const stored = this.get(name);
      return typeof stored === typeof initial ? (stored as T) : initial;
    };
    const value = signal(read());
    value.subscribe((now) => {
      if (JSON.stringify(now) !== JSON.stringify(read())) this.set(name, now);
    });
    addEventListener("storage", (event) => {
      if (event.key === `chess.${name}`) value.value = read();
    });
    return value;
  }
}
