//! Korean particles, whose form depends on the sound before them.

/// As a template writes it, then after a final consonant, then after a vowel.
const PARTICLES: [[&str; 3]; 5] = [
    ["은(는)", "은", "는"],
    ["이(가)", "이", "가"],
    ["을(를)", "을", "를"],
    ["과(와)", "과", "와"],
    ["(으)로", "으로", "로"],
];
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

/// Chooses the form of each particle that is written both ways.
pub fn with_particles(text: &str) -> String {
    PARTICLES.iter().fold(text.to_owned(), |text, &[written, closed, open]| {
        let mut parts = text.split(written);
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |before, after| {
            let consonant = before.chars().next_back().map_or(0, final_consonant);
            let is_open = consonant == 0 || consonant == RIEUL && open == "로";
            before + if is_open { open } else { closed } + after
        })
    })
}
