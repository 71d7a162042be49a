//! How much of a report is told, and to whom.

/// Finding the fault is the exercise, so help comes a rung at a time.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// A board that the program fails.
    Board,
    /// What went wrong in the game.
    Turn,
    /// Where in the code.
    #[default]
    Line,
    /// The catalogue's advice.
    Cure,
}

/// It decides how the reader is told to ask for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Terminal,
    /// A terminal that takes keys.
    Watch,
    /// It has buttons, and room for whole sentences.
    Page,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Telling {
    pub hint: Hint,
    pub medium: Medium,
    /// Whether the clues, the counts and the whole games are told too.
    pub is_verbose: bool,
    /// The lines that a pane has for it, if it is to stay in view.
    pub pane: Option<usize>,
}

/// What a report gives up to fit one screen, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Squeeze {
    Nothing,
    BlankLines,
    /// The lines around a mark.
    Context,
    /// What is right so far, and every mark but the first.
    Asides,
    /// How many boards an edit has mended, and the sentence on what to do next.
    Reasons,
    Picture,
}

impl Telling {
    pub fn is_brief(self) -> bool {
        !self.is_verbose && self.medium != Medium::Page
    }
}
