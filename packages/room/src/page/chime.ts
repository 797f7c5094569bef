const notes = [659.25, 783.99, 1046.5];

let audio: AudioContext | undefined;

/** A browser plays sound only after a key or a click. Safari wants the context made by one, so it is kept. */
export const whenChimeIsReady = new Promise<void>((resolve) => {
  for (const gesture of ['keydown', 'click'])
    addEventListener(
      gesture,
      () => void (audio ??= new AudioContext()).resume().then(resolve),
      true,
    );
});

/** Three rising bells, on a page where someone has clicked or typed. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * 0.3;
    const [bell, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 2);
    bell.connect(volume).connect(audio.destination);
    bell.start(start);
    bell.stop(start + 2);
  }
}
