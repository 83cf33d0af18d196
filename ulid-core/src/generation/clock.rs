//! The real time in milliseconds since 1970, or `None` if the clock is set before that.

/// Calls `clock_gettime` directly, because the checks in `SystemTime` would be a large part of the
/// cost of generating an ID.
#[cfg(all(unix, target_pointer_width = "64"))]
#[inline]
#[allow(unsafe_code)]
pub(super) fn now_unix_ms() -> Option<u64> {
    let mut now = core::mem::MaybeUninit::<libc::timespec>::uninit();
    // SAFETY: the pointer is valid for one `timespec`, which is read only after a successful call.
    let now: libc::timespec = unsafe {
        if libc::clock_gettime(libc::CLOCK_REALTIME, now.as_mut_ptr()) != 0 {
            return None;
        }
        now.assume_init()
    };
    let whole_ms = u64::try_from(now.tv_sec).ok()?.checked_mul(1000)?;
    whole_ms.checked_add(u64::from(now.tv_nsec as u32 / 1_000_000))
}

/// `SystemTime::now` panics on this target: <https://github.com/rust-lang/rust/issues/48564>.
#[cfg(all(feature = "js", target_arch = "wasm32", target_os = "unknown"))]
pub(super) fn now_unix_ms() -> Option<u64> {
    let now: f64 = js_sys::Date::now();
    (now >= 0.0).then_some(now as u64)
}

#[cfg(not(any(
    all(unix, target_pointer_width = "64"),
    all(feature = "js", target_arch = "wasm32", target_os = "unknown")
)))]
pub(super) fn now_unix_ms() -> Option<u64> {
    crate::time::to_unix_ms(std::time::SystemTime::now()).ok()
}
