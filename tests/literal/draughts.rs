use std::collections::{BTreeMap, BTreeSet};

use hansu::Refusal::{self, *};
use hansu::{Game, Options, Variant};

use crate::draughts_board::{Board, Chain, Square};
use crate::support::{at, ids, scatter, wander};

fn names(board: &Board, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| board.name(square)).collect()
}

fn text(board: &Board, chain: &Chain) -> String {
    names(board, &chain.squares).join(if chain.victims.is_empty() { "-" } else { "x" })
}

/// Each legal move as its routes, that of its id first.
fn moves(board: &Board) -> Vec<Vec<Chain>> {
    let mut routes = board.routes();
    routes.sort_by_cached_key(|route| {
        let order = route.squares.iter().map(|&square| (board.number(square), square));
        (!route.is_tidy(board), order.collect::<Vec<_>>())
    });
    let mut moves = BTreeMap::<_, Vec<_>>::new();
    for route in routes {
        moves.entry(route.effect()).or_default().push(route);
    }
    moves.into_values().collect()
}

/// The ids, every route of each move, and the position after it.
fn compare_moves(game: &mut Game) {
    let (fen, board) = (game.fen(), Board::of(game));
    let moves = moves(&board);
    let mut expected: Vec<_> = moves.iter().map(|routes| text(&board, &routes[0])).collect();
    expected.sort();
    assert_eq!(ids(game), expected, "{fen}");
    for routes in moves {
        let id = text(&board, &routes[0]);
        let named =
            |route: &Chain| (names(&board, &route.squares[1..]), names(&board, &route.victims));
        let listed =
            game.routes(&id).unwrap().into_iter().map(|route| (route.path, route.captures));
        let (listed, all): (BTreeSet<_>, _) =
            (listed.collect(), routes.iter().map(named).collect());
        assert!(listed.is_subset(&all) && listed.len() == all.len().min(1000), "{id} in {fen}");
        for route in routes.iter().take(20) {
            assert_eq!(game.play(&text(&board, route)).expect(&fen).id, id, "{fen}");
            assert_eq!(Board::of(game), board.after(route), "{id} in {fen}");
            game.undo();
        }
    }
}

/// Tries every pair of squares, and gives the reasons that were met.
fn compare_refusals(game: &mut Game) -> BTreeSet<Refusal> {
    let (fen, board, mut met) = (game.fen(), Board::of(game), BTreeSet::new());
    let (moves, chains, steps) = (moves(&board), board.chains(), board.steps());
    let best = chains.iter().map(|chain| board.priority(chain)).max();
    let is_outranked = |chain: &Chain| Some(board.priority(chain)) < best;
    for (from, to) in board.squares().flat_map(|from| board.squares().map(move |to| (from, to))) {
        let fitting: Vec<_> =
            moves.iter().filter(|routes| routes[0].ends() == (from, to)).collect();
        let legal = fitting.len() == 1 || fitting.iter().any(|routes| routes[0].squares.len() == 2);
        let pair = names(&board, &[from, to]).join("-");
        let Err(error) = game.play(&pair) else {
            assert!(legal, "{pair} in {fen}");
            game.undo();
            continue;
        };
        let piece = board.pieces.get(&from);
        let mut jumps = chains.iter().filter(|chain| chain.ends() == (from, to));
        let steps = steps.iter().any(|step| step.ends() == (from, to));
        let reason = error.reason().unwrap();
        let onto_own =
            to != from && board.pieces.get(&to).is_some_and(|on| on.0 == board.white_to_move);
        let is_true = match reason {
            NoPiece => piece.is_none(),
            NotYourPiece => piece.unwrap().0 != board.white_to_move,
            _ if onto_own => reason == Blocked,
            Ambiguous => fitting.len() > 1 && error.candidates().len() == fitting.len(),
            CaptureRequired => steps && best.is_some(),
            UnfinishedCapture => jumps.any(|chain| !chain.finished),
            LongerCaptureRequired => jumps.any(is_outranked),
            Blocked => board.rays(from, piece.unwrap().1, true).iter().any(|ray| {
                let way = ray.iter().position(|&square| square == to).map(|end| &ray[..=end]);
                way.is_some_and(|way| way.iter().any(|square| board.pieces.contains_key(square)))
            }),
            WrongMovement => !steps && jumps.next().is_none(),
            _ => false,
        };
        assert!(!legal && is_true, "{pair}: {reason} in {fen}");
        met.insert(reason);
    }
    // Each chain of jumps that is no legal route, written out in full.
    let legal: BTreeSet<_> = moves.iter().flatten().map(|route| &route.squares).collect();
    let short = chains.iter().filter(|c| c.victims.len() > 1 && !legal.contains(&c.squares));
    for chain in short.take(50) {
        let reason = game.play(&text(&board, chain)).expect_err(&fen).reason().unwrap();
        let unfinished = reason == UnfinishedCapture && !chain.finished;
        assert!(unfinished || reason == LongerCaptureRequired && is_outranked(chain), "{fen}");
    }
    met
}

fn compare(variant: Variant, more_reasons: &[Refusal]) {
    let mut met = BTreeSet::new();
    for seed in 0..1500 {
        let (mut game, plies) = match seed {
            0..10 => (Game::new(variant), 150),
            // Italian's rules of choice leave too few captures that share their ends.
            12 if variant == Variant::Italian => (at(variant, "W:W22:B10,11,18,19"), 2),
            _ => (scatter(variant, &Options::default(), seed), 2),
        };
        wander(&mut game, seed, plies, |game| {
            if !game.is_over() {
                compare_moves(game);
                if game.plies() == 0 && seed % 4 == 0 {
                    met.extend(compare_refusals(game));
                }
            }
        });
    }
    let always = [
        Ambiguous,
        NoPiece,
        NotYourPiece,
        WrongMovement,
        Blocked,
        CaptureRequired,
        UnfinishedCapture,
    ];
    assert_eq!(met, always.iter().chain(more_reasons).copied().collect());
}

#[test]
fn english() {
    compare(Variant::English, &[]);
}

#[test]
fn international() {
    compare(Variant::International, &[LongerCaptureRequired]);
}

#[test]
fn brazilian() {
    compare(Variant::Brazilian, &[LongerCaptureRequired]);
}

#[test]
fn russian() {
    compare(Variant::Russian, &[]);
}

#[test]
fn turkish() {
    compare(Variant::Turkish, &[LongerCaptureRequired]);
}

#[test]
fn italian() {
    compare(Variant::Italian, &[LongerCaptureRequired]);
}

#[test]
fn spanish() {
    compare(Variant::Spanish, &[LongerCaptureRequired]);
}

#[test]
fn pool() {
    compare(Variant::Pool, &[]);
}

#[test]
fn frisian() {
    compare(Variant::Frisian, &[LongerCaptureRequired]);
}
