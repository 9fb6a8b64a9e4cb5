//! Random set-ups, which meet rare rules far more often than random games do.

use hansu::core::Random;
use hansu::{Game, Options, Variant};

/// A game that starts from random pieces and is not over.
pub fn scatter(variant: Variant, options: &Options, seed: u64) -> Game {
    let mut random = Random::new(seed);
    let mut attempt = || {
        let fen = match variant {
            Variant::Janggi => janggi(&mut random, false),
            Variant::Eopgi1 | Variant::Eopgi2 => janggi(&mut random, true),
            _ => draughts(&mut random, variant),
        };
        Game::with_options(variant, options.clone().fen(&fen)).ok().filter(|game| !game.is_over())
    };
    (0..10_000).find_map(|_| attempt()).expect("no random position is possible")
}

/// A few pieces to move, against many that stand off the edges, where they can be jumped.
fn draughts(random: &mut Random, variant: Variant) -> String {
    let size = usize::from(variant.info().board.columns);
    let light_corner = usize::from(matches!(variant, Variant::Italian | Variant::Spanish));
    let (mover, mut taken, mut lists) = (random.below(2), Vec::new(), [vec![], vec![]]);
    // In eight directions, a king has too many routes through more.
    let spread = if variant == Variant::Frisian { 6 } else { size + 4 };
    for (colour, count) in [(mover, 1 + random.below(4)), (mover ^ 1, 2 + random.below(spread))] {
        while lists[colour].len() < count {
            let margin = usize::from(colour != mover && random.below(8) > 0);
            let [file, rank] = [(); 2].map(|_| margin + random.below(size - 2 * margin));
            if (variant == Variant::Turkish || (file + rank) % 2 == light_corner)
                && !taken.contains(&[file, rank])
            {
                taken.push([file, rank]);
                let king = if random.below(2) == 0 { "K" } else { "" };
                lists[colour].push(format!("{king}{}{}", char::from(b'a' + file as u8), rank + 1));
            }
        }
    }
    format!("{}:W{}:B{}", ["W", "B"][mover], lists[0].join(","), lists[1].join(","))
}

/// Pieces that crowd the palaces.
fn janggi(random: &mut Random, stacks: bool) -> String {
    let mut cells = vec![String::new(); 90];
    let mut letters = Vec::new();
    for cho in [true, false] {
        for _ in 0..2 + random.below(8) {
            let members = if stacks && random.below(3) == 0 { 2 } else { 1 };
            let unit = (0..members).map(|_| char::from(b"rccnbapppp"[random.below(10)]));
            letters.push((cho, unit.collect::<String>()));
        }
    }
    letters.extend([(true, "k".to_owned()), (false, "k".to_owned())]);
    for (cho, unit) in letters {
        let (file, depth) = match random.below(3) {
            _ if unit.contains(['k', 'a']) => (3 + random.below(3), random.below(3)),
            0 => (random.below(9), random.below(10)),
            1 => (2 + random.below(5), random.below(4)),
            _ => (3 + random.below(3), 6 + random.below(4)),
        };
        let unit = if cho { unit.to_uppercase() } else { unit };
        let row = if cho { 9 - depth } else { depth };
        cells[row * 9 + file] = if unit.len() == 2 { format!("({unit})") } else { unit };
    }
    let row = |cells: &[String]| {
        cells.iter().map(|cell| if cell.is_empty() { "1" } else { cell }).collect::<String>()
    };
    let rows: Vec<_> = cells.chunks(9).map(row).collect();
    format!("{} {} - - 0 {}", rows.join("/"), ["w", "b"][random.below(2)], 3 + random.below(9))
}
