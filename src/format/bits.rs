//! Numbers of any width, packed into bytes with the highest bit first.

use super::{Error, Fault};

#[derive(Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    pub(crate) fn write(&mut self, value: usize, bits: usize) {
        for bit in (0..bits).rev() {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((value >> bit & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// The bytes, the last filled up with zeros.
    pub(crate) fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`Writer`] wrote.
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub(crate) fn read(&mut self, bits: usize) -> Result<usize, Error> {
        let mut value = 0;
        for _ in 0..bits {
            let byte = self.bytes.get(self.position / 8).ok_or(Fault::DamagedLink)?;
            value = value << 1 | usize::from(byte >> (7 - self.position % 8) & 1);
            self.position += 1;
        }
        Ok(value)
    }

    /// Checks that only the last byte's filling is left.
    pub(crate) fn finish(mut self) -> Result<(), Error> {
        let left = self.bytes.len() * 8 - self.position;
        if left >= 8 || self.read(left)? != 0 {
            return Err(Fault::DamagedLink.into());
        }
        Ok(())
    }
}
