import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { isRefusal } from "../core/connection";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import type { Session } from "../core/session";
import { named, timingOf } from "../core/words";
import { VariantChoice } from "../variants/variant-choice";
import { Check, Choice, Field, type FieldReader, Form } from "../widgets/form";
import { Message } from "../widgets/message";
import { PaceChoice, paceIn } from "./pace-choice";
import { DEFAULT_SETUP, type Setup, seekLink } from "./setup";

const PURPOSES = {
  friend: { title: "Play a friend", action: "Create the game" },
  computer: { title: "Play the computer", action: "Start the game" },
  challenge: { title: "Challenge a player", action: "Send the challenge" },
  seek: { title: "Find an opponent", action: "Look for a game" },
};
type Purpose = keyof typeof PURPOSES;

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => [level, String(level)] as const);

async function isAccount(session: Session, name: string) {
  try {
    return !!(await session.request("profile", { name })).profile.player.account;
  } catch (error) {
    if (isRefusal(error, "no_such_player")) return false;
    throw error;
  }
}

/** `/#new/PURPOSE`, and for a challenge `/#new/challenge/NAME`. */
export function SetupScreen({ args: [purpose = "", name] }: ScreenProps) {
  const { session } = useApp();
  if (purpose === "computer" && session.online.value && !session.offers("computer")) {
    return <Message title="No computer here">This server has no engine to play against.</Message>;
  }
  const known = Object.hasOwn(PURPOSES, purpose) ? (purpose as Purpose) : "friend";
  return <SetupForm key={known} purpose={known} name={name} />;
}

function SetupForm({ purpose, name }: { purpose: Purpose; name?: string }) {
  const app = useApp();
  const { session, router, variants } = app;
  const setup = { ...DEFAULT_SETUP, ...app.setup.value };
  const change = (part: Partial<Setup>) => (app.setup.value = { ...setup, ...part });
  const variant = variants.orStandard(setup.variant);
  const hasAccount = !!session.player.value?.account;
  const canRate = purpose !== "computer" && hasAccount;
  const rated = canRate && setup.rated;
  const [wantsListing, setListed] = useState<boolean>();
  const isListed = wantsListing ?? (purpose === "challenge" ? hasAccount : rated);
  useTitle(PURPOSES[purpose].title);

  const submit = async (field: FieldReader) => {
    const pace = paceIn(field);
    change({ pace });
    if (purpose === "seek") {
      router.replace(seekLink({ pace, variant, rated }));
      return;
    }
    const common = { ...timingOf(pace), variant, color: setup.color };
    const fen = field("fen").trim() || undefined;
    const ask = {
      friend: () => session.request("create", { ...common, fen, rated, private: !isListed }),
      computer: () => session.request("play_computer", { ...common, fen, level: setup.level }),
      challenge: async () => {
        const opponent = field("name").trim();
        // A guest has not agreed to be watched.
        const isPrivate = !isListed || !(await isAccount(session, opponent));
        return session.request("challenge", { ...common, rated, name: opponent, private: isPrivate });
      },
    };
    router.replace(href("game", (await ask[purpose]()).game));
  };

  return (
    <div class="page narrow">
      <section class="card padded">
        <h1>{PURPOSES[purpose].title}</h1>
        <Form action={PURPOSES[purpose].action} onSubmit={submit}>
          {purpose === "challenge" && <Field label="Player" name="name" defaultValue={name} required maxLength={40} />}
          {purpose === "computer" && (
            <Choice label="Level" options={LEVELS} value={setup.level} onChange={(level) => change({ level })} />
          )}
          <PaceChoice
            initial={setup.pace}
            offersDays={purpose !== "computer" && session.offers("correspondence")}
            onChoose={(pace) => change({ pace })}
          />
          {purpose !== "seek" && (
            <Choice
              label="Your colour"
              options={named(["white", "random", "black"])}
              value={setup.color}
              onChange={(color) => change({ color })}
            />
          )}
          <VariantChoice value={variant} onChange={(name) => change({ variant: name })} />
          {canRate && <Check label="Rated" checked={rated} onChange={(on) => change({ rated: on })} />}
          {purpose === "friend" && <Check label="List it in the lobby too" checked={isListed} onChange={setListed} />}
          {purpose === "challenge" && hasAccount && (
            <Check label="Keep it private" checked={!isListed} onChange={(on) => setListed(!on)} />
          )}
          {(purpose === "friend" || purpose === "computer") && (
            <details>
              <summary>Start from a position</summary>
              <Field label="FEN" name="fen" maxLength={200} autocomplete="off" />
            </details>
          )}
        </Form>
      </section>
    </div>
  );
}
