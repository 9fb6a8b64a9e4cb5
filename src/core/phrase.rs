//! Text for people, in both languages.

use super::named::named;

named! {
    /// A language for messages.
    #[non_exhaustive]
    pub enum Lang {
        En = "en",
        Ko = "ko",
    }
}

/// Something that can fill a gap in a phrase.
pub(crate) trait Words {
    fn words(&self, lang: Lang) -> String;
}

/// One message in English and in Korean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase([String; 2]);

impl Phrase {
    /// Fills `{0}` to `{9}` in both templates. What is filled in is never read as a template.
    #[inline(never)]
    pub fn fill(en: &str, ko: &str, args: &[&dyn Words]) -> Self {
        Self([(Lang::En, en), (Lang::Ko, ko)].map(|(lang, template)| {
            let mut parts = template.split('{');
            let mut text = parts.next().unwrap_or_default().to_owned();
            for part in parts {
                match part.as_bytes() {
                    [digit @ b'0'..=b'9', b'}', ..] => {
                        text += &args[usize::from(digit - b'0')].words(lang);
                        text += &part[2..];
                    }
                    _ => text.extend(["{", part]),
                }
            }
            text
        }))
    }

    pub fn text(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

/// `say!("English {0}", "한국어 {0}", arg)` makes a `Phrase`.
macro_rules! say {
    ($en:expr, $ko:expr $(, $arg:expr)* $(,)?) => {
        $crate::core::phrase::Phrase::fill($en, $ko, &[$(&$arg),*])
    };
}
pub(crate) use say;

/// A user's text in quotation marks, cut to a readable length.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

impl Words for Phrase {
    fn words(&self, lang: Lang) -> String {
        self.text(lang).to_owned()
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn words(&self, lang: Lang) -> String {
        T::words(self, lang)
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),+) => {$(
        impl Words for $type {
            fn words(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )+};
}
same_in_every_language!(str, String, char, usize, u32, i32);
