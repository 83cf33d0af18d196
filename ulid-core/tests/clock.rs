//! A system clock that steps back. This program's `clock_gettime` takes the place of libc's.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use typed_ulid::{Ulid, clock_lead};

static NOW_MS: AtomicI64 = AtomicI64::new(1_611_559_180_765);

#[unsafe(no_mangle)]
extern "C" fn clock_gettime(clock: libc::clockid_t, time: &mut libc::timespec) -> libc::c_int {
    if clock != libc::CLOCK_REALTIME {
        // SAFETY: the system call that libc's function stands for.
        return unsafe { libc::syscall(libc::SYS_clock_gettime, clock, time) } as libc::c_int;
    }
    let now = NOW_MS.load(Relaxed);
    (time.tv_sec, time.tv_nsec) = (now / 1000, now % 1000 * 1_000_000);
    0
}

#[test]
fn the_lead_is_how_far_the_held_time_is_ahead() {
    assert_eq!(clock_lead(), Duration::ZERO);
    let before = Ulid::generate();
    assert_eq!(
        (before.unix_ms(), clock_lead()),
        (1_611_559_180_765, Duration::ZERO)
    );

    NOW_MS.fetch_sub(90_000, Relaxed);
    assert_eq!(clock_lead(), Duration::from_secs(90));
    let held = Ulid::generate();
    assert!(held > before && held.unix_ms() == before.unix_ms());

    NOW_MS.fetch_add(89_999, Relaxed);
    assert_eq!(clock_lead(), Duration::from_millis(1));

    NOW_MS.fetch_add(5000, Relaxed);
    assert_eq!(clock_lead(), Duration::ZERO);
    assert_eq!(Ulid::generate().unix_ms(), before.unix_ms() + 4999);
}
