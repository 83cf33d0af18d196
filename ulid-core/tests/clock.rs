//! Generation under a system clock that the tests set.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]
#![allow(unsafe_code)]

mod set_clock;

use std::io::{Read, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use set_clock::NOW_MS;
use typed_ulid::{TimedIds, TypedId, Ulid, clock_lead};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

/// The tests share the clock, so they take turns. Each starts years from where the others end.
fn start_at(unix_ms: i64) -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    NOW_MS.store(unix_ms, Relaxed);
    turn
}

#[test]
fn a_step_back_of_up_to_a_minute_is_held_and_shows_as_the_lead() {
    let _turn = start_at(1_611_559_180_765);
    let before = Ulid::generate();
    assert_eq!(
        (before.unix_ms(), clock_lead()),
        (1_611_559_180_765, Duration::ZERO)
    );

    NOW_MS.fetch_sub(60_000, Relaxed);
    assert_eq!(clock_lead(), Duration::from_secs(60));
    let held = Ulid::generate();
    assert!(held > before && held.unix_ms() == before.unix_ms());

    NOW_MS.fetch_add(59_999, Relaxed);
    assert_eq!(clock_lead(), Duration::from_millis(1));

    NOW_MS.fetch_add(5000, Relaxed);
    assert_eq!(clock_lead(), Duration::ZERO);
    assert_eq!(Ulid::generate().unix_ms(), before.unix_ms() + 4999);
}

#[test]
fn one_wrong_reading_misdates_no_later_id() {
    const TRUE_MS: u64 = 1_000_000_000_000;
    let _turn = start_at(TRUE_MS as i64);
    for generate in [Ulid::generate, || Ulid::generate_many(2)[0]] {
        for jump in [60_001, 365 * 86_400_000] {
            NOW_MS.fetch_add(jump, Relaxed);
            assert_eq!(generate().unix_ms(), TRUE_MS + jump as u64);
            NOW_MS.fetch_sub(jump, Relaxed);
            assert_eq!(clock_lead(), Duration::ZERO);
            let (first, second) = (generate(), generate());
            assert!(first.unix_ms() == TRUE_MS && first < second);
        }
    }
}

/// What `generate` gives in this process and in a copy that runs no fork handler. The copy is made
/// after `earlier_ids` of its millisecond.
fn in_two_copies(generate: fn() -> Ulid, earlier_ids: usize, later_ms: i64) -> [Ulid; 2] {
    NOW_MS.fetch_add(1, Relaxed);
    (0..earlier_ids).for_each(|_| _ = generate());
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    // SAFETY: with these arguments it is `fork`. No other thread holds a lock that the child takes.
    let child = unsafe { libc::syscall(libc::SYS_clone, libc::SIGCHLD, 0, 0, 0, 0) };
    NOW_MS.fetch_add(later_ms, Relaxed);
    let own = generate();
    if child == 0 {
        let sent = writer.write_all(own.as_bytes());
        // SAFETY: a plain system call.
        unsafe { libc::_exit(i32::from(sent.is_err())) };
    }
    drop(writer);
    let mut received = [0; 16];
    reader.read_exact(&mut received).unwrap();
    // SAFETY: a null status is allowed.
    unsafe { libc::waitpid(child as libc::pid_t, std::ptr::null_mut(), 0) };
    [own, Ulid::from_bytes(received)]
}

#[test]
fn copies_of_a_process_differ_from_the_next_millisecond_on() {
    let _turn = start_at(2_000_000_000_000);
    // The thread of the process's first ID compares process IDs, which a snapshot would keep.
    std::thread::spawn(Ulid::generate).join().unwrap();
    let generators: [fn() -> Ulid; 4] = [
        Ulid::generate,
        || Ulid::generate_many(3)[2],
        || Ulid::generate_at(UNIX_EPOCH).unwrap(),
        || {
            TimedIds::<OrderId>::new()
                .generate_at(UNIX_EPOCH)
                .unwrap()
                .0
        },
    ];
    for generate in generators {
        let [own, copy] = in_two_copies(generate, 100, 0);
        assert_eq!(own, copy, "nothing but the clock may tell the copies apart");
        // After one ID, the copy has the rest of a draw from the system. After many, it has a stream.
        for earlier_ids in [1, 100] {
            let [own, copy] = in_two_copies(generate, earlier_ids, 1);
            assert_ne!(own.random()[4..], copy.random()[4..]);
        }
    }
}

#[test]
fn copies_of_a_process_never_share_a_random_id() {
    #[derive(TypedId)]
    #[typed_id(prefix = "inv", random)]
    struct InviteId(Ulid);

    let _turn = start_at(3_000_000_000_000);
    std::thread::spawn(Ulid::generate).join().unwrap();
    for generate in [
        || InviteId::generate().0,
        || InviteId::generate_many(3)[2].0,
    ] {
        let [own, copy] = in_two_copies(generate, 100, 0);
        assert_ne!(own, copy);
    }
}
