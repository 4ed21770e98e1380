// Names for the parts of the generated schema, and the reply that belongs to each request.
import type { Error as ErrorNotice, Notice, Ok, Request } from "./schema";

export type * from "./schema";
export type { ErrorNotice };

export type RequestType = Request["type"];
export type Fields<T extends RequestType> = Omit<Extract<Request, { type: T }>, "type" | "id">;

export type ServerEvent = Exclude<Notice, Ok>;
export type EventOf<T extends ServerEvent["type"]> = Extract<ServerEvent, { type: T }>;

type Has<K extends keyof Ok> = Required<Pick<Ok, K>>;

interface Replies {
  hello: Has<"player" | "token" | "features"> & Pick<Ok, "invite" | "registration">;
  create: Has<"game">;
  play_computer: Has<"game">;
  challenge: Has<"game">;
  seek: Pick<Ok, "bot">;
  replay: Has<"positions"> & Pick<Ok, "next">;
  pgn: Has<"pgn">;
  register: Has<"player" | "token">;
  login: Has<"player" | "token">;
  keys: Has<"keys">;
  profile: Has<"profile">;
  leaderboard: Has<"leaders">;
  summary: Has<"summary" | "score">;
  history: Has<"history">;
  export: Has<"pgn"> & Pick<Ok, "next">;
}

export type Reply<T extends RequestType> = T extends keyof Replies ? Replies[T] : unknown;

export type Registration = NonNullable<Ok["registration"]>;
export type ReplayPosition = NonNullable<Ok["positions"]>[number];
