import type { Narrator } from "../../page/ui/walkthrough.js";

/** Faster than this, a voice cannot be followed, and the captions run on in silence. */
const FASTEST_SPEED = 2;

/** Any other voice would send the text to a server. */
export function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fit = voices.filter(({ localService, lang }) => localService && /^en(?![a-z])/i.test(lang));
  return fit.find((voice) => voice.default) ?? fit[0];
}

export function spokenForm(text: string): string {
  return text.replace(/\br(\d+)c(\d+)\b/gi, "row $1 column $2").replace(/(\d)[x×](\d)/g, "$1 by $2");
}

/** Speaks Watch's captions while `isWanted` says so. */
export function narratorFor(isWanted: () => boolean): Narrator {
  return {
    say(text, speed) {
      const voice = isWanted() && speed <= FASTEST_SPEED ? offlineVoice() : undefined;
      if (!voice) return undefined;
      const utterance = new SpeechSynthesisUtterance(spokenForm(text));
      Object.assign(utterance, { voice, lang: voice.lang, rate: speed });
      return new Promise((resolve) => {
        utterance.onend = utterance.onerror = () => resolve();
        speechSynthesis.speak(utterance);
      });
    },
    hush: () => globalThis.speechSynthesis?.cancel(),
  };
}
