//! Tells whether a `fork` may have copied a thread's random bits.
//!
//! Other fork handlers can make IDs before or after ours run, so no bits are trusted from the
//! start of a fork to its end.

use core::sync::atomic::{AtomicU64, Ordering};

/// The high 32 bits count the forks that led to this process. The low 32 count those in progress.
static STATE: AtomicU64 = AtomicU64::new(0);
const IN_PROGRESS: u64 = 0xFFFF_FFFF;

/// The initial value of `ForkWatch::comparisons_left`. It is far more IDs than a fork handler would make.
const FIRST_IDS: u32 = 8192;

/// A fork makes every thread draw again, which would upset a test that checks that a draw is kept.
/// Such tests and those that fork hold this lock, so that they never run at the same time.
#[cfg(test)]
pub(super) static TEST_TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());

pub(super) struct ForkWatch {
    /// The value of `STATE` when the watch started, or `None` if a fork was in progress then.
    quiet_state: Option<u64>,
    process_id: u32,
    /// How many more IDs also check for a fork by comparing `process_id`, which costs a system call. Only
    /// the thread that registered our handlers needs this check. It may have registered them during a
    /// fork, from another library's handler, and glibc then does not run ours for that fork:
    /// <https://github.com/bminor/glibc/blob/88677348b4de73874ca7d5a47451f42880f65f07/posix/register-atfork.c>.
    comparisons_left: u32,
}

impl ForkWatch {
    /// A watch that has not started, and so trusts no bits.
    pub(super) const NEW: Self = Self {
        quiet_state: None,
        process_id: 0,
        comparisons_left: 0,
    };

    /// Starts to watch new bits. It keeps `process_id`, which saves a system call: one that is out of
    /// date can only cause a needless draw.
    #[inline]
    pub(super) fn start(&mut self) {
        self.comparisons_left = self.comparisons_left.saturating_sub(1);
        if register_handlers() {
            (self.process_id, self.comparisons_left) = (std::process::id(), FIRST_IDS);
        }
        let state = STATE.load(Ordering::Relaxed);
        self.quiet_state = (state & IN_PROGRESS == 0).then_some(state);
    }

    /// After `true`, the caller must drop its bits and start the watch again.
    #[inline]
    pub(super) fn may_have_forked(&mut self) -> bool {
        if self.comparisons_left > 0 {
            let process_id: u32 = std::process::id();
            if core::mem::replace(&mut self.process_id, process_id) != process_id {
                return true;
            }
            self.comparisons_left -= 1;
        }
        self.quiet_state != Some(STATE.load(Ordering::Relaxed))
    }
}

/// Registers the fork handlers if needed, and returns whether this call did so. Racing threads may
/// each register them, which is harmless. A `Once` would prevent the race, but it is a lock, and a
/// child that was forked while the lock was held would wait for ever.
#[cfg(all(unix, not(target_os = "emscripten")))]
#[allow(unsafe_code)]
#[inline]
fn register_handlers() -> bool {
    static IS_REGISTERED: core::sync::atomic::AtomicBool =
        core::sync::atomic::AtomicBool::new(false);

    if IS_REGISTERED.load(Ordering::Acquire) {
        return false;
    }
    // SAFETY: the handlers only change an atomic, which is allowed in a forked child.
    let status = unsafe { libc::pthread_atfork(Some(prepare), Some(in_parent), Some(in_child)) };
    assert!(
        status == 0,
        "cannot generate an ID: no memory for a fork handler"
    );
    IS_REGISTERED.store(true, Ordering::Release);
    true
}

#[cfg(not(all(unix, not(target_os = "emscripten"))))]
fn register_handlers() -> bool {
    false
}

#[allow(dead_code, reason = "only Unix forks")]
extern "C" fn prepare() {
    STATE.fetch_add(1, Ordering::Relaxed);
}

/// musl calls this without `prepare` if the handlers were registered during the fork:
/// <https://github.com/bminor/musl/blob/98acf04fc00cbded6169056f2cd541d31725c091/src/thread/pthread_atfork.c>.
#[allow(dead_code, reason = "only Unix forks")]
extern "C" fn in_parent() {
    let one_less = |state: u64| (state & IN_PROGRESS > 0).then(|| state - 1);
    let _ = STATE.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_less);
}

/// Counts one more fork, and sets the number in progress to zero: any other fork in progress
/// belongs to a thread that does not exist in the child.
#[allow(dead_code, reason = "only Unix forks")]
extern "C" fn in_child() {
    let next_generation = (STATE.load(Ordering::Relaxed) | IN_PROGRESS).wrapping_add(1);
    STATE.store(next_generation, Ordering::Relaxed);
}

#[cfg(all(test, unix))]
#[allow(unsafe_code)]
mod tests {
    use super::ForkWatch;

    /// A watch that relies on the handlers alone, since it is not the one that registered them.
    fn started() -> ForkWatch {
        super::register_handlers();
        let mut watch = ForkWatch::NEW;
        watch.start();
        watch
    }

    /// Never trusting a stream again would be safe, but would cost a new seed for every ID.
    #[test]
    fn streams_are_trusted_again_after_a_fork() {
        let _turn = super::TEST_TURN.lock();
        let mut before = started();
        assert_eq!(before.comparisons_left, 0);
        // SAFETY: the child neither allocates nor locks, and leaves through `_exit`.
        let child = unsafe { libc::fork() };
        if child == 0 {
            let is_right = before.may_have_forked() && !started().may_have_forked();
            // SAFETY: a plain system call.
            unsafe { libc::_exit(i32::from(!is_right)) };
        }
        let mut status = 0;
        // SAFETY: `status` is valid for a write.
        assert_eq!(unsafe { libc::waitpid(child, &raw mut status, 0) }, child);
        assert_eq!((status, before.may_have_forked()), (0, false));
    }

    #[test]
    fn streams_are_trusted_after_a_fork_whose_start_was_missed() {
        let _turn = super::TEST_TURN.lock();
        super::in_parent();
        assert!(!started().may_have_forked());
    }
}
