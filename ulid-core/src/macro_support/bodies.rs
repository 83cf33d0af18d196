//! The bodies of the standard traits, for IDs and enums alike.
//!
//! They are here to save compile time: the compiler checks a generic function once, but would check
//! a generated body once for each type.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::api::IdValue;
use crate::error::ParseError;
use crate::spec::{Store, TypeSpec};
use crate::value::RawId;

#[inline]
pub fn clone<T: IdValue>(id: &T) -> T {
    T::__from_raw(id.__to_raw())
}

#[inline]
pub fn eq<T: IdValue>(left: &T, right: &T) -> bool {
    left.__to_raw() == right.__to_raw()
}

/// Orders two IDs as their texts sort byte by byte, so the order of an enum's variants does not matter.
#[inline]
pub fn cmp<T: IdValue>(left: &T, right: &T) -> Ordering {
    let (left, right): (RawId, RawId) = (left.__to_raw(), right.__to_raw());
    if left.variant == right.variant {
        // The heads are equal, and every format sorts as its values do, so the texts need not be written.
        return left.ulid.cmp(&right.ulid);
    }
    T::__TYPE.text(left).as_str().cmp(&T::__TYPE.text(right))
}

#[inline]
pub fn hash<T: IdValue, H: Hasher>(id: &T, state: &mut H) {
    id.__to_raw().ulid.hash(state);
}

#[inline(always)]
pub fn display<T: IdValue>(id: &T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write_text(&const { T::__TYPE }, id.__to_raw(), f)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_text(spec: &TypeSpec, id: RawId, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&spec.text(id), f)
}

#[inline]
pub fn debug<T: IdValue>(id: &T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&T::__TYPE.debug_text(Store::Text, id.__to_raw()), f)
}

#[inline(always)]
pub fn from_str<T: IdValue>(text: &str) -> Result<T, ParseError> {
    // This is a `match` because `map` would add one more function for each type in a debug build.
    match T::__TYPE.parse(text) {
        Ok(id) => Ok(T::__from_raw(id)),
        Err(error) => Err(error),
    }
}

#[cfg(feature = "std")]
#[inline]
pub fn to_string<T: IdValue>(id: &T) -> std::string::String {
    T::__TYPE.text(id.__to_raw()).as_str().into()
}
