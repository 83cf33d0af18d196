//! The promises of `generate`. `fork.rs` has the one about `fork`.

use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use typed_ulid::testing::RepeatableIds;
use typed_ulid::{Generator, TimedIds, TypedId, Ulid};
use uuid::{Uuid, Variant};

use crate::time::at;
use crate::{OrderId, UserId, X_MS};

fn now_ms() -> u64 {
    Ulid::min_at(SystemTime::now()).unwrap().unix_ms()
}

/// The bits that take both values among `ids`.
fn varying_bits<T: TypedId>(ids: impl IntoIterator<Item = T>) -> u128 {
    let values = ids.into_iter().map(|id| id.to_ulid().to_u128());
    let (ones, zeros) = values.fold((0, 0), |(ones, zeros), value| {
        (ones | value, zeros | !value)
    });
    ones & zeros
}

#[test]
fn single_ids_and_batches_increase() {
    fn check<T: TypedId>() {
        let mut ids: Vec<T> = (0..1000).map(|_| T::generate()).collect();
        for count in [0, 1, 2048, 5000] {
            ids.extend(T::generate_many(count));
            ids.push(T::generate());
        }
        assert_eq!(ids.len(), 1000 + 7049 + 4);
        assert!(ids.is_sorted_by(|a, b| a < b));
    }
    check::<OrderId>();
    check::<UserId>();
    let (first, batch) = (Ulid::generate(), Ulid::generate_many(2));
    assert!(first < batch[0] && batch[0] < batch[1]);
}

#[test]
fn an_id_is_greater_than_one_received_from_another_thread() {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || (0..5000).try_for_each(|_| sender.send(OrderId::generate())));
    assert_eq!(
        receiver
            .iter()
            .filter(|received| OrderId::generate() > *received)
            .count(),
        5000
    );
}

#[test]
fn threads_share_neither_a_counter_value_nor_a_random_stream() {
    let threads: Vec<_> = (0..4)
        .map(|_| thread::spawn(|| Vec::from_iter((0..5000).map(|_| Ulid::generate().to_u128()))))
        .collect();
    let all: Vec<u128> = threads
        .into_iter()
        .flat_map(|thread| thread.join().unwrap())
        .collect();
    assert_eq!(
        all.iter()
            .map(|bits| bits >> 54)
            .collect::<HashSet<_>>()
            .len(),
        all.len()
    );
    assert_eq!(
        all.iter()
            .map(|bits| bits << 74)
            .collect::<HashSet<_>>()
            .len(),
        all.len()
    );
}

#[test]
fn each_id_has_its_promised_fresh_bits() {
    fn fresh_bits<T: TypedId>(ids: Vec<T>) -> u32 {
        // A counter's high bits flip seldom, and a fresh bit flips half of the time.
        let values: Vec<u128> = ids.iter().map(|id| id.to_ulid().to_u128()).collect();
        let flips = |bit: u32| {
            values
                .windows(2)
                .filter(|pair| (pair[0] ^ pair[1]) >> bit & 1 == 1)
                .count()
        };
        (0..128)
            .take_while(|bit| (1600..2400).contains(&flips(*bit)))
            .count() as u32
    }
    assert!(fresh_bits(UserId::generate_many(4000)) >= 54);
    assert!(fresh_bits((0..4000).map(|_| UserId::generate()).collect()) >= 54);
}

/// The bounds are eight standard deviations wide.
#[test]
fn the_lowest_42_bits_spread_ids_over_shards_and_the_highest_do_not() {
    fn check<T: TypedId>(ids: impl IntoIterator<Item = T>) {
        let values: Vec<u128> = ids.into_iter().map(|id| id.to_ulid().to_u128()).collect();
        let fullest_shard = |shift: u32| {
            let count = |shard| {
                values
                    .iter()
                    .filter(|value| (*value >> shift) % 16 == shard)
                    .count()
            };
            (0..16).map(count).max().unwrap()
        };
        assert!(
            [0, 19, 38]
                .map(fullest_shard)
                .iter()
                .all(|count| *count < 1250)
        );
        assert!(fullest_shard(124) >= 8000);
    }
    check(UserId::generate_many(16_000));
    check((0..16_000).map(|_| UserId::generate()));
    check((0..16_000).map(|_| UserId::generate_at(at(X_MS)).unwrap()));
    let mut backfill = TimedIds::<UserId>::new();
    check((0..16_000).map(|_| backfill.generate_at(at(X_MS)).unwrap()));
}

#[test]
fn each_milliseconds_counter_starts_at_random() {
    let spaced = (0..60).map(|_| {
        thread::sleep(Duration::from_millis(1));
        OrderId::generate()
    });
    // The 19 bits of the start stand on both sides of the variant.
    assert_eq!(varying_bits(spaced) >> 54 & 0x1F_FCFF, 0x1F_FCFF);
}

#[test]
fn a_backfill_has_74_fresh_bits() {
    let ids = (0..200).map(|_| OrderId::generate_at(at(X_MS)).unwrap());
    assert_eq!(varying_bits(ids), 0x0FFF_3FFF_FFFF_FFFF_FFFF);
}

#[test]
fn every_generator_makes_version_7_uuids() {
    let check = || {
        let (mut timed, mut plain) = (TimedIds::<OrderId>::new(), Generator::new());
        let singles = (0..=255).flat_map(|byte| {
            [
                Ulid::generate(),
                Ulid::generate_at(at(X_MS)).unwrap(),
                OrderId::generate().0,
                OrderId::generate_at(at(X_MS)).unwrap().0,
                timed.generate_at(at(X_MS)).unwrap().0,
                timed.generate_from(at(byte.into()), [byte; 10]).unwrap().0,
                plain.generate(byte.into(), [byte; 10]).unwrap(),
            ]
        });
        for uuid in singles.chain(Ulid::generate_many(5000)).map(Uuid::from) {
            let found = (uuid.get_version_num(), uuid.get_variant());
            assert_eq!(found, (7, Variant::RFC4122));
        }
    };
    check();
    let _ids = RepeatableIds::start(1, at(X_MS));
    check();
}

#[test]
fn a_backfill_leaves_the_shared_state_alone() {
    for unix_ms in [X_MS, 4_102_444_800_000] {
        assert_eq!(
            OrderId::generate_at(at(unix_ms)).unwrap().unix_ms(),
            unix_ms
        );
        let (before, id, after) = (now_ms(), OrderId::generate(), now_ms());
        assert!((before..=after + 2).contains(&id.unix_ms()));
    }
}

#[test]
fn ten_million_ids_in_batches_keep_the_true_time() {
    for _ in 0..10 {
        let (before, ids, after) = (now_ms(), OrderId::generate_many(1_000_000), now_ms());
        assert!(before <= ids[0].unix_ms() && ids[ids.len() - 1].unix_ms() <= after + 2);
    }
}

#[test]
fn a_thread_locals_destructor_can_generate() {
    struct GenerateOnDrop(mpsc::Sender<OrderId>);

    impl Drop for GenerateOnDrop {
        fn drop(&mut self) {
            self.0.send(OrderId::generate()).unwrap();
        }
    }

    thread_local!(static GUARDS: std::cell::RefCell<Vec<GenerateOnDrop>> = const { std::cell::RefCell::new(Vec::new()) });

    let (sender, receiver) = mpsc::channel();
    // The guard is set up first, so that it is destroyed after anything that `generate` sets up.
    let worker = thread::spawn(move || {
        GUARDS.with_borrow_mut(|guards| guards.push(GenerateOnDrop(sender)));
        OrderId::generate()
    });
    assert!(worker.join().unwrap() < receiver.recv().unwrap());
}
