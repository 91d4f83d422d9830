import sounds from "../../style/sounds.json";

/** A sound is a few dying sine waves: short ones knock like wood, long ones ring. */
type Tone = [start: number, hertz: number, seconds: number, gain: number];

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

export function playSound(name: Sound): void {
  // A browser would hold back what is played before the first touch, and then play it all at once.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [start, frequency, seconds, gain] of sounds[name] as Tone[]) {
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
