//! Turns a value from a database into an ID of the caller's type, or into the error that explains it.

use ulid_core::__private::IdValue;

use super::{BoxError, OddColumn, StoredValue};

impl StoredValue<'_> {
    #[inline(always)]
    pub fn read<T: IdValue>(self) -> Result<T, BoxError> {
        self.read_advising(OddColumn::As)
    }

    #[inline(always)]
    pub fn read_advising<T: IdValue>(self, odd_column: OddColumn) -> Result<T, BoxError> {
        match self.to_id(T::__TYPE, T::__STORE) {
            Some(id) => Ok(T::__from_raw(id)),
            None => Err(self.refusal(T::__TYPE, T::__STORE, odd_column)),
        }
    }
}
