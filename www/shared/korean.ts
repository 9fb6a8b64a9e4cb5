/** Korean particles, whose form depends on the sound before them. */

/** 가 to 힣. Bundlers leave a pattern unescaped, and a page that is not in UTF-8 would misread it. */
const SYLLABLE = /[\uAC00-\uD7A3]/;

/** The number of the final consonant ㄹ. */
const RIEUL = 8;

/** The number of a syllable's final consonant, or 0. A digit is read as a Sino-Korean number. */
function finalConsonant(letter: string): number {
  const spoken = /\d/.test(letter) ? "영일이삼사오육칠팔구".charAt(Number(letter)) : letter;
  return SYLLABLE.test(spoken) ? (spoken.charCodeAt(0) - "가".charCodeAt(0)) % 28 : 0;
}

/** A word, followed by the form of a particle that its last sound takes. */
export function withParticle(word: string, afterConsonant: string, afterVowel: string): string {
  const consonant = finalConsonant(word.slice(-1));
  // Unlike every other particle, 으로 takes its short form after ㄹ too.
  const isOpen = consonant === 0 || (consonant === RIEUL && afterVowel === "로");
  return word + (isOpen ? afterVowel : afterConsonant);
}
