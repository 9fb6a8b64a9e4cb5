//! The FEN: the turn, each player's holes and, where it matters, the order of finishing, as in
//! `A:A112-121:D1-10`.

use super::names::{SIDES, name, read_placed};
use super::setup::{Setup, mask};
use crate::core::error::{Error, Result};
use crate::core::message::{message, quoted};
use crate::core::text;
use crate::games::chinese_checkers::rules::SEATINGS;
use crate::games::chinese_checkers::rules::star::Camp;

pub fn write(setup: &Setup) -> String {
    let mut fields = vec![SIDES[setup.turn].to_string()];
    for &camp in setup.camps {
        let holes: Vec<_> = setup.marbles[camp].iter().map(name).collect();
        fields.push(format!("{}{}", SIDES[camp], holes.join(",")));
    }
    if !setup.finishers.is_empty() {
        let finishers: String = setup.finishers.iter().map(|&camp| SIDES[camp].name()).collect();
        fields.push(format!("H{finishers}"));
    }
    fields.join(":")
}

fn camp_of(letter: u8) -> Option<Camp> {
    b"ABCDEF".iter().position(|camp| camp.eq_ignore_ascii_case(&letter))
}

fn read_holes(list: &str, camp: Camp, setup: &mut Setup) -> Result<()> {
    for item in list.split(',').filter(|_| !list.is_empty()) {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (first, last) = (read_placed(first)?, read_placed(last)?);
        if first > last {
            return Err(unreadable(item));
        }
        for hole in first..=last {
            setup.put(hole, camp)?;
        }
    }
    Ok(())
}

fn unreadable(part: &str) -> Error {
    Error::position(message!(
        "chinese-checkers-fen-part",
        part = quoted(part),
        example = "A:A112-121:D1-10"
    ))
}

/// Reads a FEN, possible or not.
pub fn read(fen: &str) -> Result<Setup> {
    let mut setup = Setup::default();
    let mut listed = 0;
    let mut fields = fen.split(':').map(str::trim_ascii);
    let turn = fields.next().unwrap_or_default();
    setup.turn = match turn.as_bytes() {
        &[letter] => camp_of(letter),
        _ => None,
    }
    .ok_or_else(|| unreadable(turn))?;
    for field in fields {
        match field.as_bytes() {
            [b'H' | b'h', letters @ ..] => {
                for &letter in letters {
                    let camp = camp_of(letter).filter(|camp| !setup.finishers.contains(camp));
                    setup.finishers.push(camp.ok_or_else(|| unreadable(field))?);
                }
            }
            bytes => {
                let camp = bytes.first().and_then(|&letter| camp_of(letter));
                let camp = camp.filter(|camp| listed >> camp & 1 == 0);
                let camp = camp.ok_or_else(|| unreadable(field))?;
                listed |= 1 << camp;
                read_holes(&field[1..], camp, &mut setup)?;
            }
        }
    }
    setup.camps = SEATINGS
        .into_iter()
        .find(|camps| mask(camps) == listed)
        .ok_or_else(|| Error::position(message!("chinese-checkers-fen-camps")))?;
    let absent = setup.finishers.iter().chain([&setup.turn]).find(|&camp| listed >> camp & 1 == 0);
    if let Some(&camp) = absent {
        return Err(text::not_playing(SIDES[camp]));
    }
    Ok(setup)
}
