import type { Move } from "hansu";
import { settings } from "./settings/settings.ts";

/** Pitch in hertz, start and length in seconds, and loudness. */
type Tone = readonly [pitch: number, start: number, length: number, volume: number];

/** Wood on wood: a few partials that are not in tune and die at once. */
function knock(pitch: number, start: number): Tone[] {
  return [
    [pitch, start, 0.09, 0.35],
    [pitch * 2.76, start, 0.05, 0.2],
    [pitch * 5.4, start, 0.025, 0.12],
  ];
}

function chime(start: number, ...pitches: number[]): Tone[] {
  return pitches.map((pitch, index) => [pitch, start + index * 0.13, 0.6, 0.14]);
}

const SOUNDS = {
  move: knock(330, 0),
  capture: [...knock(440, 0), ...knock(280, 0.07)],
  check: [...knock(330, 0), ...chime(0.05, 784, 988)],
  win: chime(0.15, 523, 659, 784, 1047),
  end: chime(0.15, 523, 392),
  refuse: [[160, 0, 0.14, 0.2]],
  tick: [[1320, 0, 0.06, 0.1]],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Opening the audio device is slow, and allowed only after a touch or a key: do it on the first. */
export function prepareSounds(): void {
  const open = () => {
    if (settings.value.sound && "AudioContext" in window) audio ??= new AudioContext();
    if (audio?.state === "suspended") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, open, { capture: true });
}

export function playSound(sound: Sound): void {
  if (!audio || !settings.value.sound) return;
  for (const [pitch, start, length, volume] of SOUNDS[sound] as Tone[]) {
    const at = audio.currentTime + start;
    const oscillator = new OscillatorNode(audio, { frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(volume, at + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(at);
    oscillator.stop(at + length);
  }
}

export function playMoveSound(move: Move): void {
  if (move.kind !== "pass") playSound(move.captures.length > 0 ? "capture" : "move");
}
