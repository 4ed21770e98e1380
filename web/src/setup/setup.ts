import { href } from "../core/routes";

/** The options for a new game. */
export interface Setup {
  /** As `paceOf` writes it, or days a move as in "3d". */
  pace: string;
  variant: string;
  rated: boolean;
  color: "random" | "white" | "black";
  level: number;
}

export const DEFAULT_SETUP: Setup = { pace: "10+5", variant: "standard", rated: false, color: "random", level: 3 };

export const PACES = ["1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10"];

export function seekLink({ pace, variant, rated }: Pick<Setup, "pace" | "variant" | "rated">) {
  return href("seek", pace, variant, ...(rated ? ["rated"] : []));
}
