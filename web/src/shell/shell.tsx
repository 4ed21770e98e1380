import "./shell.css";
import "../widgets/widgets.css";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EntryScreen } from "../accounts/entry";
import { HttpsLink } from "../accounts/https-advice";
import { ChallengePrompt } from "../challenges/challenge-prompt";
import { useApp } from "../core/app";
import type { Refusal } from "../core/connection";
import { href } from "../core/routes";
import { screenNamed } from "../screens";
import { IconButton } from "../widgets/icon";
import { Message } from "../widgets/message";
import { Header } from "./header";
import { useTheme } from "./theme";

/** What surrounds every screen. */
export function Shell() {
  const { router, games, title } = useApp();
  const { screen, args } = router.route.value;
  // Each game and tournament is a screen of its own. Otherwise state and focus stay while only arguments change.
  const key = screen === "game" || screen === "tournament" ? `${screen}/${args[0] ?? ""}` : screen;
  const main = useRef<HTMLElement>(null);
  const shownKey = useRef(key);
  useTheme();
  useLayoutEffect(() => {
    if (shownKey.current === key) return;
    shownKey.current = key;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [key]);
  // Not useSignalEffect, which waits for a frame: the title matters most in a tab that is not being drawn.
  useLayoutEffect(
    () =>
      effect(() => {
        const turn = games.unfinished.value.some((game) => game.isOurTurn.value) && "● Your turn";
        document.title = [turn, title.value, "Terminal Chess"].filter(Boolean).join(" · ");
      }),
    [],
  );
  if (screenNamed(screen)?.isBare) {
    return (
      <main>
        <Screen key={key} />
        <div class="toasts">
          <Reconnecting />
        </div>
      </main>
    );
  }
  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Screen key={key} />
      </main>
      <Notices />
      <footer>
        Pieces by Cburnett, CC BY-SA 3.0 ·{" "}
        <a href="/licences.txt" target="_blank">
          Licences
        </a>
      </footer>
    </>
  );
}

function Screen() {
  const { router, session } = useApp();
  const { screen, args } = router.route.value;
  const trouble = session.trouble.value;
  const wanted = screenNamed(screen);
  switch (trouble?.code) {
    case "login_required":
      if (wanted?.isOpenToAll) break;
      return <EntryScreen />;
    case "tls_required":
      return (
        <Message title="This server needs HTTPS" action={<HttpsLink />}>
          It takes no unencrypted connections. If it made its own certificate, your browser will warn you once.
        </Message>
      );
    case "banned":
    case "insecure":
    case "unsupported_protocol":
      return (
        <Message title="The server turned you away" action={<></>}>
          {trouble.message}
        </Message>
      );
  }
  if (!wanted || (wanted.needs && session.online.value && !session.offers(wanted.needs))) {
    return <Message title="No such page">There is nothing at this address.</Message>;
  }
  return <wanted.view args={args} />;
}

function Notices() {
  const { router, toasts } = useApp();
  const here = href(router.route.value.screen, ...router.route.value.args);
  return (
    <aside class="toasts" aria-label="Notices" aria-live="polite">
      <Reconnecting />
      <ChallengePrompt />
      {toasts.all.value
        .filter(({ link, isLasting }) => isLasting || link !== here)
        .map((toast) => (
          <div key={toast.text} class={toast.isError ? "toast error" : "toast"}>
            <p>{toast.text}</p>
            {toast.link && toast.link !== here && (
              <a class="button" href={toast.link} onClick={() => toasts.dismiss(toast)}>
                Open
              </a>
            )}
            <IconButton icon="close" label="Dismiss" onClick={() => toasts.dismiss(toast)} />
          </div>
        ))}
    </aside>
  );
}

/** After these, no new connection is tried. */
const FINAL: Refusal["code"][] = ["login_required", "tls_required", "banned", "insecure", "unsupported_protocol"];

function Reconnecting() {
  const trouble = useApp().session.trouble.value;
  if (!trouble || FINAL.includes(trouble.code)) return null;
  return (
    <div class="toast warning">
      <span class="spinner" />
      <p>
        Reconnecting…
        {trouble.code !== "disconnected" && <small>{trouble.message}</small>}
      </p>
    </div>
  );
}
