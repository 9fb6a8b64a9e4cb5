//! Words a message in a language, from the Fluent catalogues that `build.rs` embeds.
//!
//! The JavaScript library does the same in `www/lib/messages.ts`, so its wasm has none of this.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::korean;
use super::message::{Argument, Message};
use super::named::named;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// How many languages there are.
pub(crate) const LANGUAGES: usize = Lang::ALL.len();

type Bundle = FluentBundle<FluentResource>;

impl Lang {
    /// A message in this language, or in English where this one lacks it.
    pub(crate) fn format(self, message: &Message) -> String {
        let mut args = FluentArgs::new();
        for (name, argument) in &message.args {
            match argument {
                Argument::Number(number) => args.set(name.as_ref(), *number),
                Argument::Text(text) => args.set(name.as_ref(), text),
                Argument::Message(inner) => args.set(name.as_ref(), self.format(inner)),
            }
        }
        let text = [self, Self::En].into_iter().find_map(|lang| lang.fill(&message.id, &args));
        text.unwrap_or_else(|| message.id.to_string())
    }

    fn fill(self, id: &str, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.name().parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("the bundle is new");
            bundle.add_function("PARTICLE", particle).expect("the bundle is new");
            for &text in CATALOGUES[self as usize] {
                let parsed = FluentResource::try_new(text.to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

/// `PARTICLE($word, "을", "를")` in a catalogue.
fn particle<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    use FluentValue::String as Text;
    let [Text(word), Text(after_consonant), Text(after_vowel)] = given else {
        return FluentValue::Error;
    };
    korean::with_particle(word, after_consonant, after_vowel).into()
}
