use typed_ulid::{Encoding, Generator};

const MAX_MS: u64 = (1 << 48) - 1;

/// Random bits of all ones start the counter at 2^19 − 1, which leaves this many IDs.
const LEFT_IN_MILLISECOND: usize = (1 << 19) + 1;

#[test]
fn the_layout_is_time_then_counter_then_random_bits() {
    let random = [0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde, 0xf0, 0x12, 0x34];
    let two = |mut generator: Generator| {
        [(); 2].map(|()| {
            generator
                .generate(0xabcdef, random)
                .unwrap()
                .encode(Encoding::Uuid)
        })
    };
    assert_eq!(
        two(Generator::new()),
        [
            "000000ab-cdef-1234-5678-9abcdef01234",
            "000000ab-cdef-1234-6678-9abcdef01234"
        ]
    );
    assert_eq!(
        two(Generator::uuid_v7()),
        [
            "000000ab-cdef-7123-9178-9abcdef01234",
            "000000ab-cdef-7123-91b8-9abcdef01234"
        ]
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
    assert_eq!(
        Generator::default()
            .generate(0, [0x55; 10])
            .unwrap()
            .random(),
        [0x55; 10]
    );
}

#[test]
fn a_full_counter_carries_into_the_time() {
    for mut generator in [Generator::new(), Generator::uuid_v7()] {
        let ids: Vec<_> = (0..=LEFT_IN_MILLISECOND)
            .map(|_| generator.generate(5, [0xFF; 10]).unwrap())
            .collect();
        assert!(ids.is_sorted_by(|a, b| a < b));
        assert_eq!(
            ids.iter().position(|id| id.unix_ms() == 6),
            Some(LEFT_IN_MILLISECOND)
        );
    }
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
    for mut generator in [Generator::new(), Generator::uuid_v7()] {
        let mut next = |step: u64| {
            generator
                .generate(step / 50 + rng.u64(..9), [(); 10].map(|()| rng.u8(..)))
                .unwrap()
        };
        assert!((0..20_000).map(&mut next).is_sorted_by(|a, b| a < b));
    }
}
