const FIRST_SYLLABLE = 0xac00;
const SYLLABLES = 11172;
/** Unicode lists each syllable with no final consonant, and then with each of the 27. */
const ENDINGS = 28;

/** The particle that suits a word's last sound. In a catalogue: `{ PARTICLE($side, "이", "가") }`. */
export function particle(word: string, afterConsonant: string, afterVowel: string): string {
  const syllable = word.charCodeAt(word.length - 1) - FIRST_SYLLABLE;
  const endsInConsonant = syllable >= 0 && syllable < SYLLABLES && syllable % ENDINGS !== 0;
  return endsInConsonant ? afterConsonant : afterVowel;
}
