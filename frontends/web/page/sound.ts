// Each sound is a few decaying sine waves: short ones knock like wood, long ones ring.

type Tone = [start: number, hertz: number, seconds: number, gain: number];

const knock = (start: number, hertz: number, gain: number): Tone[] => [
  [start, hertz, 0.09, gain],
  [start, hertz * 2.76, 0.04, gain / 2],
  [start, hertz * 5.4, 0.02, gain / 4],
];

const chime = (gap: number, ...pitches: number[]): Tone[] =>
  pitches.flatMap((hertz, i): Tone[] => [
    [0.1 + i * gap, hertz, i === pitches.length - 1 ? 1.4 : 0.6, 0.09],
    [0.1 + i * gap, hertz * 2, 0.3, 0.025],
  ]);

const sounds = {
  move: knock(0, 310, 0.2),
  capture: [...knock(0, 420, 0.2), ...knock(0.055, 260, 0.16)],
  crown: chime(0.08, 784, 1175),
  refusal: [[0, 150, 0.16, 0.14]],
  offer: chime(0.12, 659, 659),
  win: chime(0.11, 392, 523, 659, 784, 659, 784, 1047),
  draw: chime(0.2, 440, 587),
  loss: chime(0.22, 440, 392, 330),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

export function playSound(name: Sound): void {
  // A browser would hold back what is played before the first touch, and then play it all at once.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [start, frequency, seconds, gain] of sounds[name]) {
    const at = audio.currentTime + start;
    const wave = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(gain, at + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    wave.connect(envelope).connect(audio.destination);
    wave.start(at);
    wave.stop(at + seconds);
  }
}
