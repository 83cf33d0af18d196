//! Counts heap allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use crate::{Carries, Scratch, Server};

const VALUES: usize = 400;

thread_local! {
    static COUNT: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

/// A test program makes it the global allocator.
pub struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNT.set(COUNT.get() + 1);
        BYTES.set(BYTES.get() + layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// What `work` allocates on this thread.
pub fn bytes_allocated<T>(work: impl FnOnce() -> T) -> usize {
    let before = BYTES.get();
    black_box(work());
    BYTES.get() - before
}

/// An ID allocates no more than a `Uuid`, apart from `COPIES_BOUND_IDS`. `id` must have the default `store`.
pub fn check<C: Carries<T> + Carries<U>, T: Copy, U: Copy>(server: Server, id: T, uuid: U) {
    let (ours, mut theirs) = (count::<C, T>(server, id), count::<C, U>(server, uuid));
    theirs[0] += usize::from(C::COPIES_BOUND_IDS) * VALUES;
    assert!(COUNT.get() > 0, "`Counting` is not the global allocator");
    // A driver's own buffers vary a little from run to run, but not once for each value.
    let is_no_more = ours
        .iter()
        .zip(theirs)
        .all(|(ours, theirs)| *ours < theirs + VALUES / 4);
    assert!(
        is_no_more,
        "binding and reading {VALUES} values: {ours:?} against {theirs:?}"
    );
}

fn count<C: Carries<T>, T: Copy>(server: Server, value: T) -> [usize; 2] {
    let database = Scratch::with::<C>(
        server,
        &format!("CREATE TABLE t (id {})", server.column("native")),
    );
    let mut client: C = database.open();
    let insert = format!("INSERT INTO t VALUES {}", ["(?)"; VALUES].join(", "));
    let start = COUNT.get();
    client.write(&insert, &[Some(value); VALUES]).unwrap();
    let binding = COUNT.get() - start;
    // sqlx allocates each time it has to wait for its SQLite thread, which only ever adds.
    let reads = [(); 20].map(|()| {
        let start = COUNT.get();
        assert_eq!(client.read("SELECT id FROM t", &[]).unwrap().len(), VALUES);
        COUNT.get() - start
    });
    [binding, reads.into_iter().min().unwrap()]
}
