import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../core/app";
import { Check } from "../widgets/form";
import { LineEntry } from "../widgets/line-entry";
import type { Game } from "./game";

export function Chat({ game }: { game: Game }) {
  const { session, toasts, chatMuted } = useApp();
  const log = useRef<HTMLDivElement>(null);
  const lines = game.chat.value;
  const latest = lines.at(-1);
  const seen = useRef(latest);
  useLayoutEffect(() => {
    const box = log.current;
    if (!box || !latest) return;
    box.scrollTo(0, box.scrollHeight);
    // On a phone the chat is below the edge of the screen.
    const isNews = latest !== seen.current && latest.from.id !== session.player.peek()?.id;
    const top = box.lastElementChild?.getBoundingClientRect().top ?? 0;
    if (isNews && top > innerHeight - 20) toasts.show({ text: `${latest.from.name}: ${latest.text}` });
  }, [latest]);

  const say = (text: string) =>
    session.request("chat", { game: game.code, text }).then(
      () => true,
      (error: unknown) => {
        toasts.report(error);
        return false;
      },
    );
  return (
    <section class="card chat" aria-label="Chat">
      <header>
        <h2>{game.seats.value.length > 0 ? "Chat" : "Spectators’ chat"}</h2>
        <Check label="Mute" checked={chatMuted.value} onChange={(muted) => (chatMuted.value = muted)} />
      </header>
      <div ref={log} role="log" aria-label="Messages" tabIndex={0}>
        {lines.map(({ serial, from, text }) => (
          <p key={serial}>
            <bdi class={from.id === session.player.value?.id ? "own" : "other"}>{from.name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <LineEntry label="Chat message" hint="Say something kind" action="Send" maxLength={140} onEnter={say} />
    </section>
  );
}
