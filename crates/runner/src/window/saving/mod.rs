//! Looking after a player's saves between ticks, and telling the player what they need to know.

mod banner;
mod question;

use std::time::Duration;

use lutin_core::input::{Event, SaveFault};
use lutin_core::render::{Moment, Renderer};

use self::banner::Banner;
use self::question::{Question, words_for};
use super::page::Page;
use super::{Runner, WindowEvent};
use crate::console::print_warning;
use crate::error::Error;
use crate::game::Game;
use crate::saves::{SaveNotice, Saves};

/// How often a failed write is tried again, and the storage is looked at for saves of another copy of the game.
const POLL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Saving {
    /// The name of the game's folder.
    game: String,
    next_poll: Duration,
    /// The fault that the player has been told of.
    fault: Option<SaveFault>,
    banner: Banner,
    question: Option<Question>,
    /// Whether the run is over but for its saves.
    is_ending: bool,
}

impl Saving {
    pub fn new(game: String) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_ending(&self) -> bool {
        self.is_ending
    }

    /// Looks at the storage on the next frame, since the player may have come straight from another copy of the game.
    pub fn poll_soon(&mut self) {
        self.next_poll = Duration::ZERO;
    }

    fn follow_fault(&mut self, fault: Option<SaveFault>) {
        let known = std::mem::replace(&mut self.fault, fault);
        if known == fault {
            return;
        }
        self.banner.withdraw(&[
            SaveNotice::Full,
            SaveNotice::Blocked,
            SaveNotice::Invalid,
            SaveNotice::SavedAgain,
        ]);
        match fault.and_then(notice_of) {
            Some(notice) => self.banner.add(notice),
            None if fault.is_none() && known != Some(SaveFault::Conflict) => {
                self.banner.add(SaveNotice::SavedAgain)
            }
            None => {}
        }
    }
}

/// A conflict is a question instead.
fn notice_of(fault: SaveFault) -> Option<SaveNotice> {
    match fault {
        SaveFault::Full => Some(SaveNotice::Full),
        SaveFault::Blocked => Some(SaveNotice::Blocked),
        SaveFault::Invalid => Some(SaveNotice::Invalid),
        _ => None,
    }
}

impl<G: Game> Runner<G> {
    /// Gives the game its last chance to save, at once, on a platform that may end it with no other word: a browser when
    /// the tab is hidden or left. The game can go on afterwards.
    pub fn may_be_ended(&mut self) -> Result<(), Error> {
        let has_begun = self.screen.is_some();
        if !has_begun || !self.play.is_live() || self.is_paused() || self.saving.is_ending {
            return Ok(());
        }
        if self.saving.is_asking() {
            self.play.before_exit();
            return Ok(());
        }
        self.play.queue.push(Event::Exit);
        while !self.play.queue.is_empty() && !self.play.is_over() {
            self.play.step()?;
        }
        Ok(())
    }

    /// The notice about saves that the player sees now, or the subject of the question that they are asked.
    #[doc(hidden)]
    pub fn save_notice(&self) -> Option<SaveNotice> {
        let Saving { question, banner, fault, .. } = &self.saving;
        let asked = question.as_ref().map(|question| question.subject);
        asked.or(banner.showing()).or(fault.map(|_| SaveNotice::Unsaved))
    }

    /// The labels of three buttons, for a platform such as a browser, where a player cannot reach the files of their
    /// saves: one that opens the other two, one to export and one to import. It is `None` until the game uses a save.
    pub fn save_buttons(&self) -> Option<[&str; 3]> {
        let buttons = [SaveNotice::Saves, SaveNotice::Export, SaveNotice::Import];
        self.saves().is_in_use().then(|| buttons.map(|button| words_for(button, self.session().game())))
    }

    /// Whether some save of the player's could not be stored, so that they should be urged to export it.
    pub fn has_unsaved_progress(&self) -> bool {
        self.session().input().save_fault().is_some()
    }

    /// Returns the name and the text of one file that holds all the player's saves as they are now.
    pub fn export_saves(&mut self) -> Result<(String, String), Error> {
        self.may_be_ended()?;
        Ok((format!("{}-saves.json", self.saving.game), self.saves().export(&self.saving.game)))
    }

    /// Stores the saves in a file from [`export_saves`](Self::export_saves), and starts the game again from them. If
    /// the file is not one of those, the player is told so and the game goes on.
    pub fn import_saves(&mut self, file: &[u8]) -> Result<(), Error> {
        self.may_be_ended()?;
        self.saving.banner.withdraw(&[SaveNotice::NotImported]);
        if let Err(cause) = self.saves().import(&self.saving.game, file) {
            print_warning(&format!("the file cannot be imported: {cause}"));
            self.saving.banner.add(SaveNotice::NotImported);
            return Ok(());
        }
        self.start_from_stored_saves()?;
        self.saving.banner.add(SaveNotice::Imported);
        Ok(())
    }

    /// Before a frame's ticks.
    pub(super) fn poll_saves(&mut self, now: Duration) {
        if self.play.is_live() && now >= self.saving.next_poll {
            self.saving.next_poll = now + POLL;
            for event in self.saves().poll() {
                self.play.queue.push(event);
            }
        }
    }

    /// After a frame's ticks.
    pub(super) fn follow_saves(&mut self, now: Duration) {
        if !self.play.is_live() {
            return;
        }
        let saves = self.saves().clone();
        self.saving.follow_fault(saves.fault());
        for notice in saves.take_notices() {
            self.saving.banner.add(notice);
        }
        self.saving.banner.advance(now);
        if !self.saving.is_asking()
            && let Some(subject) = saves.question()
        {
            self.ask(subject, [SaveNotice::Keep, SaveNotice::Replace]);
        }
    }

    /// Gives the game its last chance to save. Returns false if that has not worked, and the player is asked first.
    pub(super) fn settle_saves(&mut self) -> bool {
        // Closing the window a second time is an answer too.
        if !self.play.is_live() || std::mem::replace(&mut self.saving.is_ending, true) {
            return true;
        }
        self.play.before_exit();
        self.ask_before_ending();
        !self.saving.is_asking()
    }

    /// Returns whether the question took the event.
    pub(super) fn offer_to_question(&mut self, event: WindowEvent) -> bool {
        let Some(question) = &mut self.saving.question else { return false };
        question.hear(event, &Page::filling(self.window_size, question::ROOM));
        let WindowEvent::Input(input) = event else { return matches!(event, WindowEvent::Touch(..)) };
        match input {
            Event::Press(_) | Event::Text(_) | Event::Wheel(_) => true,
            // The game still has to learn of pads, the focus and the like.
            Event::Release(_)
            | Event::Repeat(_)
            | Event::MouseMove(_)
            | Event::Touch(..)
            | Event::Lift(_) => false,
            Event::MouseMotion(_) | Event::OnScreen(..) | Event::OnScreenAim(..) => false,
            Event::Plug(..) | Event::Tilt(..) | Event::Focus(_) | Event::Fullscreen(_) => false,
            Event::SaveFault(_) | Event::SavedElsewhere(_) | Event::Exit => false,
        }
    }

    /// Runs and shows the question for a frame.
    pub(super) fn question_frame(&mut self, now: Duration, renderer: &mut dyn Renderer) -> Result<(), Error> {
        let (Some(question), Some(screen)) = (&mut self.saving.question, &mut self.screen) else {
            return Ok(());
        };
        let page = Page::filling(self.window_size, question::ROOM);
        let game = self.play.session().game();
        let answer = question.update(now, game, &page);
        page.show(screen, renderer, |canvas| question.draw(game, &page, canvas))?;
        let subject = question.subject;
        answer.map_or(Ok(()), |answer| self.take_answer(subject, answer))
    }

    pub(super) fn draw_save_notice(&mut self) {
        if let Some(notice) = self.save_notice() {
            let game = self.play.session().game();
            self.list.record(Moment::STILL, |canvas| banner::draw(notice, game, canvas));
        }
    }

    fn saves(&self) -> &Saves {
        &self.session().setup().saves
    }

    fn ask(&mut self, subject: SaveNotice, answers: [SaveNotice; 2]) {
        self.let_go_of_everything();
        self.saving.banner.withdraw(&[subject]);
        self.saving.question = Some(Question::new(subject, answers));
    }

    fn ask_before_ending(&mut self) {
        let saves = self.saves().clone();
        saves.flush();
        self.saving.question = None;
        if let Some(subject) = saves.question() {
            self.ask(subject, [SaveNotice::Keep, SaveNotice::Replace]);
        } else if let Some(subject @ (SaveNotice::Full | SaveNotice::Blocked)) =
            saves.fault().and_then(notice_of)
        {
            self.ask(subject, [SaveNotice::TryAgain, SaveNotice::QuitAnyway]);
        }
    }

    fn take_answer(&mut self, subject: SaveNotice, answer: SaveNotice) -> Result<(), Error> {
        self.saving.question = None;
        let starts_again =
            (subject, answer) == (SaveNotice::Changed, SaveNotice::Keep) && !self.saving.is_ending;
        if starts_again {
            // The other copy may have changed only the settings, and this one's progress must not go with them.
            self.play.before_exit();
        }
        if matches!(answer, SaveNotice::Keep | SaveNotice::Replace) {
            self.saves().answer(subject, answer == SaveNotice::Replace);
        }
        if self.saving.is_ending {
            if answer != SaveNotice::QuitAnyway {
                self.ask_before_ending();
            }
            self.requests.quit |= !self.saving.is_asking();
        } else if starts_again {
            self.start_from_stored_saves()?;
        }
        Ok(())
    }

    fn start_from_stored_saves(&mut self) -> Result<(), Error> {
        self.play.restart(self.saves().as_stored())?;
        self.saving = Saving::new(std::mem::take(&mut self.saving.game));
        Ok(())
    }
}
