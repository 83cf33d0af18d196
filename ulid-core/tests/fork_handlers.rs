//! IDs made inside another library's `pthread_atfork` handlers.
//!
//! A handler lasts as long as its process, so each case runs this program again. The clock stands
//! still, because a new millisecond also brings new bits, and would hide a fork that went unnoticed.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]
#![allow(unsafe_code)]

mod set_clock;

use std::collections::HashSet;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use typed_ulid::{TimedIds, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

/// The random bits of the IDs from the prepare handler, and from the parent's or the child's.
static MADE: [[AtomicU64; IDS]; 2] = [const { [const { AtomicU64::new(0) }; IDS] }; 2];

/// Enough to use up a draw from the system, and to go on into a stream.
const IDS: usize = 9;

/// Two counters could hide a shared stream, so only the random bits are kept.
fn random_bits() -> [u64; IDS] {
    std::array::from_fn(|n| {
        let id = match n % 3 {
            0 => OrderId::generate(),
            1 => OrderId::generate_at(UNIX_EPOCH).unwrap(),
            _ => TimedIds::new().generate_at(UNIX_EPOCH).unwrap(),
        };
        id.0.to_u128() as u64 % (1 << 54)
    })
}

extern "C" fn handler<const STAGE: usize>() {
    for (slot, bits) in MADE[STAGE].iter().zip(random_bits()) {
        slot.store(bits, Relaxed);
    }
}

fn register(with_prepare: bool) {
    let prepare = with_prepare.then_some(handler::<0> as unsafe extern "C" fn());
    // SAFETY: the handlers neither allocate nor lock.
    let result = unsafe { libc::pthread_atfork(prepare, Some(handler::<1>), Some(handler::<1>)) };
    assert_eq!(result, 0);
}

/// What both sides made in their handlers, and just after them.
fn fork() -> Vec<u64> {
    let one_side = || {
        [
            MADE[1].each_ref().map(|bits| bits.load(Relaxed)),
            random_bits(),
        ]
    };
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    // SAFETY: the child neither allocates nor locks, and leaves through `_exit`.
    let child = unsafe { libc::fork() };
    if child == 0 {
        let sent = one_side()
            .as_flattened()
            .iter()
            .try_for_each(|bits| writer.write_all(&bits.to_ne_bytes()));
        // SAFETY: a plain system call.
        unsafe { libc::_exit(i32::from(sent.is_err())) };
    }
    drop(writer);
    let mut received = [[0; 8]; 2 * IDS];
    reader.read_exact(received.as_flattened_mut()).unwrap();
    // SAFETY: a null status is allowed.
    let result = unsafe { libc::waitpid(child, std::ptr::null_mut(), 0) };
    assert_eq!(result, child);
    let prepared = MADE[0]
        .iter()
        .map(|bits| bits.load(Relaxed))
        .filter(|bits| *bits != 0);
    prepared
        .chain(one_side().into_iter().flatten())
        .chain(received.map(u64::from_ne_bytes))
        .collect()
}

fn check(test: &str, set_up: fn()) {
    if std::env::var_os("TYPED_ULID_FORK_CASE").is_some() {
        set_up();
        let made: Vec<u64> = (0..200).flat_map(|_| fork()).collect();
        assert_eq!(HashSet::<&u64>::from_iter(&made).len(), made.len());
        return;
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again
        .args(["--exact", test])
        .env("TYPED_ULID_FORK_CASE", "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && report.contains("1 passed"),
        "{report}"
    );
}

/// Another thread makes the process's first ID, so it is the only one that compares process IDs.
fn make_the_first_ids() {
    std::thread::spawn(Ulid::generate).join().unwrap();
    assert_eq!(Ulid::generate_many(10).len(), 10);
}

#[test]
fn registered_before_the_first_id() {
    check("registered_before_the_first_id", || {
        register(true);
        make_the_first_ids();
    });
}

#[test]
fn registered_after_the_first_id() {
    check("registered_after_the_first_id", || {
        make_the_first_ids();
        register(true);
    });
}

#[test]
fn the_first_id_is_made_in_a_prepare_handler() {
    check("the_first_id_is_made_in_a_prepare_handler", || {
        register(true)
    });
}

/// The fork then copies the rest of a later draw than the one that registered our handlers.
#[test]
fn the_first_ids_span_a_millisecond_in_a_prepare_handler() {
    extern "C" fn slow_prepare() {
        let _ = Ulid::generate();
        set_clock::NOW_MS.fetch_add(1, Relaxed);
        let _ = Ulid::generate();
    }

    check(
        "the_first_ids_span_a_millisecond_in_a_prepare_handler",
        || {
            // SAFETY: the handlers neither allocate nor lock.
            let result = unsafe {
                libc::pthread_atfork(Some(slow_prepare), Some(handler::<1>), Some(handler::<1>))
            };
            assert_eq!(result, 0);
        },
    );
}

#[test]
fn the_first_ids_are_made_in_the_parents_and_the_childs_handlers() {
    check(
        "the_first_ids_are_made_in_the_parents_and_the_childs_handlers",
        || register(false),
    );
}
