use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

/// What the writers write to: one concrete type, so that their many small writes are inlined copies.
pub(crate) type Stream<'a> = BufWriter<&'a mut dyn Write>;

pub(crate) fn buffered(out: &mut dyn Write, write: impl FnOnce(&mut Stream) -> io::Result<()>) -> io::Result<()> {
    let mut stream = BufWriter::with_capacity(1 << 16, out);
    write(&mut stream)?;
    stream.flush()
}

pub(crate) fn write_json(value: &impl Serialize, out: &mut Stream) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// An array whose items are made while they are written.
pub(crate) struct Lazy<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Lazy<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
