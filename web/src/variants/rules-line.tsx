import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { VariantInfo } from "../protocol/messages";
import { Icon, IconButton } from "../widgets/icon";
import { Rules } from "./rules";

/** A line with a variant's title. It opens the rules, and so does the key `?`. */
export function RulesLine({ variant }: { variant: VariantInfo }) {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (event.key === "?" && !isTyping) setOpen(true);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <>
      <button class="rules-line" aria-haspopup="dialog" aria-keyshortcuts="?" onClick={() => setOpen(true)}>
        <bdi>{variant.title}</bdi> Rules
        <Icon name="help" />
      </button>
      {isOpen && <RulesDialog variant={variant} onClose={() => setOpen(false)} />}
    </>
  );
}

function RulesDialog({ variant, onClose }: { variant: VariantInfo; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Only `close` gives the focus back to where it was.
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="rules-dialog"
      aria-label={`Rules of ${variant.title}`}
      onClose={onClose}
      onClick={(event) => {
        if (event.target === dialog.current) close(); // The backdrop.
      }}
    >
      <header>
        <h2>{variant.title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <Rules variant={variant} />
    </dialog>
  );
}
