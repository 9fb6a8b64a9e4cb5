//! Which quiet moves have been good: on their own, and after the two moves before.

const LIMIT: i32 = 16_384;
/// Pairs of moves are hashed into a table that is small enough to clear for every search.
const PAIRS: usize = 1 << 16;

/// The history indexes of the last move and of the one before it.
pub type Context = [usize; 2];

#[derive(Default)]
pub struct HistoryTables {
    single: Vec<i16>,
    pairs: Vec<i16>,
}

#[inline(always)]
fn pair(earlier: usize, index: usize) -> usize {
    (earlier.wrapping_mul(0x9e37) + index) & (PAIRS - 1)
}

impl HistoryTables {
    pub fn reset(&mut self, size: usize) {
        self.single.clear();
        self.single.resize(size, 0);
        self.pairs.clear();
        self.pairs.resize(PAIRS, 0);
    }

    #[inline(always)]
    pub fn value(&self, context: Context, index: usize) -> i32 {
        let pairs = &self.pairs[..PAIRS];
        i32::from(self.single[index])
            + i32::from(pairs[pair(context[0], index)])
            + i32::from(pairs[pair(context[1], index)])
    }

    #[inline(always)]
    pub fn reward(&mut self, context: Context, index: usize, bonus: i32) {
        let update =
            |value: &mut i16| *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
        update(&mut self.single[index]);
        update(&mut self.pairs[pair(context[0], index)]);
        update(&mut self.pairs[pair(context[1], index)]);
    }
}
