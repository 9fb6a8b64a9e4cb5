use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::catalogue::{LANGUAGES, Lang};
use super::data::Move;
use super::message::{Message, message};
use super::named::named;

named! {
    /// The kind of an error.
    #[non_exhaustive]
    pub enum Code {
        BadMove = "bad-move",
        IllegalMove = "illegal-move",
        AmbiguousMove = "ambiguous-move",
        GameOver = "game-over",
        BadPosition = "bad-position",
        BadOption = "bad-option",
        BadRecord = "bad-record",
        TooLarge = "too-large",
    }
}

named! {
    /// The rule that a refused move broke.
    #[non_exhaustive]
    pub enum Refusal {
        Unreadable = "unreadable",
        Ambiguous = "ambiguous",
        GameOver = "game-over",
        NoPiece = "no-piece",
        NotYourPiece = "not-your-piece",
        WrongMovement = "wrong-movement",
        Blocked = "blocked",
        CannotPass = "cannot-pass",
        CaptureRequired = "capture-required",
        LongerCaptureRequired = "longer-capture-required",
        UnfinishedCapture = "unfinished-capture",
        LeavesCheck = "leaves-check",
        OutsidePalace = "outside-palace",
        CannonNeedsScreen = "cannon-needs-screen",
        CannonOverCannon = "cannon-over-cannon",
        CannonTakesCannon = "cannon-takes-cannon",
        Bikjang = "bikjang",
        CannotStack = "cannot-stack",
        StackTooEarly = "stack-too-early",
        SoldierUnmoved = "soldier-unmoved",
        SoldierCheck = "soldier-check",
    }
}

/// Why a call was refused. After an error, every game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Error(Box<Details>);

/// @internal What either wasm module throws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "WasmError"))]
struct Details {
    code: Code,
    reason: Option<Refusal>,
    message: Message,
    candidates: Vec<Move>,
    #[serde(skip)]
    worded: Worded,
}

/// The message in each language that has been asked for.
#[derive(Clone, Debug, Default, Eq)]
struct Worded([OnceLock<String>; LANGUAGES]);

/// What has been asked for makes no difference between two errors.
impl PartialEq for Worded {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(code: Code, message: Message) -> Self {
        Self(Box::new(Details {
            code,
            reason: None,
            message,
            candidates: Vec::new(),
            worded: Worded::default(),
        }))
    }

    pub(crate) fn position(message: Message) -> Self {
        Self::new(Code::BadPosition, message)
    }

    pub(crate) fn option(message: Message) -> Self {
        Self::new(Code::BadOption, message)
    }

    /// A refused move.
    pub(crate) fn refusal(reason: Refusal, message: Message) -> Self {
        let code = match reason {
            Refusal::Unreadable => Code::BadMove,
            Refusal::Ambiguous => Code::AmbiguousMove,
            Refusal::GameOver => Code::GameOver,
            _ => Code::IllegalMove,
        };
        Self::new(code, message).because(reason)
    }

    pub(crate) fn game_over() -> Self {
        Self::refusal(Refusal::GameOver, message!("game-over"))
    }

    pub(crate) fn because(mut self, reason: Refusal) -> Self {
        self.0.reason = Some(reason);
        self
    }

    pub(crate) fn with_candidates(mut self, candidates: Vec<Move>) -> Self {
        self.0.candidates = candidates;
        self
    }

    /// The same cause, found in saved data. Only `TooLarge` keeps its code.
    pub(crate) fn in_record(self) -> Self {
        let code = if self.code() == Code::TooLarge { Code::TooLarge } else { Code::BadRecord };
        Self::new(code, self.0.message)
    }

    /// The cause, to put in another message.
    pub(crate) fn cause(&self) -> Message {
        self.0.message.clone()
    }

    /// The kind of error.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// For a refused move, the rule that it broke.
    pub fn reason(&self) -> Option<Refusal> {
        self.0.reason
    }

    /// The cause, as a sentence for a beginner. Its wording may change between releases.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.worded.0[lang as usize].get_or_init(|| lang.format(&self.0.message))
    }

    /// For a refused move, the legal moves that the player may have meant.
    pub fn candidates(&self) -> &[Move] {
        &self.0.candidates
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
