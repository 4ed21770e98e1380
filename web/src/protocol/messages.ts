// Names for the parts of the generated schema, and the reply that belongs to each request.
import type { Error as ErrorNotice, Notice, Ok, Request, VariantInfo } from "./schema";

export type * from "./schema";
export type { ErrorNotice };

export type RequestType = Request["type"];
export type Fields<T extends RequestType> = Omit<Extract<Request, { type: T }>, "type" | "id">;

export type ServerEvent = Exclude<Notice, Ok>;
export type EventOf<T extends ServerEvent["type"]> = Extract<ServerEvent, { type: T }>;

type Has<K extends keyof Ok> = Required<Pick<Ok, K>>;
/** Where the next part begins, if there is one. */
interface Next<T> {
  next?: T;
}

interface Replies {
  hello: Has<"player" | "token" | "features"> &
    Pick<Ok, "invite" | "registration" | "organiser"> & { variants: string[] };
  variants: { variants: VariantInfo[] };
  create: Has<"game">;
  play_computer: Has<"game">;
  challenge: Has<"game">;
  seek: Pick<Ok, "bot">;
  replay: Has<"positions"> & Next<number>;
  pgn: Has<"pgn">;
  register: Has<"player" | "token">;
  login: Has<"player" | "token">;
  keys: Has<"keys">;
  create_api_token: Has<"token" | "api_token">;
  api_tokens: Has<"api_tokens">;
  check_api_tokens: Has<"grants">;
  profile: Has<"profile">;
  leaderboard: Has<"leaders">;
  summary: Has<"summary" | "score">;
  history: Has<"history">;
  export: Has<"pgn"> & Next<number>;
  watch_player: Has<"game">;
  tournaments: Has<"tournaments" | "more">;
  create_tournament: Has<"tournament">;
  export_tournament: Has<"text"> & Next<number>;
  members: Has<"members"> & Next<string>;
  invite_members: Has<"invitations"> & Next<string>;
  accept_invitation: Has<"player" | "token">;
  enter_room: Has<"lines">;
  blocked: Has<"players">;
  reports: Has<"reports" | "open">;
  acts: Has<"acts"> & Next<number>;
  game_report: Pick<Ok, "report" | "percent">;
  analyse: Replies["game_report"];
  retry: Has<"legal"> & Pick<Ok, "tried">;
  opening_results: Has<"results">;
  puzzle: Has<"rating"> & Pick<Ok, "puzzle" | "right" | "hint">;
  puzzle_move: Replies["puzzle"];
  puzzle_help: Replies["puzzle"];
  puzzles: Has<"rating" | "due" | "later" | "available" | "themes">;
}

export type Reply<T extends RequestType> = T extends keyof Replies ? Replies[T] : unknown;

export type Registration = NonNullable<Ok["registration"]>;
export type ReplayPosition = NonNullable<Ok["positions"]>[number];
