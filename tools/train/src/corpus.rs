//! The games that a fit reads. Only their places are in memory; each is replayed when it is used.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use hansu::variants::with_tactics;

use crate::games::GameFile;
use crate::samples::{Samples, Shape};
use crate::starts::start;
use crate::targets::{Blend, score_scale, targets};

/// One game in this many is kept out of training, to measure it by.
const HELD_OUT: usize = 50;
/// The games of a file that are replayed to see whether it is of the right variant.
const CHECKED: usize = 100;

/// A file, and a game in it.
pub type Place = (usize, usize);

pub struct Corpus<'a> {
    name: &'a str,
    /// Each with the score that a logit of 1 stands for in it.
    files: Vec<(GameFile, f32)>,
    blend: Blend,
    pub shape: Shape,
    pub training: Vec<Place>,
    pub held_out: Vec<Place>,
}

impl<'a> Corpus<'a> {
    pub fn open(name: &'a str, paths: &[PathBuf], blend: Blend) -> Result<Self> {
        let shape = with_tactics!(start(name, 0).any_history(), history => Shape::of(history));
        let (files, training, held_out) = Default::default();
        let mut corpus = Self { name, files, blend, shape, training, held_out };
        for (number, path) in paths.iter().enumerate() {
            let file = GameFile::open(path)?;
            let (count, scale) = (file.count(), score_scale(&file));
            corpus.files.push((file, scale));
            let places = (0..count).map(|index| (number, index));
            let (mut samples, checked) =
                (Samples::new(&corpus.shape), places.clone().take(CHECKED));
            let unread = checked.filter(|&place| !corpus.load(place, false, &mut samples)).count();
            let fits = unread * 10 <= count.min(CHECKED);
            ensure!(fits, "{} does not hold games of {name}", path.display());
            corpus.held_out.extend(places.clone().filter(|place| place.1 % HELD_OUT == 1));
            corpus.training.extend(places.filter(|place| place.1 % HELD_OUT != 1));
        }
        ensure!(!corpus.training.is_empty(), "there are no games to learn from");
        Ok(corpus)
    }

    /// Puts a game's samples into `samples`, and tells whether it could be replayed to its end.
    pub fn load(&self, (file, index): Place, mirrored: bool, samples: &mut Samples) -> bool {
        let (file, scale) = &self.files[file];
        let game = file.game(index);
        let targets = targets(&game, *scale, self.blend);
        with_tactics!(start(self.name, game.start).any_history(), history => {
            samples.replay(history, &game, &targets, mirrored)
        })
    }
}
