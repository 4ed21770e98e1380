import type { ComponentChildren } from "preact";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Figure } from "./figure";

/** A whole screen that only has something to say. */
export function Message({
  title,
  action,
  children,
}: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  useTitle(title);
  return (
    <div class="page narrow">
      <section class="card padded centred">
        <span class="medal">
          <Figure color="black" letter="n" />
        </span>
        <h1>{title}</h1>
        <p class="muted">{children}</p>
        {action ?? (
          <a class="button primary" href={href("home")}>
            Find a game
          </a>
        )}
      </section>
    </div>
  );
}

/** Stands in for something that has not come, or says why it will not. */
export function Loading({ error }: { error?: string }) {
  if (!error) return <div class="spinner" role="progressbar" aria-label="Loading" />;
  return (
    <p class="empty" role="alert">
      {error}
    </p>
  );
}

/** Stands in for a list with nothing in it. */
export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="medal">
        <Figure color="white" letter="p" />
      </span>
      <p>{children}</p>
    </div>
  );
}
