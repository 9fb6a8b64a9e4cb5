//! Each draw of draughts, at its exact ply.

use hansu::Variant::{self, *};
use hansu::core::Random;
use hansu::{Game, Kind, Move, Options};

use crate::support::{at, play_all, result};

/// Which moves may be played as the ply with this number, from 1.
type Script<'a> = &'a dyn Fn(usize, &Move) -> bool;
type Event = fn(&Move) -> bool;

const KING: Event = |mv| mv.pieces == [Kind::King] && mv.captures.is_empty();
const MAN: Event = |mv| mv.pieces == [Kind::Man] && mv.captures.is_empty() && !mv.crowns;
const CROWNS: Event = |mv| mv.crowns && mv.captures.is_empty();
const TAKES: Event = |mv| mv.captures.len() == 1;

/// Searches for a way to follow the script to the game's end, with no position arising twice.
fn follow(game: &mut Game, script: Script, seen: &mut Vec<String>, random: &mut Random) -> bool {
    assert!(game.plies() < 200, "no end after {}", game.start_fen());
    if game.is_over() {
        return true;
    }
    let mut moves = game.legal_moves();
    moves.retain(|mv| script(game.plies() + 1, mv));
    seen.push(game.fen());
    while !moves.is_empty() {
        game.play(&moves.swap_remove(random.below(moves.len())).id).unwrap();
        if !seen.contains(&game.fen()) && follow(game, script, seen, random) {
            return true;
        }
        game.undo();
    }
    seen.pop();
    false
}

fn scripted(mut game: Game, script: Script) -> (usize, String) {
    assert!(follow(&mut game, script, &mut Vec::new(), &mut Random::new(1)));
    (game.plies(), result(&game))
}

/// Only kings move, but for `events`.
fn play_out(game: Game, events: &[(usize, Event)]) -> (usize, String) {
    scripted(game, &|ply, mv| events.iter().find(|event| event.0 == ply).map_or(KING, |e| e.1)(mv))
}

#[track_caller]
fn drawn_at(plies: usize, game: Game, events: &[(usize, Event)]) {
    assert_eq!(play_out(game, events), (plies, "draw move-limit".to_owned()));
}

const ENGLISH: &str = "W:WK26,K27,K28,29,5:BK6,K7,K8,4";

#[test]
fn english_counts_80_from_a_capture_or_a_crowning() {
    let game = || at(English, ENGLISH);
    drawn_at(80, game(), &[]);
    drawn_at(80, game(), &[(11, MAN)]);
    drawn_at(91, game(), &[(11, CROWNS)]);
    drawn_at(91, game(), &[(11, TAKES)]);
}

#[test]
fn the_wcdf_rule_restarts_on_any_move_of_a_man() {
    let options = Options::default().fen(ENGLISH).rule("quietRule", "capture-or-man-move");
    let game = || Game::with_options(English, options.clone()).unwrap();
    drawn_at(80, game(), &[]);
    drawn_at(91, game(), &[(11, MAN)]);
}

#[test]
fn international_counts_50_from_a_capture_or_a_move_of_a_man() {
    let game = || at(International, "W:WK47,K48,K49,50:BK1,K2,K3");
    drawn_at(50, game(), &[]);
    drawn_at(61, game(), &[(11, MAN)]);
    drawn_at(61, game(), &[(11, TAKES)]);
    for fen in ["W:WK47,K48:BK1,K2", "W:WK47,K48,K49,K50:BK1"] {
        drawn_at(50, at(International, fen), &[]);
    }
}

#[test]
fn three_pieces_have_32_against_a_lone_king() {
    let game = || at(International, "W:WK47,6,50:BK3");
    drawn_at(32, game(), &[]);
    drawn_at(32, game(), &[(5, MAN), (9, CROWNS)]);
    drawn_at(32, at(International, "W:WK47:BK1,K2,K3"), &[]);
    // A capture that leaves two against one ends the 32 and starts a fresh 10.
    drawn_at(40, at(International, "W:WK47,K48,K49:BK3"), &[(30, TAKES)]);
}

#[test]
fn the_count_of_an_ending_waits_for_a_king_on_each_side() {
    let script: Script = &|ply, mv| match ply {
        1 | 3 | 5 => MAN(mv),
        7 => CROWNS(mv),
        _ => KING(mv),
    };
    for (fen, plies) in [("W:W6,49,50:BK3", 7 + 32), ("W:W6,50:BK3", 7 + 10)] {
        assert_eq!(scripted(at(International, fen), script), (plies, "draw move-limit".to_owned()));
    }
}

#[test]
fn one_or_two_pieces_have_10_against_a_lone_king() {
    for variant in [International, Russian, Brazilian] {
        let far = if variant == International { "a9" } else { "a7" };
        drawn_at(10, at(variant, "W:WKc1:BKd8"), &[]);
        drawn_at(10, at(variant, "W:WKc1,g1:BKd8"), &[(3, MAN)]);
        drawn_at(10, at(variant, &format!("W:WKc1,{far}:BKd8")), &[(3, CROWNS)]);
        drawn_at(10, at(variant, "W:WKc1,Ke1:BKd8"), &[(4, TAKES)]);
    }
    drawn_at(80, at(English, "W:WK30,K31:BK2"), &[]);
}

#[test]
fn the_ply_that_reaches_a_limit_may_still_win() {
    for variant in [International, Russian, Brazilian] {
        let ending = play_out(at(variant, "W:WKc1:BKd8,Kf8"), &[(10, TAKES)]);
        assert_eq!(ending, (10, "black no-moves".to_owned()));
    }
}

#[test]
fn the_idf_counts_30_from_a_capture_or_a_move_of_a_man() {
    for variant in [Russian, Brazilian] {
        let game = || at(variant, "W:WKc1,Ke1,g1,h2:BKd8,Kf8,b8,a7");
        drawn_at(30, game(), &[]);
        drawn_at(41, game(), &[(11, MAN)]);
        drawn_at(41, game(), &[(11, TAKES)]);
        drawn_at(30, at(variant, "W:WKc1,Ke1,Kg1,Kh2:BKd8"), &[]);
    }
}

#[test]
fn the_idf_counts_60_with_four_or_five_pieces() {
    for variant in [Russian, Brazilian] {
        for fen in ["W:WKc1,g1:BKd8,b8", "W:WKc1,g1,a7:BKd8,f8"] {
            drawn_at(60, at(variant, fen), &[(21, MAN), (42, MAN)]);
        }
        let game = || at(variant, "W:WKc1,g1,a7:BKd8,Kf8");
        drawn_at(65, game(), &[(5, CROWNS), (21, MAN), (43, MAN)]);
        drawn_at(65, at(variant, "W:WKc1,g1:BKd8,Kf8,Kb8"), &[(5, TAKES), (21, MAN), (43, MAN)]);
    }
}

#[test]
fn the_idf_counts_120_with_six_or_seven_pieces() {
    let men = [21, 46, 71, 96].map(|ply| (ply, MAN));
    for variant in [Russian, Brazilian] {
        drawn_at(120, at(variant, "W:WKc1,Ke1,g1:BKd8,Kf8,b8"), &men);
        let seven = at(variant, "W:WKc1,Ke1,g1,a7:BKd8,Kb8,f8");
        drawn_at(120, seven.clone(), &men);
        drawn_at(123, seven, &[&men[..], &[(3, CROWNS)]].concat());
        drawn_at(96 + 30, at(variant, "W:WKc1,Ke1,g1,h2:BKd8,Kf8,b8,a7"), &men);
    }
}

#[test]
fn a_lone_king_that_holds_the_long_diagonal_draws_in_10() {
    let on_diagonal = |mv: &Move| mv.to.as_bytes()[0] - b'a' == mv.to.as_bytes()[1] - b'1';
    // Black stays on the diagonal and White stays off it, but for the plies in `others`.
    let drawn = |variant, fen, others: &[usize]| {
        let script = |ply: usize, mv: &Move| {
            KING(mv) && on_diagonal(mv) == (ply.is_multiple_of(2) != others.contains(&ply))
        };
        let (plies, result) = scripted(at(variant, fen), &script);
        assert_eq!(result, "draw move-limit");
        plies
    };
    for variant in [Russian, Brazilian] {
        assert_eq!(drawn(variant, "W:WKc1,Ke1,g1:BKh8", &[]), 10);
        assert_eq!(drawn(variant, "W:WKc1,Ke1,g1:BKd8", &[]), 12);
        assert_eq!(drawn(variant, "W:WKc1,Ke1,g1:BKh8", &[4]), 16, "the king leaves");
        assert_eq!(drawn(variant, "W:WKc1,Ke1,a1:BKh8", &[]), 30, "a man shares it");
        assert_eq!(drawn(variant, "W:WKc1,Ke1,g1,h2:BKh8", &[]), 30, "four pieces");
    }
}

#[test]
fn turkish_is_drawn_with_one_piece_each_and_has_no_move_limit() {
    for fen in ["W:Wa2:Bh7", "W:WKa1:Ba5", "B:WKa1:BKh8"] {
        assert_eq!(result(&at(Turkish, fen)), "draw material");
    }
    let mut game = at(Turkish, "W:WKa1:Ba5,h7");
    play_all(&mut game, "a1xa8");
    assert_eq!(result(&game), "draw material");
    let script: Script = &|ply, mv| if ply < 189 { KING(mv) } else { TAKES(mv) };
    let ending = scripted(at(Turkish, "W:WKa1:BKh8,Kg8"), script);
    assert_eq!(ending, (189, "draw material".to_owned()));
}

#[test]
fn italian_spanish_and_pool_count_from_a_capture_or_a_move_of_a_man() {
    for (variant, plies, fen) in [
        (Italian, 80, "W:WK26,K27,K28,29:BK6,K7,K8,4"),
        (Spanish, 40, "W:WK2,K3,K6,4:BK30,K31,K27,29"),
        (Pool, 60, "W:WK30,K31,K28,32:BK2,K3,K5,1"),
    ] {
        drawn_at(plies, at(variant, fen), &[]);
        drawn_at(11 + plies, at(variant, fen), &[(11, MAN)]);
        drawn_at(11 + plies, at(variant, fen), &[(11, TAKES)]);
    }
}

#[test]
fn in_pool_a_lone_king_escapes_three_with_its_thirteenth_move() {
    drawn_at(26, at(Pool, "W:WK30,K31,K32:BK2"), &[]);
    drawn_at(25, at(Pool, "B:WK30,K31,K32:BK2"), &[]);
    drawn_at(60, at(Pool, "W:WK30,K31,32:BK2"), &[]);
}

#[test]
fn frisian_counts_only_two_kings_or_one_against_one() {
    drawn_at(14, at(Frisian, "W:WK47,K48:BK1"), &[]);
    drawn_at(4, at(Frisian, "W:WK47:BK1"), &[]);
    drawn_at(6 + 4, at(Frisian, "W:WK47,K48:BK1"), &[(6, TAKES)]);
    drawn_at(100 + 14, at(Frisian, "W:WK47,K48:BK1,K5"), &[(100, TAKES)]);
}

#[test]
fn italian_is_drawn_by_the_fourth_time_of_a_position() {
    let (mut game, round) = (at(Italian, "W:WK32,29:BK1,4"), "32-28 1-5 28-32 5-1 ");
    play_all(&mut game, &round.repeat(3));
    assert_eq!(result(&game), "draw repetition");
}

const ROUNDS: [(Variant, &str, &str); 9] = [
    (Spanish, "W:WK2,4:BK31,29", "2-6 31-28 6-2 28-31"),
    (Pool, "W:WK30,32:BK2,1", "30-25 2-6 25-30 6-2"),
    (Frisian, "W:WK47,K50:BK1,K4", "50-45 1-6 45-50 6-1"),
    (English, "W:WK29,32:BK4,1", "29-25 4-8 25-29 8-4"),
    (International, "W:WK47,50:BK1,5", "47-41 1-7 41-47 7-1"),
    (Brazilian, "W:WKc1,g1:BKd8,b8", "c1-b2 d8-c7 b2-c1 c7-d8"),
    (Russian, "W:WKc1,g1:BKd8,b8", "c1-b2 d8-c7 b2-c1 c7-d8"),
    (Turkish, "W:WKa1,b2:BKh8,g7", "a1-a2 h8-h7 a2-a1 h7-h8"),
    (Turkish, "W:Wa2,c2:Bh7,f7", "a2-b2 h7-g7 b2-a2 g7-h7"),
];

#[test]
fn the_third_time_of_a_position_draws() {
    for (variant, fen, round) in ROUNDS {
        let mut game = at(variant, fen);
        play_all(&mut game, &format!("{round} {round}"));
        assert_eq!(result(&game), "draw repetition", "{variant}");
    }
}

#[test]
fn without_adjudication_nothing_draws() {
    let free = |variant, fen| {
        Game::with_options(variant, Options::default().fen(fen).rule("adjudicate", false)).unwrap()
    };
    for (variant, fen, round) in ROUNDS {
        let mut game = free(variant, fen);
        play_all(&mut game, &format!("{round} ").repeat(40));
        assert_eq!(result(&game), "open", "{variant}");
    }
    let mut game = free(Turkish, "W:WKa1:Ba5");
    play_all(&mut game, "a1xa8");
    assert_eq!(result(&game), "white no-moves");
}

#[test]
fn a_side_that_is_blocked_or_has_no_pieces_loses() {
    assert_eq!(result(&at(English, "W:W29:B25,22")), "black no-moves");
    assert_eq!(result(&at(International, "B:W50:B")), "white no-moves");
    assert_eq!(result(&at(International, "W:W50:B")), "white no-moves");
}
