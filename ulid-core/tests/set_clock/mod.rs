//! A system clock that stands still until a test sets it. This `clock_gettime` takes the place of libc's.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

pub static NOW_MS: AtomicI64 = AtomicI64::new(0);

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
