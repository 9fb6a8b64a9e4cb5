//! English draughts, or American checkers.

use crate::core::data::Side;
use crate::core::info::{Look, OpeningLines, ResultSpellings, Surface};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::notation::ballot;
use crate::games::draughts::rules::{
    BLACK, CaptureChoice, DistanceTable, DrawBook, EndgameTables, FarRow, Grid, MenCapture,
    RuleSet, Spec, SquareNames, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct English;

impl RuleSet for English {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = true;
}

impl DraughtsVariant for English {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View::PLAIN,
        first: BLACK,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::Forward,
        flying_kings: false,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Free,
        lifts_at_once: false,
        // A man stops on the far row because it has no jump from there.
        far_row: FarRow::StaysMan,
        draws: DrawBook::English,
        names: SquareNames::Numbers,
        examples: "11-15, 15x22",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTables {
            results: "english-results-endgame",
            pieces: 5,
            distances: Some(DistanceTable {
                name: "english-endgame",
                pieces: 4,
                men: true,
                longest_quiet: 76,
            }),
        }),
    };

    const ABOUT: About = About {
        link_number: 0,
        game_type: "21",
        pdn_aliases: &[],
        capture_mark: "x",
        results: ResultSpellings::ONE_POINT,
        tag_names: &["checkers", "american"],
        guess_rank: Some(1),
        is_rare_guess: false,
        ballot: Some(ballot::draw),
        openings: Some(&OPENINGS),
        named_starts: &[],
        network: "english",
        has_puzzles: true,
        look: Look { surface: Surface::Vinyl, red_side: Some(Side::Black) },
    };
}

const OPENINGS: OpeningLines = OpeningLines {
    message: "opening-english",
    lines: concat!(
        // 1. Edinburgh
        "9-13,",
        // 2. Double Corner
        "9-14,",
        // 3. Denny
        "10-14,",
        // 4. Kelso
        "10-15,",
        // 5. Old Faithful
        "11-15,",
        // 6. Bristol
        "11-16,",
        // 7. Dundee
        "12-16,",
        // 8. Kelso Cross
        "10-15 23-18,",
        // 9. Bristol Cross
        "11-16 23-18,",
        // 10. Paisley
        "11-16 24-19,",
        // 11. Bristol proper
        "11-16 24-20 16-19,",
        // 12. Switcher
        "11-15 21-17,",
        // 13. Single Corner
        "11-15 22-18,",
        // 14. Second Double Corner
        "11-15 24-19,",
        // 15. Ayrshire Lassie
        "11-15 24-20,",
        // 16. Cross
        "11-15 23-18,",
        // 17. Waterloo
        "11-15 23-18 8-11 18-14,",
        // 18. Slip Cross
        "11-15 23-18 8-11 27-23 11-16,",
        // 19. Dyke
        "11-15 22-17 15-19,",
        // 20. Boston
        "11-15 22-17 9-13 17-14,",
        // 21. Maid of the Mill
        "11-15 22-17 8-11 17-13 15-18,",
        // 22. Douglas
        "11-15 22-17 8-11 17-13 4-8 25-22,",
        // 23. Will o' the Wisp
        "11-15 23-19 9-13,",
        // 24. Defiance
        "11-15 23-19 9-14 27-23,",
        // 25. Fife
        "11-15 23-19 9-14 22-17 5-9,",
        // 26. Souter
        "11-15 23-19 9-14 22-17 6-9,",
        // 27. Whilter
        "11-15 23-19 9-14 22-17 7-11,",
        // 28. Nailor
        "11-15 23-19 8-11 26-23,",
        // 29. Old Fourteenth
        "11-15 23-19 8-11 22-17 4-8,",
        // 30. Alma
        "11-15 23-19 8-11 22-17 3-8,",
        // 31. Glasgow
        "11-15 23-19 8-11 22-17 11-16,",
        // 32. Centre
        "11-15 23-19 8-11 22-17 15-18,",
        // 33. Laird and Lady
        "11-15 23-19 8-11 22-17 9-13,",
        // 34. Black Doctor
        "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14,",
    ),
};
