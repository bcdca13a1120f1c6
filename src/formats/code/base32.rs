//! Encodes bytes as text that survives chat, mail and shells, with a checksum to detect damage.
//!
//! After `eggfall-1-` come, in base 32: the number of bytes, the deflated payload, and a CRC-32.
//! Letters and digits alone mean nothing to Markdown, a shell or a link, so whatever else gets
//! among them can be passed over. The length tells the code from the words that follow it.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::CodeError;

const PREFIX: &str = "eggfall-";
const VERSION: u32 = 1;

/// As 32,000 characters, this fits on any system's command line.
const MAX_BYTES: usize = 20_000;
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;
/// A clipboard can hold anything. Only this much of it is searched.
const MAX_SEARCHED_CHARACTERS: usize = 1 << 20;

const LENGTH_BYTES: usize = 2;
const CHECK_BYTES: usize = 4;
/// Base 32 is read in groups of this many characters.
const GROUP: usize = 8;

pub fn code_prefix() -> String {
    format!("{PREFIX}{VERSION}-")
}

/// Whether `text` has the prefix of a code, of any version and however broken the rest.
pub fn is_in(text: &str) -> bool {
    find(&cleaned(text)).is_some()
}

/// Compresses and encodes `payload`. Returns `None` if it is too large for a code.
pub fn encode(payload: &[u8]) -> Option<String> {
    if payload.len() > MAX_UNPACKED_BYTES {
        return None;
    }
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(payload).and_then(|()| packer.finish()).ok()?;
    let length = LENGTH_BYTES + packed.len() + CHECK_BYTES;
    if length > MAX_BYTES {
        return None;
    }
    let mut bytes = [&(length as u16).to_be_bytes(), &packed[..]].concat();
    bytes.extend(checksum(&bytes));
    Some(code_prefix() + &BASE32.encode(&bytes).to_lowercase())
}

pub fn decode(text: &str) -> Result<Vec<u8>, CodeError> {
    let text = cleaned(text);
    let (version, rest) = find(&text).ok_or(CodeError::Missing)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(0) => return Err(CodeError::Damaged),
        _ => return Err(CodeError::Newer),
    }
    let letters = rest.replace('-', "");
    let decode_letters = |count| {
        let letters = letters.as_bytes().get(..count).ok_or(CodeError::Cut)?;
        BASE32.decode(letters).map_err(|_| CodeError::Damaged)
    };
    let first = decode_letters(GROUP)?;
    let length = u16::from_be_bytes([first[0], first[1]]).into();
    if length > MAX_BYTES {
        return Err(CodeError::Oversized("32,000 characters"));
    }
    let bytes = decode_letters(BASE32.encode_len(length))?;
    match bytes.split_last_chunk() {
        Some((checked @ [_, _, packed @ ..], &check)) if check == checksum(checked) => {
            unpack(packed)
        }
        _ => Err(CodeError::Damaged),
    }
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, CodeError> {
    let mut payload = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed).take(MAX_UNPACKED_BYTES as u64 + 1);
    match unpacker.read_to_end(&mut payload) {
        Ok(..=MAX_UNPACKED_BYTES) => Ok(payload),
        Ok(_) => Err(CodeError::Oversized("1 MiB when unpacked")),
        Err(_) => Err(CodeError::Damaged),
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

/// The letters, digits and dashes of `text`, in their plainest form.
fn cleaned(text: &str) -> String {
    let plain = |character: char| match character {
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        _ => character.is_ascii_alphanumeric().then(|| character.to_ascii_lowercase()),
    };
    text.chars().take(MAX_SEARCHED_CHARACTERS).filter_map(plain).collect()
}

/// The version of the first code, and all that follows it.
fn find(text: &str) -> Option<(&str, &str)> {
    text.match_indices(PREFIX).find_map(|(at, _)| {
        let (version, rest) = text[at + PREFIX.len()..].split_once('-')?;
        let is_number = !version.is_empty() && version.bytes().all(|it| it.is_ascii_digit());
        is_number.then_some((version, rest))
    })
}
