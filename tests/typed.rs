//! The typed API plays the same games as `Game`.

use hansu::core::Random;
use hansu::typed::{
    ChineseCheckers, English, Eopgi1, Eopgi2, International, Janggi, Position, Turkish, VariantType,
};
use hansu::{Code, Game, Options, Refusal, Side, Variant};

fn follow_random_games<V: VariantType>() {
    for seed in 0..10 {
        let mut random = Random::new(seed);
        // Without adjudication, a game ends only where its position does.
        let options = Options::default().rule("adjudicate", false);
        let mut game = Game::with_options(V::VARIANT, options).unwrap();
        let mut position = Position::<V>::of(&game).unwrap();
        while game.plies() < 150 {
            assert_eq!(position.to_string(), game.fen());
            assert_eq!(position.turn(), game.turn());
            assert_eq!(position.pieces(), game.pieces());
            assert_eq!(position.outcome(), game.outcome());
            let moves = position.legal_moves();
            let described: Vec<_> = moves.iter().filter_map(|mv| position.describe(mv)).collect();
            assert_eq!(described, game.legal_moves());
            assert_eq!(position.count_moves(), moves.len());
            if moves.is_empty() {
                break;
            }
            let index = random.below(moves.len());
            let mv = position.parse_move(&described[index].notation).unwrap();
            assert_eq!(Some(mv), moves.get(index));
            position = position.play(mv).unwrap();
            game.play(&described[index].id).unwrap();
        }
    }
}

#[test]
fn positions_follow_games() {
    follow_random_games::<English>();
    follow_random_games::<Turkish>();
    follow_random_games::<Janggi>();
    follow_random_games::<Eopgi2>();
    follow_random_games::<ChineseCheckers>();
}

#[test]
fn a_position_is_taken_only_from_a_game_of_its_variant() {
    let game = Game::new(Variant::Eopgi1);
    assert_eq!(Position::of(&game), Some(Position::<Eopgi1>::default()));
    assert_eq!(Position::<Eopgi2>::of(&game), None);
    assert_eq!(Position::<English>::of(&game), None);
}

#[test]
fn a_move_of_another_position_is_refused() {
    let start = Position::<International>::default();
    let mv = start.parse_move("32-28").unwrap();
    let next = start.play_unchecked(mv);
    assert_eq!(next.play(mv), None);
    assert_eq!(next.describe(mv), None);
    assert_eq!(next.parse_move("28-22").unwrap_err().reason(), Some(Refusal::NotYourPiece));
    assert_eq!(
        "W:W99:B1".parse::<Position<International>>().unwrap_err().code(),
        Code::BadPosition
    );
}

#[test]
fn a_position_that_is_set_up_as_won_has_no_moves() {
    let won: Position<International> = "W:W28:B".parse().unwrap();
    assert_eq!(won.outcome().unwrap().winner, Some(Side::White));
    assert!(won.legal_moves().is_empty());
    assert_eq!(won.count_moves(), 0);
    assert_eq!(won.parse_move("28-22").unwrap_err().code(), Code::GameOver);
}

#[test]
fn two_orders_of_the_same_moves_give_one_key() {
    let key_after = |moves: [&str; 3]| {
        let play = |position: Position<International>, text| {
            position.play_unchecked(position.parse_move(text).unwrap())
        };
        moves.into_iter().fold(Position::default(), play).key()
    };
    assert_eq!(key_after(["31-26", "18-22", "35-30"]), key_after(["35-30", "18-22", "31-26"]));
    assert_ne!(key_after(["31-26", "18-22", "35-30"]), key_after(["31-26", "18-23", "35-30"]));
}
