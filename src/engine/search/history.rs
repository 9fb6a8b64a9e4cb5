//! Which quiet moves have been good: on their own, after the two moves before, and as a class.

const LIMIT: i32 = 16_384;
/// Pairs of moves are hashed into a table that is small enough to clear for every search.
const PAIRS: usize = 1 << 16;

/// The history indexes of the last move and of the one before it.
pub type Context = [usize; 2];

#[derive(Default)]
pub struct HistoryTables {
    single: Vec<i16>,
    pairs: Vec<i16>,
    classes: Vec<i16>,
}

#[inline(always)]
fn pair(earlier: usize, index: usize) -> usize {
    (earlier.wrapping_mul(0x9e37) + index) & (PAIRS - 1)
}

/// The nearer a value is to the limit, the less it moves that way.
#[inline(always)]
pub fn update(value: &mut i16, bonus: i32, limit: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / limit) as i16;
}

impl HistoryTables {
    pub fn reset(&mut self, size: usize, classes: usize) {
        self.single.clear();
        self.single.resize(size, 0);
        self.pairs.clear();
        self.pairs.resize(PAIRS, 0);
        self.classes.clear();
        self.classes.resize(classes, 0);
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
        update(&mut self.single[index], bonus, LIMIT);
        update(&mut self.pairs[pair(context[0], index)], bonus, LIMIT);
        update(&mut self.pairs[pair(context[1], index)], bonus, LIMIT);
    }

    /// A class has been tried far more often than any one move, so it counts double.
    #[inline(always)]
    pub fn class_value(&self, class: usize) -> i32 {
        2 * i32::from(self.classes[class])
    }

    #[inline(always)]
    pub fn reward_class(&mut self, class: usize, bonus: i32) {
        update(&mut self.classes[class], bonus, LIMIT);
    }
}
