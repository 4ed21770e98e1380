import { useRef, useState } from "preact/hooks";
import { Icon } from "./icon";

/** Text that cannot be changed, and a button that copies it. */
export function CopyField({ text, label }: { text: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no navigator.clipboard.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="row wrap copy-field">
      <input ref={field} readOnly value={text} aria-label={label} onFocus={() => field.current?.select()} />
      <button class="button primary" aria-live="polite" onClick={copy}>
        <Icon name={isCopied ? "tick" : "copy"} />
        {isCopied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
