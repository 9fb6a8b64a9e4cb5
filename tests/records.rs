#![cfg(feature = "records")]

use hansu::core::Random;
use hansu::record::{Format, Record, Score, read_games, write_games};
use hansu::{Code, Game, Side, Variant};
use proptest::prelude::*;

#[test]
fn a_record_is_walked_and_grown() {
    let mut record = read_games("\u{feff}1. 11-15 {Best.} 23-19 (22-18) 1-0", None).games.remove(0);
    assert_eq!((record.variant(), record.result), (Variant::English, Score::FirstWins));
    let first = record.main_line().next().unwrap();
    assert_eq!(record.parent(first), Some(Record::ROOT));
    assert_eq!(record.notes(first).comment, "Best.");
    assert_eq!(record.add(Record::ROOT, "11-15").unwrap(), first);
    assert_eq!(record.add(first, "9-13").unwrap_err().code(), Code::IllegalMove);
    let added = record.add(first, "24-20").unwrap();
    assert_eq!(record.game_at(added).plies(), 2);
    let replies: Vec<_> =
        record.children(first).map(|node| &record.move_at(node).unwrap().id).collect();
    assert_eq!(replies, ["23-19", "22-18", "24-20"]);
}

#[test]
fn an_error_has_its_place_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let reading = read_games(&["1. 32-28 *", "1. 32-28 19-23", "2. 31-26"].join(end), None);
        let error = &reading.errors[0];
        assert_eq!((reading.games.len(), error.game, error.line, error.column), (1, 2, 3, 4));
    }
}

#[test]
fn a_resigned_game_is_written_with_its_result() {
    let mut game = Game::new(Variant::Janggi);
    game.play("i4h4").unwrap();
    game.resign(Side::Han).unwrap();
    let records = [Record::from(&game)];
    assert!(write_games(&records, Format::Gib).unwrap().ends_with("\"초 기권승\"]\n\n1. 79졸78\n"));
    assert_eq!(write_games(&records, Format::Pdn).unwrap_err().code(), Code::BadOption);
}

/// A variant, and a text format that holds it.
fn formats() -> impl Strategy<Value = (Variant, Format)> {
    let with_formats =
        |&variant: &Variant| variant.info().formats.iter().map(move |&format| (variant, format));
    prop::sample::select(Variant::ALL.iter().flat_map(with_formats).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_survives_its_format((variant, format) in formats(), seed: u64, plies in 0..200usize) {
        let (mut game, mut random) = (Game::new(variant), Random::new(seed));
        while game.plies() < plies && !game.is_over() {
            let moves = game.legal_moves();
            game.play(&moves[random.below(moves.len())].id).unwrap();
        }
        let records = [Record::from(&game)];
        let text = write_games(&records, format).unwrap();
        let again = read_games(&text, None).games.remove(0);
        prop_assert_eq!(again.game().history(), game.history());
        prop_assert_eq!(again.result, records[0].result);
    }
}
