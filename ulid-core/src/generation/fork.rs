//! Tells a child process that its random stream is a copy.

use core::sync::atomic::{AtomicUsize, Ordering};

static FORK_COUNT: AtomicUsize = AtomicUsize::new(0);

/// Changes in the child of each `fork` that follows `watch`.
#[inline]
pub(super) fn count() -> usize {
    FORK_COUNT.load(Ordering::Relaxed)
}

/// Racing threads may each register the handler, which is harmless. A `Once` is a lock, and a
/// child would wait on it for ever.
#[cfg(all(unix, not(target_os = "emscripten")))]
#[allow(unsafe_code)]
pub(super) fn watch() {
    static IS_WATCHING: core::sync::atomic::AtomicBool = core::sync::atomic::AtomicBool::new(false);

    extern "C" fn in_child() {
        FORK_COUNT.fetch_add(1, Ordering::Relaxed);
    }

    if !IS_WATCHING.load(Ordering::Acquire) {
        // SAFETY: the handler only changes an atomic, which is allowed in a forked child.
        let status = unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
        assert!(
            status == 0,
            "cannot generate an ID: no memory for a fork handler"
        );
        IS_WATCHING.store(true, Ordering::Release);
    }
}

#[cfg(not(all(unix, not(target_os = "emscripten"))))]
pub(super) fn watch() {}
