//! The least that an ID with the true time can cost.

#[inline]
pub fn read_clock() -> libc::timespec {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the pointer is valid for one `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_REALTIME, &mut now) };
    now
}
