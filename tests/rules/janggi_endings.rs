//! How a game of Janggi or Eopgi ends, under each option.

use hansu::{Game, Variant};
use serde_json::{Value, json};

use crate::support::{cases, game_of, ids, play_all, result, rules};

const FAMILY: [Variant; 3] = [Variant::Janggi, Variant::Eopgi1, Variant::Eopgi2];
/// Cho has 15 points, and Han 13 before its extra ones.
const AHEAD: &str = "8r/3k5/9/9/9/9/P8/9/4K4/R8 w - - 0 1";
const ROUND: &str = "e2f2 d9d10 f2e2 d10d9 ";

/// The result, which is the same in all three variants. No move may come after the end.
#[track_caller]
fn after(options: Value, fen: &str, moves: &str) -> String {
    let results = FAMILY.map(|variant| {
        let mut game = Game::with_options(variant, rules(options.clone()).fen(fen)).unwrap();
        play_all(&mut game, moves);
        result(&game)
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    results[0].clone()
}

#[test]
fn the_cases_in_the_data() {
    for mut case in cases("janggi-endings") {
        for variant in FAMILY {
            case["variant"] = variant.name().into();
            let mut game = game_of(&case);
            for mv in case["moves"].as_array().unwrap() {
                play_all(&mut game, mv.as_str().unwrap());
            }
            assert_eq!(case["over"], game.is_over(), "{case}");
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            assert_eq!(case["winner"].as_str(), winner.map(|side| side.name()), "{case}");
        }
    }
}

#[test]
fn each_preset_has_its_row_of_the_table() {
    for (preset, times, quiet, winner, how) in [
        ("modern", 4, 200, "cho", " on points"),
        ("tournament", 3, 100, "cho", " on points"),
        ("traditional", 3, 100, "draw", ""),
        ("casual", 3, 100, "draw", ""),
    ] {
        let end = |fen: &str, moves: &str| after(json!({ "preset": preset }), fen, moves);
        assert_eq!(end(AHEAD, "pass pass"), format!("{winner} passes{how}"));
        assert_eq!(end(AHEAD, &ROUND.repeat(times - 1)), format!("{winner} repetition{how}"));
        let late = AHEAD.replace("0 1", &format!("{} 150", quiet - 2));
        assert_eq!(end(&late, "pass i10h10"), format!("{winner} move-limit{how}"));
        let bikjang = matches!(preset, "tournament" | "traditional");
        let accepted = if bikjang { format!("{winner} bikjang{how}") } else { "open".to_owned() };
        assert_eq!(end(AHEAD, "e2d2 pass"), accepted);
    }
}

#[test]
fn a_club_overrides_each_row() {
    assert_eq!(after(json!({ "bikjang": true }), AHEAD, "e2d2 pass"), "cho bikjang on points");
    assert_eq!(
        after(json!({ "preset": "tournament", "bikjang": false }), AHEAD, "e2d2 pass"),
        "open"
    );
    assert_eq!(after(json!({ "countPoints": false }), AHEAD, "pass pass"), "draw passes");
    let counted = json!({ "preset": "casual", "countPoints": true });
    assert_eq!(after(counted, AHEAD, "pass pass"), "cho passes on points");
    for times in [2, 6] {
        let moves = ROUND.repeat(times - 1);
        assert_eq!(
            after(json!({ "repetitions": times }), AHEAD, &moves),
            "cho repetition on points"
        );
    }
    assert_eq!(after(json!({ "quietPlies": 4 }), AHEAD, ROUND), "cho move-limit on points");
}

#[test]
fn komi_is_added_to_hans_points() {
    assert_eq!(Game::new(Variant::Janggi).points(), Some([72.0, 73.5]));
    assert_eq!(after(json!({ "komi": 2.5 }), AHEAD, "pass pass"), "han passes on points");
    assert_eq!(after(json!({ "komi": 2 }), AHEAD, "pass pass"), "draw passes");
}

#[test]
fn a_capture_restarts_the_quiet_plies_but_not_max_plies() {
    let moves = "a1i1 i10i1 a4a5 d9d10";
    assert_eq!(after(json!({ "quietPlies": 3 }), AHEAD, moves), "open");
    assert_eq!(after(json!({ "maxPlies": 5 }), AHEAD, moves), "open");
    assert_eq!(after(json!({ "maxPlies": 4 }), AHEAD, moves), "han move-limit on points");
}

#[test]
fn mate_comes_before_any_count() {
    let fen = "4k4/R8/9/9/9/1r6r/p3P4/9/9/3K3R1 w - - 199 100";
    assert_eq!(after(json!({ "maxPlies": 199 }), fen, "h1h10"), "cho checkmate");
    assert_eq!(after(json!({ "adjudicate": false }), fen, "h1h10"), "cho checkmate");
}

#[test]
fn bikjang_under_a_limit_needs_both_sides_below_it() {
    let end = |limit: f64, komi: f64| {
        let options = json!({ "preset": "traditional", "bikjangUnder": limit, "komi": komi });
        after(options, AHEAD, "e2d2 pass")
    };
    assert_eq!(end(15.5, 1.5), "draw bikjang");
    assert_eq!(end(15.0, 1.5), "open");
    assert_eq!(end(15.5, 2.5), "open");
}

#[test]
fn the_pass_under_bikjang_is_legal_in_check_and_its_position_loads() {
    let options = rules(json!({ "preset": "tournament" }));
    let fen = "r8/4k4/9/9/9/4N4/9/9/4K4/9 w - - 0 1";
    let mut game = Game::with_options(Variant::Janggi, options.clone().fen(fen)).unwrap();
    play_all(&mut game, "e5d7");
    assert!(game.in_check());
    assert_eq!(ids(&game).join(" "), "e9d10 e9d8 e9d9 e9e9 e9f10 e9f9");
    play_all(&mut game, "pass");
    let loaded = Game::with_options(Variant::Janggi, options.fen(&game.fen())).unwrap();
    assert_eq!([result(&game), result(&loaded)], ["han bikjang on points"; 2]);
}

#[test]
fn perpetual_check_loses_in_every_preset() {
    let (fen, checks) = ("R8/4k4/9/9/9/9/4P4/9/9/3K4R w - - 0 1", "a10a9 e9e10 a9a10 e10e9 ");
    for (preset, rounds) in [("modern", 3), ("tournament", 2), ("traditional", 2), ("casual", 2)] {
        let options = json!({ "preset": preset, "shuttling": false });
        assert_eq!(after(options, fen, &checks.repeat(rounds)), "han perpetual-check");
    }
    let quiet = "a10b10 e9f9 b10a10 f9e9 ";
    for moves in [[quiet, checks], [checks, quiet]] {
        assert_eq!(after(json!({ "preset": "casual" }), fen, &moves.concat()), "draw repetition");
    }
}

#[test]
fn without_adjudication_only_mate_ends_the_game() {
    let options = json!({ "preset": "tournament", "adjudicate": false, "maxPlies": 2 });
    let moves = ROUND.repeat(30) + "pass pass pass pass e2d2 i10h10 pass pass";
    assert_eq!(after(options, AHEAD, &moves), "open");
}

#[test]
fn unmoved_soldiers_count_for_repetition_in_eopgi() {
    // After the first round, the soldier stands where it did but has moved.
    for (variant, more) in
        [(Variant::Janggi, ""), (Variant::Eopgi1, "a4b4"), (Variant::Eopgi2, "a4b4")]
    {
        let options = rules(json!({ "repetitions": 2 }));
        let mut game = Game::with_options(variant, options).unwrap();
        play_all(&mut game, "a4b4 e9e10 b4a4 e10e9");
        play_all(&mut game, more);
        assert_eq!(result(&game), "han repetition on points");
    }
}
