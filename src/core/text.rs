//! Text as people type and paste it, and the errors that every game's readers share.

use super::data::{Diagram, Kind, Side};
use super::error::{Code, Error, Refusal, Result};
use super::fields::Fields;
use super::phrase::{Phrase, Words, quoted, say};

/// The most characters in a FEN or in a move.
const MAX_CHARS: usize = 1000;

pub(crate) fn check_length(text: &str) -> Result<()> {
    if text.len() <= MAX_CHARS || text.chars().nth(MAX_CHARS).is_none() {
        return Ok(());
    }
    let phrase = say!(
        "A FEN or a move may have at most {0} characters.",
        "FEN과 수는 {0}자까지만 읽을 수 있습니다.",
        MAX_CHARS
    );
    Err(Error::new(Code::TooLarge, phrase))
}

/// The plain form of a character that a web page or a Korean keyboard has dressed up.
pub(crate) fn plain(letter: char) -> char {
    match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' | '\u{2715}' => 'x',
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '\u{200b}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// A move's text in plain lower case, without the marks that may follow it.
pub(crate) fn move_letters(text: &str) -> smallvec::SmallVec<[char; 32]> {
    let mut letters: smallvec::SmallVec<_> =
        text.chars().map(|letter| plain(letter).to_ascii_lowercase()).collect();
    while let Some(' ' | '!' | '?' | '+' | '#') = letters.last() {
        letters.pop();
    }
    letters
}

/// Takes `fen` out of a game's options, in plain characters.
pub(crate) fn fen_option(options: &mut Fields) -> Result<Option<String>> {
    let Some(fen) = options.text("fen")? else { return Ok(None) };
    if options.has("setup") {
        return Err(Error::option(say!(
            "The options fen and setup both set the start: give only one.",
            "fen과 setup은 모두 시작 배치를 정하므로 하나만 쓸 수 있습니다."
        )));
    }
    plain_fen(&fen).map(Some)
}

pub(crate) fn plain_fen(fen: &str) -> Result<String> {
    check_length(fen)?;
    Ok(fen.chars().map(plain).collect())
}

pub(crate) fn unreadable(text: &str, examples: &str) -> Error {
    let phrase = say!(
        "{0} cannot be read as a move. Write it like {1}.",
        "{0}: 수로 읽을 수 없습니다. 보기: {1}",
        quoted(text),
        examples
    );
    Error::refusal(Refusal::Unreadable, phrase)
}

pub(crate) fn no_piece(square: &dyn Words) -> Error {
    let phrase = say!("There is no piece on {0}.", "{0}에는 기물이 없습니다.", square);
    Error::refusal(Refusal::NoPiece, phrase)
}

pub(crate) fn not_your_piece(square: &dyn Words, turn: Side) -> Error {
    let phrase = say!(
        "It is {1}'s turn, and the piece on {0} is not {1}'s.",
        "{1} 차례입니다. {0}의 기물은 {1}의 것이 아닙니다.",
        square,
        turn
    );
    Error::refusal(Refusal::NotYourPiece, phrase)
}

pub(crate) fn own_piece(square: &dyn Words) -> (Refusal, Phrase) {
    let phrase = say!("Your own piece stands on {0}.", "{0}에는 같은 편 기물이 있습니다.", square);
    (Refusal::Blocked, phrase)
}

pub(crate) fn no_square(code: Code, text: &str) -> Error {
    let phrase =
        say!("This game has no square {0}.", "이 게임에는 {0} 자리가 없습니다.", quoted(text));
    Error::new(code, phrase)
}

pub(crate) fn square_twice(square: &dyn Words) -> Error {
    Error::position(say!("The square {0} is given twice.", "{0} 자리가 두 번 나옵니다.", square))
}

pub(crate) fn too_many_pieces(side: Side, count: u32, most: u32) -> Error {
    Error::position(say!(
        "{0} has {1} pieces, but a side has at most {2}.",
        "{0}의 기물이 {1}개입니다. 한쪽의 기물은 {2}개까지입니다.",
        side,
        count,
        most
    ))
}

pub(crate) fn not_playing(side: Side) -> Error {
    Error::position(say!("{0} does not play in this game.", "이 게임에 없는 편입니다: {0}", side))
}

/// Refuses a diagram with sides or pieces from another game. `height` is how many may share a square.
pub(crate) fn check_set(
    diagram: &Diagram,
    sides: &[Side],
    kinds: &[Kind],
    height: usize,
) -> Result<()> {
    let mut named = diagram.pieces.iter().map(|piece| piece.side).chain([diagram.turn]);
    if let Some(side) = named.find(|side| !sides.contains(side)) {
        return Err(not_playing(side));
    }
    for piece in &diagram.pieces {
        let known = piece.kinds.iter().all(|kind| kinds.contains(kind));
        if !known || !(1..=height).contains(&piece.kinds.len()) {
            return Err(Error::position(say!(
                "What stands on {0} is no piece of this game.",
                "{0}에 놓인 것은 이 게임의 기물이 아닙니다.",
                quoted(&piece.square)
            )));
        }
    }
    Ok(())
}
