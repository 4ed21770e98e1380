import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  tone?: string;
  headline: ComponentChildren;
  /** A second line, whose room is kept so that the buttons below stay where they are. */
  children?: ComponentChildren;
}

/** What is said about the position on the board. A screen reader hears each change. */
export function Feedback({ label, tone, headline, children }: Props) {
  return (
    <p class="feedback" role="status" aria-label={label}>
      <strong class={tone}>{headline}</strong> <small>{children}</small>
    </p>
  );
}
