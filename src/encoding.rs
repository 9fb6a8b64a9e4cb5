//! A record file's bytes as text, and text as the bytes that old Korean programs read.
//!
//! ```
//! use hansu::encoding::{decode, to_cp949};
//!
//! let bytes = to_cp949("[초차림 \"상마상마\"]\n1. 79졸78\n")?;
//! assert_eq!(decode(&bytes), "[초차림 \"상마상마\"]\r\n1. 79졸78\r\n");
//! # Ok::<(), hansu::Error>(())
//! ```

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, EncoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::core::error::{Code, Error, Result};
use crate::core::message::{message, quoted};

/// The detector reads a few megabytes a second, so it gets only this many lines that are not ASCII.
const SAMPLE_LINES: usize = 300;

/// The text of a file in any common encoding: UTF-8, UTF-16, CP949, or one of Windows' code pages.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A byte order mark overrules the encoding that is given.
    unmarked_utf16(bytes).unwrap_or_else(|| detect(bytes)).decode(bytes).0
}

/// The text of a file in the encoding that a [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels)
/// names, such as `windows-1254` or `koi8-r`. An unknown label is an error.
pub fn decode_as<'a>(bytes: &'a [u8], label: &str) -> Result<Cow<'a, str>> {
    // The standard knows CP949 as `windows-949`. Our own option for writing calls it `cp949`.
    let known = if label.eq_ignore_ascii_case("cp949") { "windows-949" } else { label };
    let encoding = Encoding::for_label_no_replacement(known.as_bytes())
        .ok_or_else(|| Error::option(message!("record-unknown-encoding", label = quoted(label))))?;
    Ok(encoding.decode_with_bom_removal(bytes).0)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut is_gib = false;
    for line in lines.filter(|line| !line.is_ascii()).take(SAMPLE_LINES) {
        detector.feed(line, false);
        is_gib |= is_gib_line(line);
    }
    // The hint is a country's domain. Without it, a short GIB file may pass for Chinese.
    detector.guess(is_gib.then_some(b"kr"), Utf8Detection::Allow)
}

/// In UTF-16, each digit and space has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1000)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let at_even = zeros(0);
    let at_odd = zeros(1);
    let encoding = if at_odd > at_even { UTF_16LE } else { UTF_16BE };
    (at_even.abs_diff(at_odd) * 10 > head.len()).then_some(encoding)
}

/// GIB has Korean letters in the names of its tags, `[초차림`, and between its squares, `79졸78`.
fn is_gib_line(line: &[u8]) -> bool {
    let runs: Vec<_> = line.chunk_by(|one, next| one.is_ascii() == next.is_ascii()).collect();
    runs.windows(3).any(|runs| {
        let [before, letters, after] = runs else { return false };
        let is_tag = *before == b"[";
        let is_move = before.last().is_some_and(u8::is_ascii_digit) && after[0].is_ascii_digit();
        // Each Korean letter takes two bytes.
        !letters.is_ascii() && letters.len() % 2 == 0 && (is_tag || is_move)
    })
}

/// CP949 with CRLF line ends. A character that CP949 lacks is an error.
pub fn to_cp949(text: &str) -> Result<Vec<u8>> {
    let text = text.replace('\n', "\r\n");
    // No character is longer in CP949 than in UTF-8.
    let mut bytes = Vec::with_capacity(text.len() + 2);
    // What the Encoding Standard calls EUC-KR is CP949.
    let mut encoder = EUC_KR.new_encoder();
    match encoder.encode_from_utf8_to_vec_without_replacement(&text, &mut bytes, true).0 {
        EncoderResult::Unmappable(letter) => {
            Err(Error::new(Code::BadRecord, message!("record-not-cp949", letter)))
        }
        _ => Ok(bytes),
    }
}
