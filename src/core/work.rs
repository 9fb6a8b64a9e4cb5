//! A count of the work done on this thread, by which a reader of records knows when to give up.
//! Unlike a clock, it gives the same answer on every machine.
//!
//! One step is the time that it takes to find one chain of jumps.

use std::cell::Cell;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

pub(crate) fn add(steps: usize) {
    STEPS.set(STEPS.get() + steps as u64);
}

pub(crate) fn total() -> u64 {
    STEPS.get()
}
