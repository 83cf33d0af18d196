use std::cell::RefCell;
use std::panic::catch_unwind;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use typed_ulid::testing::RepeatableIds;
use typed_ulid::{TimedIds, TypedId, Ulid};

use crate::{BareId, KeyId, OrderId, UserId};

fn at(unix_ms: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(unix_ms)
}

fn under<T>(seed: u64, work: impl FnOnce() -> T) -> T {
    let _ids = RepeatableIds::start(seed, at(1000));
    work()
}

fn is_real(id: OrderId) -> bool {
    let distance = id.timestamp().elapsed();
    distance.unwrap_or_else(|ahead| ahead.duration()).as_secs() < 600
}

#[test]
fn a_seed_gives_the_same_increasing_ids_singly_or_in_a_batch() {
    let batch = under(1, || UserId::generate_many(50));
    assert_eq!(
        under(1, || Vec::from_iter((0..50).map(|_| UserId::generate()))),
        batch
    );
    assert_ne!(under(2, UserId::generate), batch[0]);
    assert!(batch.is_sorted_by(|a, b| a < b));
    assert!(
        batch
            .iter()
            .all(|id| id.unix_ms() == 1000 && uuid::Uuid::from(id.0).get_version_num() == 7)
    );
}

#[test]
fn each_prefix_has_its_own_two_streams() {
    let timed = || {
        (
            OrderId::generate_at(at(5)).unwrap(),
            TimedIds::<OrderId>::new().generate_at(at(6)).unwrap(),
        )
    };
    let (plain, alone) = (under(1, || OrderId::generate_many(2)), under(1, timed));
    let mixed = under(1, || {
        let first = OrderId::generate();
        assert_ne!(KeyId::generate().0, first.0);
        KeyId::generate_at(at(5)).unwrap();
        (timed(), vec![first, OrderId::generate()])
    });
    assert_eq!(mixed, (alone, plain));
    assert_eq!((alone.0.unix_ms(), alone.1.unix_ms()), (5, 6));
    assert_eq!(
        under(1, || vec![BareId::generate().0, Ulid::generate()]),
        under(1, || Ulid::generate_many(2))
    );
}

#[test]
fn an_earlier_time_is_held() {
    let ids = RepeatableIds::start(1, at(1000));
    let made = [2000, 1500, 2001].map(|ms| {
        ids.set_time(at(ms));
        OrderId::generate()
    });
    assert_eq!(made.map(OrderId::unix_ms), [2000, 2000, 2001]);
    assert!(made.is_sorted_by(|a, b| a < b));
}

#[test]
fn other_threads_and_the_processs_sequence_are_untouched() {
    let ids = RepeatableIds::start(1, at((1 << 48) - 1));
    assert_eq!(OrderId::generate().unix_ms(), (1 << 48) - 1);
    assert!(is_real(thread::spawn(OrderId::generate).join().unwrap()));
    drop(ids);
    assert!(is_real(OrderId::generate()));
}

#[test]
fn the_newest_living_guard_applies_in_any_order_of_drops() {
    let [first, second, third] = [1, 2, 3].map(|n| RepeatableIds::start(n, at(n)));
    first.set_time(at(10));
    drop(second);
    assert_eq!(OrderId::generate().unix_ms(), 3);
    drop(third);
    assert_eq!(OrderId::generate().unix_ms(), 10);
    let fourth = RepeatableIds::start(4, at(4));
    drop(first);
    assert_eq!(OrderId::generate().unix_ms(), 4);
    drop(fourth);
    assert!(is_real(OrderId::generate()));
}

#[test]
fn a_panic_under_a_guard_ends_it() {
    let too_late = || under(1, || RepeatableIds::start(1, at(1 << 48)));
    let too_early = || RepeatableIds::start(1, at(0)).set_time(UNIX_EPOCH - Duration::from_secs(1));
    let overfull = || {
        let _ids = RepeatableIds::start(1, at((1 << 48) - 1));
        OrderId::generate_many(1 << 21)
    };
    let panics = [
        catch_unwind(too_late).err(),
        catch_unwind(too_early).err(),
        catch_unwind(overfull).err(),
    ];
    for (panic, words) in panics
        .into_iter()
        .zip(["after 10889", "before 1970", "is full"])
    {
        assert!(panic.unwrap().downcast::<String>().unwrap().contains(words));
    }
    assert!(is_real(OrderId::generate()));
}

#[test]
fn a_thread_locals_destructor_can_hold_a_guard_and_generate() {
    struct Late(Option<RepeatableIds>, mpsc::Sender<OrderId>);

    impl Drop for Late {
        fn drop(&mut self) {
            self.1.send(OrderId::generate()).unwrap();
            self.0 = None;
            self.1.send(OrderId::generate()).unwrap();
            self.1.send(under(1, OrderId::generate)).unwrap();
        }
    }

    thread_local!(static LATE: RefCell<Option<Late>> = const { RefCell::new(None) });
    let (sender, receiver) = mpsc::channel();
    // The guard starts after `LATE` exists, so any state of the hook would be destroyed first.
    let hold = || {
        LATE.with_borrow_mut(|late| {
            *late = Some(Late(Some(RepeatableIds::start(1, at(1000))), sender))
        })
    };
    thread::spawn(hold).join().unwrap();
    let made: Vec<OrderId> = receiver.iter().collect();
    assert_eq!([made[0], made[2]], [under(1, OrderId::generate); 2]);
    assert!(is_real(made[1]));
}
