//! Counts heap allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::io::Write;

use typed_ulid::{Encoding, ParseErrorKind, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde(accept_bare, accept_uuid))]
struct OrderId(Ulid);

const ENCODINGS: [Encoding; 6] = [
    Encoding::Base32,
    Encoding::Base32Lower,
    Encoding::Base62,
    Encoding::Base64Url,
    Encoding::Hex,
    Encoding::Uuid,
];

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_allocated<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATED.get();
    black_box(work());
    ALLOCATED.get() - before
}

#[test]
fn only_owned_results_allocate() {
    let id = OrderId::generate();
    assert_eq!(bytes_allocated(|| String::from(id)), 30);
    assert_eq!(bytes_allocated(|| OrderId::generate_many(100)), 1600);
}

#[test]
fn text_and_serde_do_not_allocate() {
    let id = OrderId::generate();
    let (text, json) = (id.to_string(), serde_json::to_string(&id).unwrap());
    let mut buffer = [0; 256];
    let allocated = bytes_allocated(|| {
        assert_eq!(
            [
                OrderId::parse(&text),
                text.parse(),
                OrderId::parse_lenient(&text)
            ],
            [Ok(id); 3]
        );
        assert_eq!(id.to_text(), *text);
        for encoding in ENCODINGS {
            assert_eq!(
                Ulid::decode(&id.to_ulid().encode(encoding), encoding),
                Ok(id.to_ulid())
            );
        }
        write!(
            &mut buffer[..],
            "{id} {id:>40?} {}",
            OrderId::parse("cus_1").unwrap_err()
        )
        .unwrap();
        serde_json::to_writer(&mut buffer[..], &id).unwrap();
        assert_eq!(serde_json::from_str::<OrderId>(&json).unwrap(), id);
    });
    assert_eq!(allocated, 0);
}

#[test]
fn generating_does_not_allocate_after_the_first_call() {
    let first = OrderId::generate();
    // Enough to pass a reseeding.
    assert_eq!(
        bytes_allocated(|| assert!((0..20_000).all(|_| OrderId::generate() > first))),
        0
    );
}

#[test]
fn a_hundred_megabytes_are_refused_without_a_copy() {
    use serde::Deserialize;
    use serde::de::value::{Error, StrDeserializer};
    use typed_ulid::{As, form};
    use ulid_integrations::__private::StoredValue;

    for filler in ["0", " ", "_"] {
        let huge = filler.repeat(100_000_000);
        let allocated = bytes_allocated(|| {
            let typed = [
                OrderId::parse(&huge),
                huge.parse(),
                OrderId::parse_lenient(&huge),
            ]
            .map(Result::unwrap_err);
            let plain = ENCODINGS.map(|encoding| Ulid::decode(&huge, encoding).unwrap_err());
            assert!(
                typed
                    .iter()
                    .chain(&plain)
                    .all(|error| error.kind() == ParseErrorKind::Length)
            );
        });
        assert_eq!(allocated, 0);

        // These errors own their short messages.
        let allocated = bytes_allocated(|| {
            OrderId::deserialize(StrDeserializer::<Error>::new(&huge)).unwrap_err();
            for value in [
                StoredValue::Text(huge.as_bytes()),
                StoredValue::Blob(huge.as_bytes()),
            ] {
                value.read::<As<OrderId, form::Text>>().unwrap_err();
            }
        });
        assert!(allocated < 4096, "{allocated}");
    }
}
