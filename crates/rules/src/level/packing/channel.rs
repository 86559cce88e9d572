//! Values as bits. Each function here either writes its value or reads over it, as the channel
//! does, so the format is stated once for both.

use std::{io::Cursor, mem::discriminant};

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use crate::CodeError;

pub type Packed = Result<(), CodeError>;

/// The parts of 1 that a group of numbers may be counted in. Any other group is stored exactly.
const PRECISIONS: [f64; 6] = [1.0, 2.0, 10.0, 4.0, 100.0, 1000.0];
const LARGEST_COUNTED: f64 = 1e10;

pub enum Channel<'a> {
    Out(BitWriter<Vec<u8>, BigEndian>),
    In(BitReader<Cursor<&'a [u8]>, BigEndian>),
}

/// A number that is expected to lie from `least` up to `least + width`. Others take more bits.
pub struct Ranged<'a> {
    pub value: &'a mut f64,
    pub least: i32,
    pub width: i32,
}

impl<'a> Channel<'a> {
    pub fn writing(write: impl FnOnce(&mut Self) -> Packed) -> Vec<u8> {
        let mut channel = Self::Out(BitWriter::new(Vec::new()));
        write(&mut channel).expect("what is within the limits can be written");
        let Self::Out(mut writer) = channel else { unreachable!("it began as a writer") };
        writer.byte_align().expect("memory can be written");
        writer.into_writer()
    }

    pub fn reading(bytes: &'a [u8]) -> Self {
        Self::In(BitReader::new(Cursor::new(bytes)))
    }

    fn bits(&mut self, count: u32, value: &mut u64) -> Packed {
        let done = match self {
            Self::Out(writer) => writer.write_var(count, *value),
            Self::In(reader) => reader.read_var(count).map(|read| *value = read),
        };
        done.map_err(|_| CodeError::Damaged)
    }

    /// Passes `value` as the whole number that `to` makes of it.
    fn through<T>(
        &mut self,
        value: &mut T,
        to: impl FnOnce(&T) -> u64,
        pass: impl FnOnce(&mut Self, &mut u64) -> Packed,
        from: impl FnOnce(u64) -> Result<T, CodeError>,
    ) -> Packed {
        let mut number = to(value);
        pass(self, &mut number)?;
        if matches!(self, Self::In(_)) {
            *value = from(number)?;
        }
        Ok(())
    }

    pub fn flag(&mut self, value: &mut bool) -> Packed {
        self.through(value, |&it| it.into(), |this, it| this.bits(1, it), |it| Ok(it == 1))
    }

    /// A 1 for each bit that it needs beyond `usual_bits`, a 0, and then its bits.
    pub fn whole<T>(&mut self, usual_bits: u32, value: &mut T) -> Packed
    where
        T: Copy + TryInto<u64> + TryFrom<u64>,
    {
        let pass = |this: &mut Self, number: &mut u64| {
            for count in usual_bits..=u64::BITS {
                let mut is_longer = number.unbounded_shr(count) != 0;
                this.flag(&mut is_longer)?;
                if !is_longer {
                    return this.bits(count, number);
                }
            }
            Err(CodeError::TooLarge)
        };
        let from = |number| T::try_from(number).map_err(|_| CodeError::TooLarge);
        self.through(value, |&it| it.try_into().unwrap_or(u64::MAX), pass, from)
    }

    /// By its place among `options`. A later version may add to their end.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        bits: u32,
        value: &mut T,
        options: &[T],
    ) -> Packed {
        self.by_place(bits, value, options, T::eq)
    }

    /// Only which variant it is. When read, it has the fields of that one of `blanks`.
    pub fn variant<T: Clone>(&mut self, bits: u32, value: &mut T, blanks: &[T]) -> Packed {
        self.by_place(bits, value, blanks, |a, b| discriminant(a) == discriminant(b))
    }

    fn by_place<T: Clone>(
        &mut self,
        usual_bits: u32,
        value: &mut T,
        options: &[T],
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Packed {
        self.through(
            value,
            |value| options.iter().take_while(|it| !is_same(it, value)).count() as u64,
            |this, place| this.whole(usual_bits, place),
            |place| options.get(place.min(255) as usize).cloned().ok_or(CodeError::Newer),
        )
    }

    pub fn option<T: Default>(
        &mut self,
        value: &mut Option<T>,
        pass: impl FnOnce(&mut Self, &mut T) -> Packed,
    ) -> Packed {
        let mut is_some = value.is_some();
        self.flag(&mut is_some)?;
        if is_some { pass(self, value.get_or_insert_default()) } else { Ok(()) }
    }

    pub fn list<T: Clone>(
        &mut self,
        (items, most): (&mut Vec<T>, usize),
        blank: T,
        mut pass: impl FnMut(&mut Self, &mut T) -> Packed,
    ) -> Packed {
        let mut count = items.len();
        self.whole(0, &mut count)?;
        if count > most {
            return Err(CodeError::TooLarge);
        }
        items.resize(count, blank);
        items.iter_mut().try_for_each(|item| pass(self, item))
    }

    /// UTF-8, from the next whole byte, where deflate can find it.
    pub fn text(&mut self, text: &mut String, most_chars: usize) -> Packed {
        let mut bytes = std::mem::take(text).into_bytes();
        self.list((&mut bytes, 4 * most_chars), 0, |this, byte| {
            let done = match this {
                Self::Out(writer) => writer.byte_align().and_then(|()| writer.write_from(*byte)),
                Self::In(reader) => {
                    reader.byte_align();
                    reader.read_to().map(|read| *byte = read)
                }
            };
            done.map_err(|_| CodeError::Damaged)
        })?;
        *text = String::from_utf8(bytes).map_err(|_| CodeError::Damaged)?;
        Ok(())
    }

    /// The first of the [`PRECISIONS`] that holds them all exactly, and then each as a count of that.
    pub fn numbers(&mut self, numbers: &mut [Ranged]) -> Packed {
        let holds = |&parts: &f64| {
            let is_held = |value: f64| (value * parts).round() / parts == value;
            numbers.iter().all(|it| it.value.abs() < LARGEST_COUNTED && is_held(*it.value))
        };
        let mut precision = PRECISIONS.iter().take_while(|parts| !holds(parts)).count();
        self.whole(0, &mut precision)?;
        numbers.iter_mut().try_for_each(|number| match PRECISIONS.get(precision) {
            Some(&parts) => self.counted(number, parts),
            None => {
                let pass = |this: &mut Self, bits: &mut u64| this.bits(u64::BITS, bits);
                self.through(number.value, |it| it.to_bits(), pass, |it| Ok(f64::from_bits(it)))
            }
        })
    }

    /// Counted from the middle of its range: 0, −1, 1, −2, 2 and so on.
    fn counted(&mut self, number: &mut Ranged, parts: f64) -> Packed {
        let counts = i64::from(number.width.max(1)) * parts as i64;
        let middle = i64::from(number.least) * parts as i64 + counts / 2;
        let to = |&value: &f64| {
            let offset = (value * parts).round() as i64 - middle;
            (offset << 1 ^ offset >> 63) as u64
        };
        let from = |it: u64| {
            let offset = (it >> 1) as i64 ^ -((it & 1) as i64);
            Ok(offset.saturating_add(middle) as f64 / parts)
        };
        let usual_bits = (counts as u64).next_power_of_two().ilog2();
        self.through(number.value, to, |this, it| this.whole(usual_bits, it), from)
    }

    pub fn number(&mut self, value: &mut f64, least: i32, width: i32) -> Packed {
        self.numbers(&mut [Ranged { value, least, width }])
    }
}
