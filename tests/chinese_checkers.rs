//! The rules of Chinese Checkers: moves, text forms and refusals.

mod support;

use std::collections::{BTreeMap, VecDeque};

use hansu::{Code, Game, MoveKind, Options, Refusal, Side, Variant};
use support::{at, ids, play_all, wander};

const STAR: Variant = Variant::ChineseCheckers;

fn with_players(players: u32) -> Game {
    Game::with_options(STAR, Options::default().rule("players", players)).unwrap()
}

#[test]
fn move_counts() {
    for (players, counts) in [
        (2, [14, 196, 4760, 115_600]),
        (3, [14, 196, 2744, 66_640]),
        (4, [14, 199, 2786, 39_601]),
        (6, [14, 199, 2828, 40_189]),
    ] {
        assert_eq!([1, 2, 3, 4].map(|depth| with_players(players).perft(depth)), counts);
    }
}

#[test]
fn camps_go_clockwise_from_the_bottom() {
    let tips = ["121", "99", "11", "1", "23", "111"];
    let game = with_players(6);
    for (side, tip) in game.sides().iter().zip(tips) {
        assert_eq!(game.pieces().iter().find(|piece| piece.square == tip).unwrap().side, *side);
    }
    assert_eq!(with_players(3).sides(), [Side::A, Side::C, Side::E]);
    assert_eq!(with_players(4).sides(), [Side::A, Side::B, Side::D, Side::E]);
}

/// The length of each move's shortest path, worked out on plain coordinates.
fn plain_moves(game: &Game) -> BTreeMap<(String, String), usize> {
    let rows = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
    let places = (0..).zip(rows).flat_map(|(y, n)| (0..n).map(move |x| (2 * x - n + 1, y)));
    let holes: BTreeMap<(i32, i32), String> = places.zip((1..).map(|n| format!("{n}"))).collect();
    let sides: BTreeMap<_, _> = game.pieces().into_iter().map(|p| (p.square, p.side)).collect();
    let is_full = |place| holes.get(&place).map(|name| sides.contains_key(name));
    let mut moves = BTreeMap::new();
    for (&start, from) in holes.iter().filter(|(_, name)| sides.get(*name) == Some(&game.turn())) {
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some(((x, y), hops)) = queue.pop_front() {
            for (dx, dy) in [(2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)] {
                let (near, far) = ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy));
                if hops == 0 && is_full(near) == Some(false) {
                    moves.insert((from.clone(), holes[&near].clone()), 1);
                } else if is_full(near) == Some(true) && is_full(far) == Some(false) {
                    moves.entry((from.clone(), holes[&far].clone())).or_insert_with(|| {
                        queue.push_back((far, hops + 1));
                        hops + 1
                    });
                }
            }
        }
    }
    moves
}

#[test]
fn random_games_agree_with_a_plain_generator_and_round_trip() {
    for players in [2, 3, 4, 6] {
        wander(&mut with_players(players), players.into(), 400, |game| {
            let (fen, moves) = (game.fen(), game.legal_moves());
            let found = moves.iter().map(|mv| ((mv.from.clone(), mv.to.clone()), mv.path.len()));
            assert_eq!(found.collect::<BTreeMap<_, _>>(), plain_moves(game), "{fen}");
            assert_eq!(ids(&at(STAR, &fen)), ids(game));
            for mv in moves.iter().filter(|mv| mv.path.len() > 2) {
                let routes = game.routes(&format!("{}-{}", mv.from, mv.to)).unwrap();
                assert_eq!(routes[0].path, mv.path);
                for route in routes {
                    assert_eq!(route.path.len(), mv.path.len());
                    let typed = format!("{}-{}", mv.from, route.path.join("-"));
                    assert_eq!(&game.play(&typed).unwrap(), mv);
                    game.undo();
                }
            }
            assert_eq!(game.fen(), fen);
        });
    }
}

#[test]
fn only_generated_moves_are_accepted() {
    let mut game = with_players(6);
    wander(&mut game, 9, 200, |_| {});
    let legal = plain_moves(&game);
    for (from, to) in (1..=121).flat_map(|from| (1..=121).map(move |to| (from, to))) {
        let accepted = game.clone().play(&format!("{from}-{to}")).is_ok();
        assert_eq!(accepted, legal.contains_key(&(format!("{from}"), format!("{to}"))));
    }
}

/// A's marble on 80 has a ring of hops: 80, 59, 40, 61.
const RING: &str = "A:A80,69,70,50,51,117-121:D1-10";

#[test]
fn any_legal_chain_is_read() {
    for typed in ["80-40", "80-59-40", "80-61-40", " 80 61 40 ", "80x61x40", "80-59-80-61-40"] {
        assert_eq!(at(STAR, RING).play(typed).unwrap().id, "80-59-40", "{typed}");
    }
    assert_eq!(at(STAR, RING).play("８０–59-40-61").unwrap().id, "80-61");
    let routes = at(STAR, RING).routes("80-40").unwrap();
    assert_eq!(routes.iter().map(|r| r.path.join("-")).collect::<Vec<_>>(), ["59-40", "61-40"]);
}

#[test]
fn refusals_name_the_rule() {
    for (typed, reason) in [
        ("", Refusal::Unreadable),
        ("80", Refusal::Unreadable),
        ("80--81", Refusal::Unreadable),
        ("a1-b2", Refusal::Unreadable),
        ("80-122", Refusal::Unreadable),
        ("0-1", Refusal::Unreadable),
        ("80-99999999999999999999", Refusal::Unreadable),
        ("pass", Refusal::CannotPass),
        ("61-62", Refusal::NoPiece),
        ("7-16", Refusal::NotYourPiece),
        ("80-70", Refusal::Blocked),
        ("121-117", Refusal::Blocked),
        ("80-82", Refusal::WrongMovement),
        ("80-80", Refusal::WrongMovement),
        ("80-59-40-61-80", Refusal::WrongMovement),
        ("80-59-60", Refusal::WrongMovement),
        ("80-60-40", Refusal::WrongMovement),
    ] {
        let mut game = at(STAR, RING);
        assert_eq!(game.play(typed).unwrap_err().reason(), Some(reason), "{typed}");
        assert_eq!(game.plies(), 0);
    }
    let error = at(STAR, RING).play("80-60-40").unwrap_err();
    assert_eq!(error.candidates().iter().map(|mv| &mv.id).collect::<Vec<_>>(), ["80-59-40"]);
}

#[test]
fn a_player_with_no_move_passes() {
    let walled = "A:A112-121:C103-107,91-95:E90,11-19";
    for typed in ["pass", "PASS", "한수쉼", "112-112"] {
        let mut game = at(STAR, walled);
        assert_eq!(ids(&game), ["pass"]);
        let pass = game.play(typed).unwrap();
        assert_eq!((pass.kind, &*pass.from, &*pass.to), (MoveKind::Pass, "112", "112"));
        assert_eq!((game.turn(), game.pieces()), (Side::C, at(STAR, walled).pieces()));
    }
    assert_eq!(at(STAR, walled).play("112-103").unwrap_err().candidates()[0].id, "pass");
}

#[test]
fn a_fen_says_who_plays() {
    let mut game = with_players(4);
    play_all(&mut game, "114-105");
    let copy = at(STAR, &game.fen());
    assert_eq!((copy.sides(), copy.turn()), (game.sides(), Side::B));
    assert_eq!(at(STAR, " a : d1-10 : a112-120, 121 ").fen(), Game::new(STAR).fen());
    let conflict = Options::default().fen(&game.fen()).rule("players", 2);
    assert_eq!(Game::with_options(STAR, conflict).unwrap_err().code(), Code::BadPosition);
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    for (fen, cause) in [
        ("", "does not belong"),
        ("W:W21-32:B1-12", "\"W\""),
        ("A:A112-121", "A and D"),
        ("A:A112-121:B1-10", "A and D"),
        ("A:A112-121:D1-10:D50", "\"D50\""),
        ("A:A112-121:D10-1", "\"10-1\""),
        ("A:A112-121:D1-10:한", "\"한\""),
        ("B:A112-121:D1-10", "Yellow does not play"),
        ("A:A112-122:D1-10", "no square \"122\""),
        ("A:A112-121:D1-9,121", "121 is given twice"),
        ("A:A112-121:D1-9", "not 9"),
        ("A:A111-121:D1-10", "not 11"),
        ("A:A112-121:D1-10:HA", "no marble in its goal"),
        ("A:A1-10:D112-121:HAA", "\"HAA\""),
        ("A:A1-10:D112-121", "already over"),
    ] {
        let error = Game::with_options(STAR, Options::default().fen(fen)).unwrap_err();
        assert_eq!(error.code(), Code::BadPosition, "{fen}");
        assert!(error.to_string().contains(cause), "{fen}: {error}");
    }
}

#[test]
fn bad_options_are_refused() {
    let rule = |name, value: serde_json::Value| Options::default().rule(name, value);
    for options in [
        rule("players", 5.into()),
        rule("players", "2".into()),
        rule("teams", true.into()),
        rule("players", 3.into()).rule("teams", true),
        rule("playon", true.into()),
        Options::default().setup("left", "inner"),
    ] {
        assert_eq!(Game::with_options(STAR, options).unwrap_err().code(), Code::BadOption);
    }
}
