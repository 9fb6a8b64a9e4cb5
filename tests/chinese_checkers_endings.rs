//! How a game of Chinese Checkers ends, alone and in teams.

mod support;

use hansu::Side::{A, B, C, D, E, F};
use hansu::{EndReason, Game, Options, Side, Variant};
use support::play_all;

const GOAL_A: &str = "1-10";
const GOAL_B: &str = "20-23,33-35,45,46,56";
const GOAL_C: &str = "75,85,86,96-98,108-111";
const GOAL_D: &str = "112-121";
const GOAL_E: &str = "66,76,77,87-89,99-102";

fn game(fen: &str, flags: &[&str]) -> Game {
    let options = flags.iter().fold(Options::default().fen(fen), |all, flag| all.rule(flag, true));
    Game::with_options(Variant::ChineseCheckers, options).unwrap()
}

fn result(game: &Game) -> (Vec<Side>, Vec<Side>) {
    let outcome = game.outcome().unwrap();
    (outcome.winners, outcome.places)
}

fn assert_round_trips(played: &Game, flags: &[&str]) {
    let copy = game(&played.fen(), flags);
    assert_eq!((copy.fen(), copy.finished()), (played.fen(), played.finished()));
    assert_eq!(copy.outcome(), played.outcome());
}

#[test]
fn the_first_to_fill_a_goal_wins() {
    let mut game = game("A:A1-9,19:D57-65,70", &[]);
    play_all(&mut game, "19-10");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(A), EndReason::Home));
    assert_eq!(result(&game), (vec![A], vec![]));
    assert_eq!((game.legal_moves().len(), game.perft(1)), (0, 0));
    assert_round_trips(&game, &[]);
    game.undo();
    assert_eq!((game.outcome(), game.finished()), (None, vec![]));
}

#[test]
fn parked_marbles_block_nobody() {
    let mut parked = game("A:A19,57-65:D1-9,70", &[]);
    play_all(&mut parked, "19-10");
    assert_eq!(result(&parked).0, [A]);
    let mut filled_by_the_other = game("D:A1-9,61:D19,67-75", &[]);
    play_all(&mut filled_by_the_other, "19-10");
    assert_eq!(result(&filled_by_the_other).0, [A]);
}

#[test]
fn playing_on_skips_those_who_have_finished() {
    let fen = "C:A1-9,19:C75,85,86,95,97,98,108-111:E57-65,70";
    let mut game = game(fen, &["playOn"]);
    play_all(&mut game, "95-96 70-71");
    assert_eq!((game.outcome(), game.finished()), (None, vec![C]));
    play_all(&mut game, "19-18");
    assert_eq!(game.turn(), E);
    play_all(&mut game, "71-70 18-10");
    assert_eq!(result(&game), (vec![C], vec![C, A, E]));
    assert!(game.fen().ends_with(":HCA"));
    assert_round_trips(&game, &["playOn"]);
}

#[test]
fn a_place_is_kept_when_a_marble_leaves_the_goal() {
    let mut game = game("C:A1-9,61:C10,47-55:E67-75,80", &["playOn"]);
    play_all(&mut game, "10-19 80-81");
    assert_eq!((game.finished(), game.turn()), (vec![A], C));
    assert_round_trips(&game, &["playOn"]);
}

#[test]
fn a_player_shut_in_for_good_comes_last() {
    let mut game = game("A:A2-9,19,61:C47-55,42:E1,66,76,77,87-89,99-101", &["playOn"]);
    play_all(&mut game, "19-10");
    assert_eq!(result(&game).1, [A, C, E]);
    assert_round_trips(&game, &["playOn"]);
}

#[test]
fn a_team_wins_when_both_have_finished() {
    let fen = "D:A1-9,19:B47-55,42:D113-121,103:E57-65,70";
    let mut game = game(fen, &["teams"]);
    play_all(&mut game, "103-112 70-71 19-18 42-41");
    assert_eq!((game.outcome(), game.turn()), (None, E));
    play_all(&mut game, "71-70 18-10");
    assert_eq!((game.outcome().unwrap().winner, result(&game)), (Some(D), (vec![A, D], vec![])));
    assert_round_trips(&game, &["teams"]);
}

#[test]
fn a_partner_does_not_fill_a_goal_and_moves_on_until_it_is_clear() {
    let fen = "A:A1-9,29:B47-55,112:D10,113-121:E57-65,70";
    assert_eq!(game(fen, &["playOn"]).finished(), [A, D]);
    let mut game = game(fen, &["teams"]);
    assert_eq!(game.finished(), [D]);
    play_all(&mut game, "29-17 47-37 10-19 70-71 17-18 37-47");
    assert_eq!(game.turn(), E);
    play_all(&mut game, "71-70 18-10");
    assert_eq!(result(&game).0, [A, D]);
}

#[test]
fn three_teams_play_on_for_places() {
    let fen = format!("A:A1-9,19:B{GOAL_B}:C{GOAL_C}:D{GOAL_D}:E{GOAL_E}:F57-65,70:HEDB");
    let mut game = game(&fen, &["teams", "playOn"]);
    assert_eq!((game.outcome(), game.finished()), (None, vec![E, D, B, C]));
    play_all(&mut game, "19-10");
    assert_eq!(result(&game), (vec![B, E], vec![E, B, D, A, C, F]));
}

#[test]
fn a_forfeit_ends_the_game_and_the_leader_of_the_rest_wins() {
    let fen = "A:A1-9,19:C57-65,70:E66,76,77,87-89,99-101,103";
    for (quitter, places) in [(A, [E, C, A]), (E, [A, C, E])] {
        let mut game = game(fen, &["playOn"]);
        game.timeout(quitter).unwrap();
        assert_eq!(result(&game), (vec![places[0]], places.to_vec()));
    }
    let mut teams = game("A:A1-9,19:B47-55,42:D113-121,103:E57-65,70", &["teams"]);
    teams.resign(D).unwrap();
    assert_eq!(result(&teams).0, [B, E]);
}

#[test]
fn stopping_early_takes_no_place_that_was_won() {
    let fen = format!("C:A{GOAL_A}:C57-65,70:E66,76,77,87-89,99-101,103");
    let (mut resigned, mut agreed) = (game(&fen, &["playOn"]), game(&fen, &["playOn"]));
    resigned.resign(A).unwrap();
    agreed.agree_draw().unwrap();
    assert_eq!([result(&resigned).1, result(&agreed).1], [[A, E, C]; 2]);
    let mut drawn = game("A:A112-121:D1-10", &["playOn"]);
    drawn.agree_draw().unwrap();
    assert_eq!(result(&drawn), (vec![], vec![]));
}
