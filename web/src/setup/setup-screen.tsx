import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { capitalized, clockOf } from "../core/words";
import { Check, Choice, Field, Form } from "../widgets/form";
import { Message } from "../widgets/message";
import { DEFAULT_SETUP, PACES, type Setup, seekLink } from "./setup";

const PURPOSES = {
  friend: { title: "Play a friend", action: "Create the game" },
  computer: { title: "Play the computer", action: "Start the game" },
  challenge: { title: "Challenge a player", action: "Send the challenge" },
  seek: { title: "Find an opponent", action: "Look for a game" },
};
type Purpose = keyof typeof PURPOSES;

const named = <const T extends string>(values: T[]) => values.map((value) => [value, capitalized(value)] as const);
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => [level, String(level)] as const);

/** `/#new/PURPOSE`, and for a challenge `/#new/challenge/NAME`. */
export function SetupScreen({ args: [purpose = "", name] }: ScreenProps) {
  const { session } = useApp();
  if (purpose === "computer" && session.online.value && !session.features.value.includes("computer")) {
    return <Message title="No computer here">This server has no engine to play against.</Message>;
  }
  const known = Object.hasOwn(PURPOSES, purpose) ? (purpose as Purpose) : "friend";
  return <SetupForm key={known} purpose={known} name={name} />;
}

function SetupForm({ purpose, name }: { purpose: Purpose; name?: string }) {
  const app = useApp();
  const { session, router } = app;
  const setup = { ...DEFAULT_SETUP, ...app.setup.value };
  const change = (part: Partial<Setup>) => (app.setup.value = { ...setup, ...part });
  const [isCustom, setCustom] = useState(![...PACES, "untimed"].includes(setup.pace));
  const [isListed, setListed] = useState(false);
  const canRate = purpose !== "computer" && !!session.player.value?.account;
  useTitle(PURPOSES[purpose].title);

  const submit = async (field: (name: string) => string) => {
    const pace = isCustom ? `${Number(field("minutes"))}+${Number(field("increment"))}` : setup.pace;
    change({ pace });
    const rated = canRate && setup.rated;
    if (purpose === "seek") {
      router.replace(seekLink({ pace, variant: setup.variant, rated }));
      return;
    }
    const common = { clock: clockOf(pace), variant: setup.variant, color: setup.color };
    const fen = field("fen").trim() || undefined;
    const ask = {
      friend: () => session.request("create", { ...common, fen, rated, private: !isListed }),
      computer: () => session.request("play_computer", { ...common, fen, level: setup.level }),
      challenge: () => session.request("challenge", { ...common, rated, name: field("name").trim() }),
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
          <Choice
            label="Minutes + seconds a move"
            options={named([...PACES, "untimed", "custom"])}
            value={isCustom ? "custom" : setup.pace}
            onChange={(pace) => {
              setCustom(pace === "custom");
              if (pace !== "custom") change({ pace });
            }}
          />
          {isCustom && <CustomPace pace={setup.pace} />}
          {purpose !== "seek" && (
            <Choice
              label="Your colour"
              options={named(["white", "random", "black"])}
              value={setup.color}
              onChange={(color) => change({ color })}
            />
          )}
          <Choice
            label="Variant"
            options={named(["standard", "chess960"])}
            value={setup.variant}
            onChange={(variant) => change({ variant })}
          />
          {canRate && <Check label="Rated" checked={setup.rated} onChange={(rated) => change({ rated })} />}
          {purpose === "friend" && <Check label="List it in the lobby too" checked={isListed} onChange={setListed} />}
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

function CustomPace({ pace }: { pace: string }) {
  const [minutes, increment] = (clockOf(pace) ? pace : DEFAULT_SETUP.pace).split("+");
  return (
    <div class="row">
      <Field
        label="Minutes"
        name="minutes"
        type="number"
        min={0.25}
        max={180}
        step={0.25}
        required
        defaultValue={minutes}
      />
      <Field
        label="Seconds a move"
        name="increment"
        type="number"
        min={0}
        max={180}
        required
        defaultValue={increment}
      />
    </div>
  );
}
