//! The short path in code that types share: one function for each format, and one for enums.

use super::{id_enum, usual};
use crate::spec::{Format, Store, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::RawId;

/// Reads usual input, which is the text that a type writes.
#[doc(hidden)]
pub struct SharedReader {
    pub spec: TypeSpec,
    head: &'static str,
    read: fn(&Self, &[u8], &mut RawId) -> bool,
}

impl SharedReader {
    /// A reader for the text that `spec` writes in the form `store`.
    pub const fn new(spec: TypeSpec, store: Store) -> Self {
        let TypeSpec::Id(id) = spec else {
            return Self {
                spec,
                head: "",
                read: read_enum,
            };
        };
        let (head, format) = match store.encoding() {
            None => (id.written().head, id.written().format),
            Some(Encoding::Uuid) => ("", Format::Uuid),
            Some(Encoding::Hex) => ("", Format::Hex),
            Some(_) => ("", Format::Upper),
        };
        let read = match format {
            Format::Upper | Format::Lower => read_id::<{ Format::Upper as usize }>,
            Format::Base62 => read_id::<{ Format::Base62 as usize }>,
            Format::TypeId => read_id::<{ Format::TypeId as usize }>,
            Format::Uuid => read_id::<{ Format::Uuid as usize }>,
            Format::Hex => read_id::<{ Format::Hex as usize }>,
        };
        Self { spec, head, read }
    }

    /// Writes the ID to `id` and returns `true` if `input` is usual. After `false`, the caller must
    /// ask the full parser, since the input may still be valid.
    ///
    /// Returning the ID instead would make every caller copy it through the stack.
    #[inline]
    pub fn read(&self, input: &str, id: &mut RawId) -> bool {
        (self.read)(self, input.as_bytes(), id)
    }
}

/// `FORMAT` is a position in `Format::ALL`, because a const generic cannot be an enum.
fn read_id<const FORMAT: usize>(reader: &SharedReader, input: &[u8], id: &mut RawId) -> bool {
    let text = TextSpec::new(reader.head, Format::ALL[FORMAT]);
    usual::read(input, &text)
        .map(|ulid| id.ulid = ulid)
        .is_some()
}

fn read_enum(reader: &SharedReader, input: &[u8], id: &mut RawId) -> bool {
    let TypeSpec::Enum(spec) = reader.spec else {
        return false;
    };
    id_enum::split_usual(spec, input).is_some_and(|(variant, text, suffix)| {
        id.variant = variant;
        usual::read_suffix(suffix, text.format)
            .map(|ulid| id.ulid = ulid)
            .is_some()
    })
}

#[cfg(test)]
mod tests {
    use std::boxed::Box;

    use super::{Format, RawId, SharedReader, Store, TextSpec, TypeSpec};
    use crate::spec::IdSpec;
    use crate::value::Ulid;

    /// If the shared reader refused usual input, the full parser would still give the right result.
    /// So only this test notices if the speed is lost.
    #[test]
    fn every_format_is_read_in_every_form() {
        let id = RawId::single(Ulid::from_u128(0x0177386999ddbb7a596c0e4b151b7605));
        for format in Format::ALL {
            let texts = Box::leak(Box::new([TextSpec::new("ord_", format)]));
            let spec = TypeSpec::Id(Box::leak(Box::new(IdSpec {
                texts,
                ..*IdSpec::ULID
            })));
            for store in Store::ALL {
                let mut read = RawId::NIL;
                assert!(SharedReader::new(spec, store).read(&spec.text_as(store, id), &mut read));
                assert_eq!(read, id);
            }
        }
    }
}
