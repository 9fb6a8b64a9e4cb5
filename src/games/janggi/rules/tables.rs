//! The lines and leaps from each point, worked out once on first use.

use std::sync::LazyLock;

use super::board::{Bits, CHO, HAN, PALACE_CENTRES, PALACES, Point, bit, has, offset, points};

/// Right and up, which run to higher bits, then left and down.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Copy, Default)]
pub struct Lines {
    pub rays: [Bits; 4],
    /// The neighbours along a palace's diagonals.
    pub diagonal_near: Bits,
    /// From a palace's corner, the opposite one.
    pub diagonal_far: Bits,
    /// Every point on a drawn line from here.
    pub all: Bits,
    /// The neighbours inside the same palace.
    pub palace_steps: Bits,
    /// A soldier's steps, by side.
    pub soldier: [Bits; 2],
    /// The points from which a soldier steps here, by side.
    pub soldier_sources: [Bits; 2],
    /// The neighbours on the same rank or file, where every leap starts.
    pub legs: Bits,
    /// Where a horse or an elephant goes on an empty board, which is also where it comes from.
    pub horse_targets: Bits,
    pub elephant_targets: Bits,
}

pub struct Tables {
    lines: Vec<Lines>,
    /// For each pair of points, those between them on a line or the legs of a leap.
    paths: Vec<Bits>,
}

pub fn tables() -> &'static Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::build);
    &TABLES
}

impl Tables {
    #[inline(always)]
    pub fn at(&self, point: Point) -> &Lines {
        &self.lines[usize::from(point)]
    }

    /// The points that a piece crosses between two points. The geometry tells which piece.
    #[inline(always)]
    pub fn path(&self, from: Point, to: Point) -> Bits {
        self.paths[usize::from(to) * 90 + usize::from(from)]
    }

    fn build() -> Self {
        let mut tables = Self { lines: vec![Lines::default(); 90], paths: vec![0; 90 * 90] };
        for from in 0..90 {
            let mut lines = Lines::default();
            tables.draw_lines(from, &mut lines);
            tables.draw_leaps(from, &mut lines);
            tables.lines[usize::from(from)] = lines;
        }
        for from in 0..90 {
            for side in [CHO, HAN] {
                for to in points(tables.at(from).soldier[side]) {
                    tables.lines[usize::from(to)].soldier_sources[side] |= bit(from);
                }
            }
        }
        tables
    }

    fn set_path(&mut self, from: Point, to: Point, path: Bits) {
        self.paths[usize::from(to) * 90 + usize::from(from)] = path;
    }

    fn draw_lines(&mut self, from: Point, lines: &mut Lines) {
        for (ray, (files, ranks)) in lines.rays.iter_mut().zip(DIRECTIONS) {
            lines.legs |= offset(from, files, ranks).map_or(0, bit);
            for to in (1..10).map_while(|far| offset(from, files * far, ranks * far)) {
                self.set_path(from, to, *ray);
                *ray |= bit(to);
            }
            lines.all |= *ray;
        }
        for (palace, centre) in PALACES.into_iter().zip(PALACE_CENTRES) {
            let corners = [centre - 10, centre - 8, centre + 8, centre + 10];
            if from == centre {
                lines.diagonal_near = corners.into_iter().map(bit).sum();
            } else if corners.contains(&from) {
                (lines.diagonal_near, lines.diagonal_far) = (bit(centre), bit(centre * 2 - from));
                self.set_path(from, centre * 2 - from, bit(centre));
            }
            if has(palace, from) {
                lines.palace_steps = lines.legs & palace | lines.diagonal_near;
            }
        }
        lines.all |= lines.diagonal_near | lines.diagonal_far;
        let steps = lines.legs | lines.diagonal_near;
        let ranks_below = |rank: u8| bit(rank * 9) - 1;
        lines.soldier = [steps & !ranks_below(from / 9), steps & ranks_below(from / 9 + 1)];
    }

    fn draw_leaps(&mut self, from: Point, lines: &mut Lines) {
        for (files, ranks) in DIRECTIONS {
            let Some(leg) = offset(from, files, ranks) else { continue };
            for turn in [-1, 1] {
                let outward = |start| offset(start, files + ranks * turn, ranks + files * turn);
                let Some(second) = outward(leg) else { continue };
                lines.horse_targets |= bit(second);
                self.set_path(from, second, bit(leg));
                let Some(third) = outward(second) else { continue };
                lines.elephant_targets |= bit(third);
                self.set_path(from, third, bit(leg) | bit(second));
            }
        }
    }
}

/// There is one set of tables, so it takes no part in comparing or printing rules.
impl PartialEq for Tables {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Tables")
    }
}
