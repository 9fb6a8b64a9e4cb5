//! Turkish kings in positions that were searched out for their number of routes.

use std::collections::BTreeSet;

use hansu::{Refusal, Variant};

use crate::support::at;

/// Each has some 300,000 chains of jumps, and its moves take all sixteen pieces.
const POSITIONS: [(&str, usize); 2] = [
    ("W:WKe4:Ba5,f7,e5,f2,e3,Kd1,d6,g5,g3,d4,c5,b3,f4,c2,f8,h6", 64),
    ("W:WKa6,Kg7,Ka2,Ka4,Ka3,Ka7,Ka1,Ka8:Bd3,c6,h2,g8,g3,c8,e4,Kg1,h7,b7,g6,e7,c2,d5,f5,b4", 445),
];

#[test]
fn no_move_is_dropped_and_each_reads_back() {
    for (fen, count) in POSITIONS {
        let mut game = at(Variant::Turkish, fen);
        let moves = game.legal_moves();
        let ends: BTreeSet<_> = moves.iter().map(|mv| (&mv.from, &mv.to)).collect();
        assert_eq!([moves.len(), ends.len(), game.perft(1) as usize], [count; 3]);
        assert!(moves.iter().all(|mv| mv.captures.len() == 16 && mv.path.len() == 16));
        for mv in moves.iter().step_by(16) {
            assert_eq!(&game.play(&mv.id).unwrap(), mv);
            assert!(game.is_over());
            game.undo();
        }
    }
}

#[test]
fn routes_stop_at_a_thousand() {
    let game = at(Variant::Turkish, POSITIONS[0].0);
    let routes =
        game.legal_moves().into_iter().take(8).map(|mv| game.routes(&mv.id).unwrap().len());
    assert_eq!(routes.max(), Some(1000));
}

#[test]
fn a_capture_that_stops_short_is_refused() {
    for (fen, _) in POSITIONS {
        let mut game = at(Variant::Turkish, fen);
        let mv = game.legal_moves().remove(0);
        let error = game.play(&format!("{}x{}", mv.from, mv.path[..14].join("x"))).unwrap_err();
        assert_eq!(error.reason(), Some(Refusal::UnfinishedCapture));
        assert!(error.candidates().contains(&mv));
    }
}
