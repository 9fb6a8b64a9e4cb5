//! The transposition table.

/// 24 MB.
const MAX_BUCKETS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    check: u16,
    pub code: u16,
    pub score: i16,
    pub eval: i16,
    more_check: u8,
    pub depth: u8,
    pub bound: Bound,
    age: u8,
}

impl Entry {
    /// Whether `score`, which is this entry's, settles a search with this window.
    #[inline(always)]
    pub fn settles(&self, score: i32, beta: i32) -> bool {
        self.bound == Bound::Exact
            || self.bound == if score >= beta { Bound::Lower } else { Bound::Upper }
    }

    #[inline(always)]
    fn is_for(&self, key: u64) -> bool {
        self.check == (key >> 48) as u16 && self.more_check == (key >> 40) as u8
    }
}

#[derive(Default)]
pub struct Table {
    buckets: Vec<[Entry; 2]>,
    age: u8,
}

impl Table {
    /// Empties the table, and sizes it for about this many positions.
    pub fn reset(&mut self, nodes: u64) {
        let buckets = (nodes.min(MAX_BUCKETS as u64) as usize).next_power_of_two().max(1024);
        self.buckets.clear();
        // Room for the largest table at once: growing would leave the old one in wasm memory.
        self.buckets.reserve_exact(MAX_BUCKETS);
        self.buckets.resize(buckets, Default::default());
        self.age = 0;
    }

    pub fn holds(&self, nodes: u64) -> bool {
        self.buckets.len() as u64 >= nodes.min(MAX_BUCKETS as u64).max(1)
    }

    pub fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let bucket = &self.buckets[self.index(key)];
        bucket.iter().find(|entry| entry.is_for(key) && entry.bound != Bound::None).copied()
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, code: u16, score: i32, eval: i32, depth: i32, bound: Bound) {
        let (index, age) = (self.index(key), self.age);
        let [first, second] = &mut self.buckets[index];
        let worth =
            |entry: &Entry| i32::from(entry.depth) - 4 * i32::from(age.wrapping_sub(entry.age));
        let takes_first = first.is_for(key) || !second.is_for(key) && worth(first) <= worth(second);
        let entry = if takes_first { first } else { second };
        let same = entry.is_for(key);
        if same && bound != Bound::Exact && depth + 3 < worth(entry) {
            return;
        }
        *entry = Entry {
            check: (key >> 48) as u16,
            code: if same && code == 0 { entry.code } else { code },
            score: score as i16,
            eval: eval as i16,
            more_check: (key >> 40) as u8,
            depth: depth as u8,
            bound,
            age,
        };
    }
}
