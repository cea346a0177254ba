use std::num::NonZeroU8;

use serde::Serialize;

use super::Error;

/// One of the ten colours, numbered from 1.
///
/// ```
/// use mayan::rules::Colour;
/// assert_eq!(Colour::new(10).unwrap().get(), 10);
/// assert!(Colour::new(11).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Colour(NonZeroU8);

impl Colour {
    /// The highest colour number.
    pub const MAX: u8 = 10;

    /// The colour with this number, 1 to 10.
    pub fn new(number: u8) -> Result<Self, Error> {
        let valid = NonZeroU8::new(number).filter(|n| n.get() <= Self::MAX);
        valid.map(Self).ok_or(Error::BadColour { value: number.into() })
    }

    /// The colour's number.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// Every colour, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX).filter_map(NonZeroU8::new).map(Self)
    }
}
