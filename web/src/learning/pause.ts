/** Long enough to see one move before the board shows the next, or takes a wrong one back. */
const PAUSE_MS = 600;

/** At most one thing that is to happen in a moment. */
export class Pause {
  private timer?: ReturnType<typeof setTimeout>;

  before(action: () => void) {
    this.cancel();
    this.timer = setTimeout(action, PAUSE_MS);
  }

  cancel() {
    clearTimeout(this.timer);
  }
}
