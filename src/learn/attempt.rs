//! How far the user has got in the lesson that is open.

use super::lessons::Lesson;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attempt {
    pub question: Question,
    pub credit: Credit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Question {
    #[default]
    NotAsked,
    /// Until it is answered, nothing may give the answer away.
    Open,
    Answered {
        says_yes: bool,
    },
}

/// Whose work it is if the goal is met.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Credit {
    #[default]
    Unclaimed,
    Earned,
    /// The user asked for a solution. That holds until the lesson is started again.
    Shown,
    /// It was met when the link was opened. That holds until it no longer is.
    Linked,
}

impl Attempt {
    pub fn is_guessing(self) -> bool {
        self.question == Question::Open
    }

    /// After the user has changed something.
    pub fn edited(&mut self, is_met: bool) {
        if self.is_guessing() {
            self.question = Question::NotAsked;
        }
        self.credit = match (self.credit, is_met) {
            (Credit::Unclaimed, true) => Credit::Earned,
            (Credit::Linked, false) => Credit::Unclaimed,
            (credit, _) => credit,
        };
    }

    /// After the address has brought a scenario.
    pub fn arrived(&mut self, is_met: bool) {
        if matches!(self.credit, Credit::Unclaimed | Credit::Linked) {
            self.credit = if is_met { Credit::Linked } else { Credit::Unclaimed };
        }
    }
}

/// What the user asks of the lessons.
#[derive(Clone, Copy)]
pub enum LessonAction {
    Open(&'static Lesson),
    Guess { says_yes: bool },
    ShowSolution,
    Leave,
}
