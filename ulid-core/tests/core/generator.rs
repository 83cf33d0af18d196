use typed_ulid::{Encoding, Generator};

const MAX_MS: u64 = (1 << 48) - 1;

/// Random bits of all ones start the counter at 2^19 − 1, which leaves this many IDs.
const LEFT_IN_MILLISECOND: usize = (1 << 19) + 1;

#[test]
fn the_layout_is_time_then_counter_then_random_bits() {
    let random = [0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde, 0xf0, 0x12, 0x34];
    let mut generator = Generator::new();
    let next = |()| {
        generator
            .generate(0xabcdef, random)
            .unwrap()
            .encode(Encoding::Uuid)
    };
    assert_eq!(
        [(); 2].map(next),
        [
            "000000ab-cdef-7123-9178-9abcdef01234",
            "000000ab-cdef-7123-91b8-9abcdef01234"
        ]
    );
}

#[test]
fn a_step_back_of_more_than_a_minute_is_followed() {
    let mut generator = Generator::new();
    let times = [100_000, 40_000, 39_999, 39_998, MAX_MS, 40_000];
    assert_eq!(
        times.map(|ms| generator.generate(ms, [0; 10]).unwrap().unix_ms()),
        [100_000, 100_000, 39_999, 39_999, MAX_MS, 40_000]
    );
}

#[test]
fn a_clock_that_steps_back_is_held_until_it_catches_up() {
    let mut generator = Generator::new();
    let ids = [(1000, 0xFF), (999, 0), (0, 0), (1001, 0)]
        .map(|(ms, byte)| generator.generate(ms, [byte; 10]).unwrap());
    assert!(ids.is_sorted_by(|a, b| a < b));
    assert_eq!(ids.map(|id| id.unix_ms()), [1000, 1000, 1000, 1001]);
}

#[test]
fn the_counter_starts_at_random_even_at_time_zero() {
    let first = Generator::default().generate(0, [0x55; 10]).unwrap();
    assert_eq!(
        first.encode(Encoding::Uuid),
        "00000000-0000-7555-9555-555555555555"
    );
}

#[test]
fn a_full_counter_carries_into_the_time() {
    let mut generator = Generator::new();
    let ids: Vec<_> = (0..=LEFT_IN_MILLISECOND)
        .map(|_| generator.generate(5, [0xFF; 10]).unwrap())
        .collect();
    assert!(ids.is_sorted_by(|a, b| a < b));
    assert_eq!(
        ids.iter().position(|id| id.unix_ms() == 6),
        Some(LEFT_IN_MILLISECOND)
    );
}

#[test]
fn a_time_out_of_range_is_an_error_that_changes_nothing() {
    let mut generator = Generator::new();
    assert!(generator.generate(MAX_MS + 1, [0; 10]).is_err());
    assert_eq!(generator.generate(7, [0; 10]).unwrap().unix_ms(), 7);

    let made =
        (0..LEFT_IN_MILLISECOND + 9).filter(|_| generator.generate(MAX_MS, [0xFF; 10]).is_ok());
    assert_eq!(made.count(), LEFT_IN_MILLISECOND);
}

#[test]
fn any_seeded_clock_gives_increasing_ids() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut generator = Generator::new();
    let mut next = |step: u64| {
        generator
            .generate(step / 50 + rng.u64(..9), [(); 10].map(|()| rng.u8(..)))
            .unwrap()
    };
    assert!((0..20_000).map(&mut next).is_sorted_by(|a, b| a < b));
}
