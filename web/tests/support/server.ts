import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAMS = process.env.CHESS_BIN ?? fileURLToPath(new URL("../../../build/bin", import.meta.url));

export const program = (name: string) => path.resolve(PROGRAMS, name);

/** The real chess-server, on loopback, with no engine unless an option asks. Started again, it has the same port and data. */
export class Server {
  port = 0;
  private process?: ChildProcess;

  constructor(
    private readonly folder: string,
    private readonly options: string[] = [],
  ) {}

  get address() {
    return `127.0.0.1:${this.port}`;
  }

  async start() {
    const options = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--data-dir", this.folder, ...this.options];
    const env = { PATH: process.env.PATH, HOME: this.folder, CHESS_ENGINES: "0" };
    const child = spawn(program("chess-server"), options, { env, stdio: ["ignore", "ignore", "pipe"] });
    this.process = child;
    this.port = await new Promise<number>((resolve, reject) => {
      let log = "";
      child.on("error", reject);
      child.on("close", () => reject(new Error(`The server ended: ${log}`)));
      child.stderr.on("data", (text: Buffer) => {
        const port = /listening on \S+:(\d+)\D/.exec((log += text.toString()))?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  /** Gives it no chance to say goodbye. */
  async kill() {
    const running = this.process;
    this.process = undefined;
    if (running?.kill("SIGKILL")) await once(running, "exit");
  }

  /** Runs one of the operator's commands, and returns what it printed. */
  command(...words: string[]) {
    return execFileSync(program("chess-server"), [...words, "--data-dir", this.folder], {
      encoding: "utf8",
      stdio: "pipe",
    });
  }
}
