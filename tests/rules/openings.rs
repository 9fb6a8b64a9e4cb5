//! The names of openings.

use hansu::{Game, Lang, Options, Variant};

fn played(mut game: Game, moves: &str) -> Game {
    for mv in moves.split_whitespace() {
        game.play(mv).unwrap_or_else(|error| panic!("{mv} in {moves}: {error}"));
    }
    game
}

fn name(game: &Game, lang: Lang) -> Option<String> {
    game.opening().map(|opening| opening.name(lang))
}

fn at(variant: Variant, fen: &str) -> Game {
    Game::with_options(variant, Options::default().fen(fen)).unwrap()
}

fn janggi(cho: &str, han: &str, moves: &str) -> Game {
    let options = Options::default().setup(cho, han);
    played(Game::with_options(Variant::Janggi, options).unwrap(), moves)
}

#[test]
fn every_line_has_its_name_in_both_languages_and_so_has_its_position_alone() {
    for row in include_str!("../data/openings.tsv").lines() {
        let [variant, moves, english, korean] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let game = played(Game::new(variant.parse().unwrap()), moves);
        assert_eq!(name(&game, Lang::En).as_deref(), Some(english));
        assert_eq!(name(&game, Lang::Ko).as_deref(), Some(korean));
        assert_eq!(at(game.variant(), &game.fen()).opening().unwrap().to_string(), english);
    }
}

#[test]
fn a_name_is_found_by_any_order_of_moves_and_lasts_until_the_next() {
    let mut game = played(Game::new(Variant::English), "11-15 22-17 8-11 23-19 4-8 25-22");
    let mut names = Vec::new();
    while game.undo().is_some() {
        names.push(name(&game, Lang::En).unwrap_or_default());
    }
    let faithful = "Old Faithful";
    assert_eq!(names, ["Old Fourteenth", faithful, faithful, faithful, faithful, ""]);
}

#[test]
fn a_variant_has_only_its_own_names() {
    for &variant in Variant::ALL {
        assert_eq!(Game::new(variant).opening(), None, "{variant}");
    }
    assert_eq!(played(Game::new(Variant::Brazilian), "c3-d4 b6-a5 d4-c5").opening(), None);
    assert_eq!(played(Game::new(Variant::Frisian), "32-28 19-23").opening(), None);
}

#[test]
fn janggi_is_named_by_both_formations() {
    let wonangma = "e7d7 pass b10c8 pass h10g8 pass c8e7";
    for (cho, han, moves, wanted) in [
        ("left", "inner", "c1d3", "초: 귀마"),
        ("inner", "left", "a4b4 g10f8", "한: 귀마"),
        ("left", "inner", &format!("c1d3 {wonangma}"), "귀마 대 원앙마"),
        ("inner", "inner", "e4d4 pass b1c3 pass h1g3 pass c3e4", "초: 원앙마"),
        ("outer", "inner", "c1d3 pass h3c3 pass g1f3", "초: 양귀마"),
        ("left", "right", "c1d3 c10d8 b1e3", "면상 대 귀마"),
        ("inner", "inner", "d1e1 pass f1f2 pass e2d2 pass c1f3 pass g1d3", "초: 양귀상"),
        ("left", "left", "c1d3 g10f8", "귀마 대 귀마, 맞상"),
        ("right", "right", "g1f3 c10d8", "귀마 대 귀마, 맞상"),
        ("left", "right", "c1d3 c10d8", "귀마 대 귀마, 엇상"),
        ("outer", "right", "c1d3 c10d8", "귀마 대 귀마"),
        // The horse has left its corner.
        ("left", "inner", "c1d3 pass d3c5", "초: 귀마"),
        // The elephant only follows a cannon to the face.
        ("left", "inner", "c1d3 pass b3e3 pass e3b3 pass b1e3", "초: 귀마"),
    ] {
        assert_eq!(name(&janggi(cho, han, moves), Lang::Ko).as_deref(), Some(wanted), "{moves}");
    }
    let game = janggi("left", "inner", &format!("c1d3 {wonangma}"));
    assert_eq!(name(&at(Variant::Janggi, &game.fen()), Lang::En).unwrap(), "Gwima vs Wonangma");
}

#[test]
fn an_ending_has_no_formation() {
    assert_eq!(at(Variant::Janggi, "9/4k4/9/9/9/9/P8/3N5/3K5/R8 w - - 0 1").opening(), None);
}
