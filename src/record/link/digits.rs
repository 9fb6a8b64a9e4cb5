//! Numbers in the 64 digits of base64url. Most take one digit.

use base64::alphabet::URL_SAFE;

/// A digit below this ends a number. Each of the other eight carries three bits of it, low first.
const FINAL_DIGITS: usize = 56;

pub fn write_number(text: &mut String, mut number: usize) {
    let digit = |value: usize| char::from(URL_SAFE.as_str().as_bytes()[value]);
    while number >= FINAL_DIGITS {
        text.push(digit(FINAL_DIGITS + number % 8));
        number /= 8;
    }
    text.push(digit(number));
}

/// Takes a number from the front of `text`. Nothing if none is there.
pub fn read_number(text: &mut &str) -> Option<usize> {
    let mut number = 0_usize;
    let mut weight = 1_usize;
    loop {
        let (letter, rest) = text.split_at_checked(1)?;
        *text = rest;
        let digit = URL_SAFE.as_str().find(letter)?;
        let is_final = digit < FINAL_DIGITS;
        let value = if is_final { digit } else { digit - FINAL_DIGITS };
        number = number.checked_add(value.checked_mul(weight)?)?;
        if is_final {
            return Some(number);
        }
        weight = weight.checked_mul(8)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_back_and_leaves_what_follows() {
        for number in [0, 55, 56, 447, 448, 1_000_000] {
            let mut text = String::new();
            write_number(&mut text, number);
            text.push('x');
            let mut rest = text.as_str();
            assert_eq!((read_number(&mut rest), rest), (Some(number), "x"));
        }
    }

    #[test]
    fn a_cut_an_overflow_or_another_letter_is_no_number() {
        for mut text in ["", "_", "한", "=", &format!("{}B", "_".repeat(40))] {
            assert_eq!(read_number(&mut text), None, "{text}");
        }
    }
}
