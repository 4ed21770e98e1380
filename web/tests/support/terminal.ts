import { execFileSync } from "node:child_process";
import { program } from "./server";
import { until } from "./until";

/** The real chess-client, full screen, in a tmux server of its own. */
export class Terminal {
  constructor(
    private readonly folder: string,
    options: string[],
  ) {
    this.tmux("new", "-d", "-x", "120", "-y", "40", program("chess-client"), ...options);
  }

  shows(pattern: RegExp) {
    const screen = () => this.tmux("capture-pane", "-p");
    return until(
      () => `${String(pattern)} in\n${screen()}`,
      () => pattern.exec(screen()),
    );
  }

  type(command: string) {
    this.tmux("send-keys", `:${command}`, "Enter");
  }

  async close() {
    const pid = Number(this.tmux("list-panes", "-F", "#{pane_pid}"));
    this.tmux("set", "remain-on-exit", "on");
    process.kill(pid, "SIGKILL");
    await until("the client to end", () => this.tmux("list-panes", "-F", "#{pane_dead}").trim() === "1");
    this.tmux("kill-server");
  }

  private tmux(...words: string[]) {
    const env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8" };
    return execFileSync("tmux", ["-u", "-S", `${this.folder}/tmux`, ...words], { env, encoding: "utf8" });
  }
}
