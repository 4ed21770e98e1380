import { effect, untracked } from "@preact/signals";
import { isRefusal } from "../core/connection";
import type { Session } from "../core/session";
import type { Store } from "../core/storage";
import { type Kind, capitalized, describeKind } from "../core/words";
import type { VariantInfo } from "../protocol/messages";

/** The server's variants, as it describes them. They are remembered, so that titles and forms are right at once. */
export class Variants {
  readonly all;

  constructor(
    private readonly session: Session,
    store: Store,
    report: (error: unknown) => void,
  ) {
    this.all = store.remembered<VariantInfo[]>("variants", []);
    effect(() => {
      if (!session.online.value) return;
      untracked(() => this.fetch()).catch((error: unknown) => {
        if (!isRefusal(error, "disconnected")) report(error);
      });
    });
  }

  find(name: string) {
    return this.all.value.find((variant) => variant.name === name);
  }

  /** Of a variant or a rating's category. One that the server does not describe goes by its name. */
  titleOf(name: string) {
    return this.find(name)?.title ?? capitalized(name.replaceAll("_", " "));
  }

  /** A variant that was chosen on an earlier visit may have left the server since. */
  orStandard(name: string) {
    return this.find(name) ? name : "standard";
  }

  describe(kind: Kind) {
    return describeKind({ ...kind, title: kind.title ?? this.titleOf(kind.variant ?? "standard") });
  }

  private async fetch() {
    const { variants } = await this.session.request("variants", {});
    this.all.value = variants;
    this.session.askForVariantsBeyond(variants.map(({ name }) => name));
  }
}
