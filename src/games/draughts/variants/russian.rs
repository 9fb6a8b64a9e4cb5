//! Russian draughts: any capture may be chosen, and a man is crowned in the middle of one.

use crate::core::info::{Look, OpeningLines, ResultSpellings};
use crate::games::draughts::definition::{About, DraughtsVariant};
use crate::games::draughts::rules::{
    CaptureChoice, DistanceTable, DrawBook, EndgameTables, FarRow, Grid, MenCapture, RuleSet, Spec,
    SquareNames, View, WHITE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Russian;

impl RuleSet for Russian {
    const BASE: &'static Spec = Self::SPEC;
    const IS_SHARED: bool = true;
}

impl DraughtsVariant for Russian {
    type RuleSet = Self;

    const SPEC: &'static Spec = &Spec {
        grid: Grid::DARK_8,
        view: View::PLAIN,
        first: WHITE,
        start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
        men_capture: MenCapture::AllWays,
        flying_kings: true,
        eight_directions: false,
        king_steps_in_a_row: None,
        choice: CaptureChoice::Free,
        lifts_at_once: false,
        far_row: FarRow::GoesOnAsKing,
        draws: DrawBook::Idf,
        names: SquareNames::Letters,
        examples: "c3-d4, d4xf6",
        example_fen: "W:Wc3,Ke3:Bb6",
        king_escapes_three: false,
        endgame: Some(EndgameTables {
            results: "russian-results-endgame",
            pieces: 4,
            distances: Some(DistanceTable {
                name: "russian-endgame",
                pieces: 4,
                men: false,
                longest_quiet: u16::MAX,
            }),
        }),
    };

    const ABOUT: About = About {
        link_number: 3,
        game_type: "25",
        pdn_aliases: &[],
        capture_mark: ":",
        results: ResultSpellings::ONE_POINT,
        tag_names: &[],
        guess_rank: Some(1),
        is_rare_guess: false,
        ballot: None,
        openings: Some(&OPENINGS),
        named_starts: &[],
        network: "russian",
        has_puzzles: true,
        look: Look::WOOD,
    };
}

const OPENINGS: OpeningLines = OpeningLines {
    message: "opening-russian",
    lines: concat!(
        // 1. Кол
        "c3-d4 b6-a5 d4-c5,",
        // 2. Двойной кол
        "c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 f6-g5 b2-c3 g7-f6 g3-h4 g5-f4 e3xg5 h6xf4,",
        // 3. Городская партия
        "c3-d4 d6-c5 b2-c3 f6-g5,",
        // 4. Отказанная городская партия
        "c3-d4 d6-c5 d2-c3 f6-g5 g3-h4 g5-f4 e3xg5 h6xf4,",
        // 5. Старая партия
        "c3-d4 d6-c5 b2-c3 e7-d6,",
        // 6. Отыгрыш
        "c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 b6-a5 d4xb6 a5xc7,",
        // 7. Перекрёсток
        "c3-d4 d6-e5 b2-c3 e7-d6 e3-f4,",
        // 8. Обратный перекрёсток
        "c3-d4 d6-e5 b2-c3 e7-d6 g3-h4,",
        // 9. Вилочка
        "c3-d4 d6-e5 g3-f4,",
        // 10. Новое начало
        "c3-d4 b6-c5 d4xb6 a7xc5,",
        // 11. Игра Романычева
        "c3-d4 f6-e5,",
        // 12. Центральная партия
        "c3-d4 f6-g5 g3-f4 g7-f6 b2-c3,",
        // 13. Игра Медкова
        "c3-d4 f6-g5 b2-c3 g7-f6 a1-b2 d6-c5 g3-h4,",
        // 14. Игра Когана
        "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4xf6 g7xe5,",
        // 15. Ленинградская защита
        "c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-a5 d4-c5,",
        // 16. Обратная игра Бодянского
        "c3-d4 h6-g5 g3-h4,",
        // 17. Тычок
        "c3-b4 f6-g5 b4-c5,",
        // 18. Обратный тычок
        "c3-b4 f6-g5 b2-c3 g5-f4,",
        // 19. Игра Блиндера
        "c3-b4 f6-g5 d2-c3,",
        // 20. Косяк
        "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5,",
        // 21. Обратный косяк
        "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5,",
        // 22. Обратный кол
        "c3-b4 f6-e5 g3-h4 e5-f4 e3xg5 h6xf4,",
        // 23. Обратная городская партия
        "c3-b4 f6-e5 e3-f4 g7-f6 b4-a5 f6-g5 b2-c3 g5xe3 d2xf4,",
        // 24. Игра Бодянского
        "a3-b4 b6-a5 b2-a3,",
        // 25. Игра Петрова
        "g3-h4 b6-a5,",
        // 26. Игра Каулена
        "g3-f4 f6-e5 h2-g3,",
        // 27. Игра Филиппова
        "e3-d4 d6-e5 a3-b4 h6-g5,",
        // 28. Игра Боброва
        "e3-f4 f6-g5 d2-e3,",
    ),
};
