//! The evaluations of recent positions. A search meets many of its leaves again: by another order of
//! moves, in a second search of the same move, or at the next depth.

/// 256 KB. A larger one would push the network out of the processor's cache.
const MAX_ENTRIES: u64 = 1 << 15;

/// Each entry is a position's hash, with its evaluation in place of the lowest 16 bits.
#[derive(Default)]
pub struct EvalCache(Vec<u64>);

impl EvalCache {
    /// Empties it, and sizes it for a search of about this many nodes.
    pub fn reset(&mut self, nodes: u64) {
        self.0.clear();
        self.0.resize(nodes.min(MAX_ENTRIES).next_power_of_two() as usize, 0);
    }

    #[inline(always)]
    pub fn get_or_insert(&mut self, hash: u64, evaluate: impl FnOnce() -> i16) -> i16 {
        let index = hash as usize & (self.0.len() - 1);
        let entry = &mut self.0[index];
        if (*entry ^ hash) >> 16 != 0 {
            *entry = hash & !0xffff | u64::from(evaluate() as u16);
        }
        *entry as i16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_evaluated_again_only_once_another_has_taken_its_place() {
        let (one, other) = (0xaaaa_0000_0001, 0xbbbb_0000_0001);
        let mut cache = EvalCache::default();
        cache.reset(16);
        assert_eq!(cache.get_or_insert(one, || -5), -5);
        assert_eq!(cache.get_or_insert(one, || unreachable!()), -5);
        assert_eq!(cache.get_or_insert(other, || 7), 7);
        assert_eq!(cache.get_or_insert(one, || 9), 9);
        cache.reset(16);
        assert_eq!(cache.get_or_insert(one, || 3), 3);
    }
}
