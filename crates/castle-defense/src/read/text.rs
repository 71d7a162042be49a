//! Bytes to text, for every file and every program's output in the workspace.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Text, and how it was saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<'a> {
    /// Without any byte-order mark.
    pub text: Cow<'a, str>,
    /// Its name in the WHATWG Encoding Standard, where CP949 is `EUC-KR`.
    pub encoding: &'static str,
}

/// Reads bytes by their byte-order mark, or else in the encoding that a browser would guess for a
/// Korean site.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint, a short Korean text is taken for some other language.
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    Decoded { text, encoding: encoding.name() }
}
