//! Working out how a file's text is encoded. What the file declares is only evidence.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1252,
};

use crate::Note;

/// How much text is enough to judge by.
const SAMPLE_BYTES: usize = 16 << 10;
/// Fewer bytes beyond ASCII than this say too little to overrule a declared Latin-1.
const TELLING_BYTES: usize = 8;
pub(super) const ESCAPE: u8 = 0x1B;
/// The browser's core reads UTF-8 alone. The other encodings' tables are larger than all the rest
/// of it, and its page has decoders already.
pub(super) const HAS_ENCODINGS: bool = !cfg!(target_arch = "wasm32");

/// Decodes the texts of one game, and remembers what it had to assume.
pub(super) struct Charset {
    pub encoding: &'static Encoding,
    guessed: bool,
    damaged: bool,
}

impl Charset {
    /// Judges by a game's texts, and by the encoding that it names.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a [u8]>, label: Option<&[u8]>) -> Charset {
        if !HAS_ENCODINGS {
            return Charset { encoding: UTF_8, guessed: false, damaged: false };
        }
        let mut sample = Vec::new();
        for text in texts.into_iter().filter(|text| !is_plain(text)) {
            let first = text.iter().position(|&byte| !is_plain(&[byte])).unwrap_or_default();
            // The letters just before tell one alphabet from another.
            let text = &text[first.saturating_sub(16)..];
            // A character of UTF-8 that was cut in two here would count against it.
            let rest = text.iter().skip(SAMPLE_BYTES).take(3).take_while(|&&b| b & 0xC0 == 0x80);
            sample.extend(text.iter().take(SAMPLE_BYTES).chain(rest));
            if sample.len() >= SAMPLE_BYTES {
                break;
            }
            sample.push(b'\n');
        }
        let declared = label.and_then(named);
        let encoding = choose(&sample, declared);
        Charset {
            encoding,
            guessed: encoding != UTF_8 && Some(encoding) != declared,
            damaged: false,
        }
    }

    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let (text, damaged) = if HAS_ENCODINGS {
            self.encoding.decode_without_bom_handling(bytes)
        } else {
            (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
        };
        self.damaged |= damaged;
        text
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> + use<> {
        let guess = || Note::AssumedEncoding { encoding: self.encoding.name().into() };
        self.guessed.then(guess).into_iter().chain(self.damaged.then_some(Note::DamagedText))
    }
}

/// UTF-16, by its byte-order mark or by the zero that goes with each character of ASCII.
pub(super) fn wide_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let pairs = || head.chunks_exact(2).take(512);
    let mostly = |zero: usize| {
        let ascii = pairs().filter(|pair| pair[zero] == 0 && (1..0x80).contains(&pair[1 - zero]));
        ascii.count() * 2 > pairs().len().max(2)
    };
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(1) => Some(UTF_16LE),
        _ => mostly(0).then_some(UTF_16BE),
    }
}

fn is_plain(text: &[u8]) -> bool {
    text.is_ascii() && !text.contains(&ESCAPE)
}

fn named(label: &[u8]) -> Option<&'static Encoding> {
    let encoding = match label.trim_ascii().to_ascii_lowercase().as_slice() {
        b"cp932" | b"shiftjis" => SHIFT_JIS,
        b"cp936" | b"euc-cn" => GBK,
        b"cp949" | b"euckr" => EUC_KR,
        label => Encoding::for_label_no_replacement(label)?,
    };
    // A label that could be read as ASCII is not in UTF-16.
    Some(encoding.output_encoding())
}

fn choose(sample: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if sample.is_ascii() {
        let shifts = sample.windows(2).any(|pair| pair == [ESCAPE, b'$']);
        return if shifts { ISO_2022_JP } else { UTF_8 };
    }
    if fits(UTF_8, sample) {
        return UTF_8;
    }
    let declared = declared.filter(|&encoding| encoding != UTF_8 && fits(encoding, sample));
    // Programs write Latin-1 as a default, whatever the text is in.
    if let Some(encoding) = declared.filter(|&encoding| encoding != WINDOWS_1252) {
        return encoding;
    }
    let guess = match guess(sample) {
        found if found.is_single_byte() => guess_despite_damage(sample).unwrap_or(found),
        found => found,
    };
    let telling = sample.iter().filter(|byte| !byte.is_ascii()).count() >= TELLING_BYTES;
    declared.filter(|_| guess.is_single_byte() || !telling).unwrap_or(guess)
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// One broken character makes the detector rule an encoding out, so it is asked again without
/// the lines that have one.
fn guess_despite_damage(sample: &[u8]) -> Option<&'static Encoding> {
    [GBK, SHIFT_JIS, EUC_KR, BIG5, EUC_JP].into_iter().find(|&encoding| {
        let lines = sample.split_inclusive(|&byte| byte == b'\n');
        let whole = lines.filter(|line| !encoding.decode_without_bom_handling(line).1);
        let whole = Vec::from_iter(whole.flatten().copied());
        whole.len() < sample.len() && fits(encoding, sample) && guess(&whole) == encoding
    })
}

/// Allows for the odd character that was cut in two.
fn fits(encoding: &'static Encoding, sample: &[u8]) -> bool {
    let (text, damaged) = encoding.decode_without_bom_handling(sample);
    let broken = text.matches('\u{FFFD}').count();
    !damaged || broken * 5 <= text.chars().filter(|c| !c.is_ascii()).count()
}
