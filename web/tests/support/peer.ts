import { connect } from "node:net";
import { createInterface } from "node:readline";
import type { Fields, Notice, Reply, RequestType, State } from "../../src/protocol/messages";
import { until } from "./until";

/** Another player, who speaks JSON lines. */
export class Peer {
  readonly heard: Notice[] = [];
  token = "";
  private readonly socket;
  private lastId = 0;

  constructor(port: number) {
    this.socket = connect({ port, host: "127.0.0.1", noDelay: true });
    const lines = createInterface(this.socket);
    lines.on("line", (line) => this.heard.push(JSON.parse(line) as Notice));
    lines.on("error", () => this.leave()); // Some tests kill the server.
  }

  async ask<T extends RequestType>(type: T, fields: Fields<T>) {
    const id = ++this.lastId;
    this.socket.write(`${JSON.stringify({ type, id, ...fields })}\n`);
    const reply = await until(`the reply to ${type}`, () => this.heard.find((each) => "id" in each && each.id === id));
    if (reply.type === "error") throw new Error(`${type}: ${reply.message}`);
    return reply as Reply<T>;
  }

  /** Waits until the game's latest state is as wanted. */
  state(game: string, isWanted: (state: State) => boolean = () => true) {
    const latest = () => this.heard.findLast((each): each is State => each.type === "state" && each.game === game);
    return until(
      () => `another state than ${JSON.stringify(latest())}`,
      () => {
        const state = latest();
        return state && isWanted(state) ? state : undefined;
      },
    );
  }

  hasHeardOf(game: string) {
    return this.heard.some((each) => each.type === "state" && each.game === game);
  }

  /** Waits until it has a game in that round of a tournament, and returns the first state. */
  gameOfRound(round: number) {
    const isWanted = (each: Notice): each is State => each.type === "state" && each.tournament?.round === round;
    return until(`a game of round ${round}`, () => this.heard.find(isWanted));
  }

  /** Waits for its turn, and moves. */
  async move(game: string, ply: number, move: string) {
    await this.state(game, (state) => state.status === "active" && state.ply === ply);
    await this.ask("move", { game, move });
  }

  leave() {
    this.socket.destroy();
  }
}
