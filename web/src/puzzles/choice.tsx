import { useApp } from "../core/app";
import { href } from "../core/routes";
import { capitalized } from "../core/words";
import type { Fields, Reply } from "../protocol/messages";
import { Select } from "../widgets/form";

const ANY = "any";
const RATINGS = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400, 2600];

/** Lichess's "mateIn2" is "Mate in 2". */
export const themeText = (theme: string) => capitalized(theme.replace(/[A-Z]|\d+/g, " $&").toLowerCase());

/** The choice is in the address, as in `/#puzzles/fork/1400`, so that it outlasts a reload. */
export function choiceOf([theme = ANY, rating = ANY]: string[]): Fields<"puzzle"> {
  return { theme: theme === ANY ? undefined : theme, rating: /^\d{1,4}$/.test(rating) ? Number(rating) : undefined };
}

export function PuzzleChoice({ choice, summary }: { choice: Fields<"puzzle">; summary?: Reply<"puzzles"> }) {
  const { router } = useApp();
  const theme = choice.theme ?? ANY;
  const rating = String(choice.rating ?? ANY);
  const themes = (summary?.themes ?? [])
    .map((each) => [each.theme, `${themeText(each.theme)} (${each.puzzles})`] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <div class="puzzle-choice">
      <Select
        label="Theme"
        options={[[ANY, "Any"], ...themes]}
        value={theme}
        onChange={(chosen) => router.replace(href("puzzles", chosen, rating))}
      />
      <Select
        label="Rating"
        options={[[ANY, "Near mine"], ...RATINGS.map((each) => [`${each}`, `About ${each}`] as const)]}
        value={rating}
        onChange={(chosen) => router.replace(href("puzzles", theme, chosen))}
      />
    </div>
  );
}
