//! Property tests that are the same in every run.

use proptest::test_runner::{Config, RngSeed};

/// To try other cases, set `PROPTEST_RNG_SEED` to any number.
pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
