import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A `<details>` whose contents exist only while it is open, so that a long list of them asks the server nothing. */
export function Disclosure({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="form">{children}</div>}
    </details>
  );
}
