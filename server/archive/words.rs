//! Text as it is searched: without case or accents, in pieces that hold only letters and digits.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::limits;

/// Letters of a word that count. Each beginning of a word is a token, so this bounds them.
const WORD_CHARS: usize = 12;

/// The different words of some texts.
pub fn words<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    let mut room = limits::SEARCHED_CHARS;
    for text in texts {
        let letters: Vec<char> = fold(text).take(room).collect();
        room -= letters.len();
        for run in letters.chunk_by(|&a, &b| script(a) == script(b)) {
            match script(run[0]) {
                None => {}
                Some(Script::Spaced) => drop(words.insert(run.iter().take(WORD_CHARS).collect())),
                Some(Script::Syllabic) => drop(words.insert(run.iter().collect())),
            }
        }
    }
    words
}

/// What a word is found by: each of its beginnings, or in Korean, Chinese and Japanese, where words
/// run together, each character and each pair.
pub fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let is_syllabic = is_syllabic(word);
    let mut previous = None;
    word.char_indices()
        .flat_map(move |(start, letter)| {
            let end = start + letter.len_utf8();
            let pair = previous.replace(start).map(|before| &word[before..end]);
            if is_syllabic { [Some(&word[start..end]), pair] } else { [Some(&word[..end]), None] }
        })
        .flatten()
}

/// The pieces that a text must have to hold a word of a query.
pub fn needed_pieces(word: &str) -> Vec<&str> {
    if is_syllabic(word) && word.chars().count() > 2 {
        pieces(word).filter(|piece| piece.chars().count() == 2).collect()
    } else {
        vec![word]
    }
}

/// Whether it is a letter or a digit of a script that puts spaces between its words.
pub fn is_spaced_letter(letter: char) -> bool {
    script(letter) == Some(Script::Spaced)
}

#[derive(PartialEq)]
enum Script {
    Spaced,
    Syllabic,
}

fn is_syllabic(word: &str) -> bool {
    word.chars().next().and_then(script) == Some(Script::Syllabic)
}

fn script(letter: char) -> Option<Script> {
    match letter {
        _ if !letter.is_alphanumeric() => None,
        '\u{0e00}'..='\u{0eff}'
        | '\u{1100}'..='\u{11ff}'
        | '\u{3040}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7ff}'
        | '\u{20000}'..='\u{3ffff}' => Some(Script::Syllabic),
        _ => Some(Script::Spaced),
    }
}

/// Takes letters apart to drop their accents, and puts Korean syllables together again.
fn fold(text: &str) -> impl Iterator<Item = char> {
    let plain = |letter| match letter {
        '\u{300}'..='\u{36f}' => None,
        // The second is the Icelandic letter, which is often typed for the Vietnamese one.
        'đ' | 'ð' => Some('d'),
        'ø' => Some('o'),
        'ł' => Some('l'),
        'ı' => Some('i'),
        'ς' => Some('σ'),
        _ => Some(letter),
    };
    text.nfkd().flat_map(char::to_lowercase).filter_map(plain).nfc()
}
