import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../core/app";
import type { Player } from "../protocol/messages";
import { LineEntry } from "./line-entry";
import { BotTag } from "./player-name";

const MAX_LINES = 200;

export interface LoggedLine {
  serial: number;
  from: Player;
  text: string;
}

/** The log with one line more, and without the oldest once it is full. */
export function withLine(lines: LoggedLine[], { from, text }: Omit<LoggedLine, "serial">) {
  return [...lines, { from, text, serial: (lines.at(-1)?.serial ?? 0) + 1 }].slice(-MAX_LINES);
}

interface Props {
  lines: LoggedLine[];
  /** Gets the element that holds the lines. */
  log: RefObject<HTMLDivElement | null>;
  onSay: (text: string) => Promise<boolean>;
  /** If given, the names of others can be pressed. */
  onPick?: (player: Player) => void;
}

/** What was said, scrolled to the latest, and a line to say more. */
export function ChatLog({ lines, log, onSay, onPick }: Props) {
  const ownId = useApp().session.player.value?.id;
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  return (
    <>
      <div ref={log} role="log" aria-label="Messages" tabIndex={0}>
        {lines.map(({ serial, from, text }) => {
          const name = <bdi class={from.id === ownId ? "own" : "other"}>{from.name}</bdi>;
          return (
            <p key={serial}>
              {onPick && from.id !== ownId ? <button onClick={() => onPick(from)}>{name}</button> : name}
              <BotTag of={from} /> <bdi>{text}</bdi>
            </p>
          );
        })}
      </div>
      <LineEntry label="Chat message" hint="Say something kind" action="Send" maxLength={140} onEnter={onSay} />
    </>
  );
}
