import type { Signal } from "@preact/signals";

/** Pitch in hertz, then start and length in seconds. A low, short note sounds like wood on wood. */
type Note = [pitch: number, start: number, length: number];

// prettier-ignore
const TUNES = {
  move: [[210, 0, 0.07], [620, 0, 0.03]],
  capture: [[330, 0, 0.05], [170, 0.045, 0.09], [900, 0, 0.02]],
  check: [[210, 0, 0.07], [880, 0.02, 0.2]],
  notice: [[660, 0, 0.18], [880, 0.11, 0.3]],
  lowTime: [[990, 0, 0.1], [990, 0.16, 0.1]],
  end: [[659, 0, 0.25], [523, 0.14, 0.25], [392, 0.28, 0.5]],
} satisfies Record<string, Note[]>;

/** Synthesised sounds, so there is nothing to download. */
export class Sounds {
  private audio?: AudioContext;

  constructor(readonly enabled: Signal<boolean>) {
    // Browsers let a page make sound only from a gesture on, and phones suspend it again when they lock.
    const unlock = () => {
      if (enabled.peek()) void (this.audio ??= new AudioContext()).resume();
    };
    addEventListener("click", unlock);
    addEventListener("pointerup", unlock);
  }

  play(tune: keyof typeof TUNES) {
    const audio = this.audio;
    if (audio?.state !== "running" || !this.enabled.peek()) return;
    for (const [frequency, delay, length] of TUNES[tune]) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0.001, start);
      volume.gain.exponentialRampToValueAtTime(0.3, start + 0.004);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}
