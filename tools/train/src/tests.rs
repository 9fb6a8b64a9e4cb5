use std::path::{Path, PathBuf};

use hansu::History;
use hansu::core::Random;
use hansu::engine::eval::Evaluator;
use hansu::engine::tactics::Tactics;
use hansu::variants::with_tactics;

use crate::corpus::Corpus;
use crate::games::{GameFile, Played, RANDOM, TAKE_BACK};
use crate::model::{Model, Spread};
use crate::player::{Strength, load};
use crate::samples::{Samples, Shape};
use crate::selfplay::fill;
use crate::starts::start;
use crate::targets::{Blend, sigmoid, targets};

const BLEND: Blend = Blend { foresight: 0.85, result_share: 0.1 };

fn scratch(name: &str) -> PathBuf {
    std::env::temp_dir().join(format!("hansu-train-{}-{name}", std::process::id()))
}

fn play(name: &str, games: u64, file: &Path) {
    fill(name, &Strength::new(name, None, 20).unwrap(), 1, games, file).unwrap();
}

fn shipped(name: &str) -> PathBuf {
    format!("../../weights/{name}.bin").into()
}

#[test]
fn a_cut_file_is_finished_as_if_it_had_not_been_cut() {
    let file = scratch("cut");
    play("english", 5, &file);
    let whole = std::fs::read(&file).unwrap();
    std::fs::write(&file, &whole[..(whole.len() / 2) | 1]).unwrap();
    assert!(GameFile::open(&file).unwrap().count() < 5);
    play("english", 5, &file);
    assert_eq!(std::fs::read(&file).unwrap(), whole);

    let error = Corpus::open("janggi", std::slice::from_ref(&file), BLEND).err().unwrap();
    assert!(error.to_string().ends_with("does not hold games of janggi"));
    std::fs::remove_file(file).unwrap();
}

#[test]
fn a_side_line_changes_no_target_of_the_game() {
    let game = |plies: &[&[(u16, i16)]]| Played { start: 0, result: 1, plies: plies.concat() };
    let (before, after) = ([(1, 10), (2, -30)], [(3, 80), (4, -120), (5, 300)]);
    let side_line = [(6, RANDOM), (7, 200), TAKE_BACK, TAKE_BACK];
    let plain = targets(&game(&[&before, &after]), 100.0, BLEND);
    let mut branched = targets(&game(&[&before, &side_line, &after]), 100.0, BLEND);
    let side_line: Vec<_> = branched.drain(2..6).collect();
    assert_eq!(branched, plain);
    assert!(plain[0] > sigmoid(0.1) && plain[1] < sigmoid(-0.3), "{plain:?}");
    // Nothing follows the side line's answer, so its target is its own score.
    assert_eq!(side_line[1], sigmoid(2.0));
}

#[test]
fn the_gradient_is_the_slope_of_the_error() {
    for name in ["english", "janggi"] {
        let file = scratch(name);
        play(name, 1, &file);
        let corpus = Corpus::open(name, std::slice::from_ref(&file), BLEND).unwrap();
        let mut samples = Samples::new(&corpus.shape);
        assert!(corpus.load((0, 0), true, &mut samples));
        std::fs::remove_file(file).unwrap();
        let error = |model: &Model| {
            let mut total = 0.0;
            model.answer(&samples, |sample, _, logit| {
                let (logit, target) = (f64::from(logit), f64::from(sample.target));
                total += logit.exp().ln_1p() - target * logit;
            });
            total
        };

        let mut random = Random::new(1);
        let mut model = Model::random(&corpus.shape, 32, &mut random);
        let spreads = vec![Spread { mean: 0.0, rate: 0.05 }; corpus.shape.hand_weights.len()];
        model.seed_term_layer(&spreads, &mut random);
        model.term_outputs.fill(0.05);
        let mut gradient = model.zeroed();
        model.learn(&samples, 1.0, &mut gradient);
        for (list, slopes) in gradient.lists().into_iter().enumerate() {
            let by_size =
                |&one: &usize, &other: &usize| slopes[one].abs().total_cmp(&slopes[other].abs());
            let Some(steepest) = (0..slopes.len()).max_by(by_size) else { continue };
            // A step that should change the error by 0.001: too small to cross the activation's corner.
            let step = 0.001 / slopes[steepest];
            let [below, above] = [-step, step].map(|step| {
                let mut moved = model.clone();
                moved.lists()[list][steepest] += step;
                error(&moved)
            });
            let ratio = (above - below) / 0.002;
            assert!((ratio - 1.0).abs() < 0.05, "{name}, list {list}: {ratio}");
        }
    }
}

fn check_scores<R: Tactics>(start: &History<R>, name: &str) {
    let (weights, network) = load(name, &shipped(name)).unwrap();
    let (model, scale) = (Model::from_weights(&weights), f32::from(weights.scale));
    assert_eq!(model.quantised(scale), weights);

    let (mut history, mut random, mut last) = (start.clone(), Random::new(1), R::blank());
    let shape = Shape::of(start);
    let (mut samples, mut scores) = (Samples::new(&shape), Vec::new());
    for _ in 0..20 {
        let moves = history.legal_moves();
        history.push(moves[random.below(moves.len())]);
        let position = history.now().position;
        samples.add(&history.rules, &mut last, &position, (history.legal_moves()[0], 0.5), false);
        scores.push(Evaluator::new(Some(&network)).evaluate(&history.rules, &position));
    }
    model.answer(&samples, |_, _, logit| {
        let score = scores.remove(0) as f32;
        assert!((logit * scale - score).abs() < 6.0, "{name}: {logit} × {scale} is not {score}");
    });
    assert!(scores.is_empty());
}

#[test]
fn the_search_scores_a_position_as_the_trainer_does() {
    for name in ["english", "janggi"] {
        with_tactics!(start(name, 0).any_history(), history => check_scores(history, name));
    }
}
