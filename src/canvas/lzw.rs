//! GIF's compression, fed with runs of one byte.
//!
//! Nearly all of a frame is long runs of unchanged pixels. The `gif` crate's encoder visits each
//! pixel; this one crosses a run in one step for each code that it writes.

/// The bits of a palette index.
pub const DEPTH: u8 = 6;
const BYTES: usize = 1 << DEPTH;
const CLEAR: u16 = BYTES as u16;
const END: u16 = CLEAR + 1;
const MOST_CODES: usize = 4096;
/// No longer string has this code, which is that of a single byte.
const NONE: u16 = 0;

pub struct Lzw {
    /// For each code, the string that it stands for.
    strings: Vec<Entry>,
    /// For each byte, the codes of its runs by length, from a length of 1.
    runs: [Vec<u16>; BYTES],
    /// The code of the bytes that are read but not yet written.
    pending: Option<u16>,
    bits: u32,
    bit_count: u32,
    out: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The codes of the strings that are one byte longer.
    longer: [u16; BYTES],
    /// Its byte and its length, if it is a run.
    run: Option<(u8, u16)>,
}

impl Lzw {
    pub fn new() -> Self {
        let runs = std::array::from_fn(|byte| vec![byte as u16]);
        let mut lzw = Self {
            strings: Vec::new(),
            runs,
            pending: None,
            bits: 0,
            bit_count: 0,
            out: vec![DEPTH],
        };
        lzw.clear();
        lzw
    }

    pub fn add(&mut self, byte: u8, mut count: usize) {
        while count > 0 {
            let Some(code) = self.pending else {
                (self.pending, count) = (Some(byte.into()), count - 1);
                continue;
            };
            let (string, runs) = (&self.strings[usize::from(code)], &self.runs[usize::from(byte)]);
            let (longer, read) = match (string.longer[usize::from(byte)], string.run) {
                (NONE, _) => {
                    self.write(code);
                    self.learn(code, byte);
                    (byte.into(), 1)
                }
                (_, Some((same, length))) if same == byte => {
                    let read = count.min(runs.len() - usize::from(length));
                    (runs[usize::from(length) + read - 1], read)
                }
                (longer, _) => (longer, 1),
            };
            (self.pending, count) = (Some(longer), count - read);
        }
    }

    /// What a frame's `buffer` holds once it is compressed.
    pub fn finish(mut self) -> Vec<u8> {
        if let Some(code) = self.pending {
            self.write(code);
            // A reader learns a string here too, which may widen the last code.
            self.learn(code, 0);
        }
        self.write(END);
        self.out.extend((self.bit_count > 0).then_some(self.bits as u8));
        self.out
    }

    fn learn(&mut self, code: u16, byte: u8) {
        if self.strings.len() == MOST_CODES {
            return self.clear();
        }
        let (new, string) = (self.strings.len() as u16, &mut self.strings[usize::from(code)]);
        string.longer[usize::from(byte)] = new;
        let run =
            string.run.filter(|&(same, _)| same == byte).map(|(_, length)| (byte, length + 1));
        self.runs[usize::from(byte)].extend(run.map(|_| new));
        self.strings.push(Entry { longer: [NONE; BYTES], run });
    }

    fn clear(&mut self) {
        self.write(CLEAR);
        self.strings.clear();
        self.strings.extend(
            (0..=END as u8).map(|byte| Entry { longer: [NONE; BYTES], run: Some((byte, 1)) }),
        );
        self.runs.iter_mut().for_each(|runs| runs.truncate(1));
    }

    fn write(&mut self, code: u16) {
        self.bits |= u32::from(code) << self.bit_count;
        self.bit_count += self.strings.len().max(END.into()).next_power_of_two().ilog2();
        while self.bit_count >= 8 {
            self.out.push(self.bits as u8);
            (self.bits, self.bit_count) = (self.bits >> 8, self.bit_count - 8);
        }
    }
}
