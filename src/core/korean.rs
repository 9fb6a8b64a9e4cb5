//! Korean particles, whose form depends on the sound before them.

/// The number of the final consonant ㄹ.
const RIEUL: u32 = 8;

/// The number of a syllable's final consonant, or 0. A digit is read as a Sino-Korean number.
fn final_consonant(letter: char) -> u32 {
    let spoken =
        letter.to_digit(10).and_then(|digit| "영일이삼사오육칠팔구".chars().nth(digit as usize));
    match spoken.unwrap_or(letter) {
        syllable @ '가'..='힣' => (syllable as u32 - '가' as u32) % 28,
        _ => 0,
    }
}

/// A word, followed by the form of a particle that its last sound takes.
pub fn with_particle(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    let consonant = word.chars().next_back().map_or(0, final_consonant);
    // Unlike every other particle, 으로 takes its short form after ㄹ too.
    let is_open = consonant == 0 || consonant == RIEUL && after_vowel == "로";
    format!("{word}{}", if is_open { after_vowel } else { after_consonant })
}
