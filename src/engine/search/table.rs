//! The transposition table. Its first part holds the positions near the leaves, which are most
//! of them. That part is small enough to stay in the processor's cache, and wasm cannot prefetch.

/// 24 MB.
const MAX_BUCKETS: usize = 1 << 20;
const MAX_SHALLOW_BUCKETS: usize = 1 << 14;
/// The greatest depth that goes in the first part.
const SHALLOW: i32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TtEntry {
    /// With `more_check`, the top 24 bits of the key.
    check: u16,
    /// Packed, or 0 if there is none.
    pub best_move: u16,
    pub score: i16,
    pub eval: i16,
    more_check: u8,
    pub depth: u8,
    pub bound: Bound,
    age: u8,
}

impl TtEntry {
    /// Whether the entry proves on which side of `beta` the position is. `score` is the entry's own,
    /// counted from the root.
    #[inline(always)]
    pub fn allows_cutoff(&self, score: i32, beta: i32) -> bool {
        self.bound == Bound::Exact
            || self.bound == if score >= beta { Bound::Lower } else { Bound::Upper }
    }

    #[inline(always)]
    fn is_for(&self, key: u64) -> bool {
        self.check == (key >> 48) as u16 && self.more_check == (key >> 40) as u8
    }
}

#[derive(Default)]
pub struct TranspositionTable {
    buckets: Vec<[TtEntry; 2]>,
    /// The lengths of the two parts.
    shallow: usize,
    deep: usize,
    age: u8,
}

impl TranspositionTable {
    /// Empties the table, and sizes it for about this many positions.
    pub fn reset(&mut self, nodes: u64) {
        self.deep = Self::deep_buckets(nodes);
        self.shallow = (self.deep * 2).min(MAX_SHALLOW_BUCKETS);
        self.buckets.clear();
        // Room for the largest table at once: growing would leave the old one in wasm memory.
        self.buckets.reserve_exact(MAX_SHALLOW_BUCKETS + MAX_BUCKETS);
        self.buckets.resize(self.shallow + self.deep, Default::default());
        self.age = 0;
    }

    fn deep_buckets(nodes: u64) -> usize {
        ((nodes / 2).min(MAX_BUCKETS as u64) as usize).next_power_of_two().max(512)
    }

    pub fn holds(&self, nodes: u64) -> bool {
        self.deep >= Self::deep_buckets(nodes)
    }

    pub fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn index(&self, key: u64, depth: i32) -> usize {
        let (first, length) =
            if depth <= SHALLOW { (0, self.shallow) } else { (self.shallow, self.deep) };
        first + (key as usize & (length - 1))
    }

    /// What is known that may help a search of this depth.
    #[inline(always)]
    pub fn probe(&self, key: u64, depth: i32) -> Option<TtEntry> {
        let find = |depth| {
            let bucket = &self.buckets[self.index(key, depth)];
            bucket.iter().find(|entry| entry.is_for(key) && entry.bound != Bound::None)
        };
        find(depth).or_else(|| if depth > SHALLOW { find(0) } else { None }).copied()
    }

    #[inline(always)]
    pub fn store(
        &mut self,
        key: u64,
        best_move: u16,
        score: i32,
        eval: i32,
        depth: i32,
        bound: Bound,
    ) {
        let (index, age) = (self.index(key, depth), self.age);
        let [first, second] = &mut self.buckets[index];
        let worth =
            |entry: &TtEntry| i32::from(entry.depth) - 4 * i32::from(age.wrapping_sub(entry.age));
        let takes_first = first.is_for(key) || !second.is_for(key) && worth(first) <= worth(second);
        let entry = if takes_first { first } else { second };
        let same = entry.is_for(key);
        if same && bound != Bound::Exact && depth + 3 < worth(entry) {
            return;
        }
        *entry = TtEntry {
            check: (key >> 48) as u16,
            best_move: if same && best_move == 0 { entry.best_move } else { best_move },
            score: score as i16,
            eval: eval as i16,
            more_check: (key >> 40) as u8,
            depth: depth as u8,
            bound,
            age,
        };
    }
}
