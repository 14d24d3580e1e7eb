//! What stands between a run and its storage. Before it replaces a save that the game has not read whole, it keeps a
//! copy. It also tries each failed write again.
//!
//! It affects the game only through the saves that the run starts with and through events, so a replay can repeat that.

use std::collections::BTreeMap;

use lutin_core::input::SaveFault;
use lutin_core::internal::Warnings;

use super::copies;
use super::error::one_line;
use super::extras::Extras;
use super::notice::SaveNotice;
use super::record::{Contents, Grasp, Plan, Record, Waiting};
use super::storage::{Failure, Slot, Storage};

/// The milliseconds between tries, where nothing will try later: at a save's first read, and when the game ends.
const LONG_WAITS: [u64; 5] = [10, 20, 40, 80, 160];
/// The same during play, when a longer failure is left to [`Keeper::poll`].
const SHORT_WAITS: [u64; 2] = [5, 20];

pub(super) struct Keeper {
    storage: Box<dyn Storage>,
    /// The record of each save that the game has used.
    records: BTreeMap<String, Record>,
    /// What the player has yet to be told.
    notices: Vec<SaveNotice>,
    /// What the game's author has yet to be told.
    pub warnings: Warnings,
    /// A warning that waits until the game first uses a save.
    pub first_warning: Option<String>,
}

impl Keeper {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            records: BTreeMap::new(),
            notices: Vec::new(),
            warnings: Warnings::new(),
            first_warning: None,
        }
    }

    /// A save's text for a game that starts now, or `None` if there is none.
    pub fn fetch(&mut self, name: &str) -> Option<String> {
        if let Some(record) = self.records.get(name) {
            return record.waiting.as_ref().map(|waiting| &waiting.text).or(record.given.as_ref()).cloned();
        }
        if let Some(warning) = self.first_warning.take() {
            self.warnings.add(&warning);
        }
        let mut contents = self.read(name);
        for millis in LONG_WAITS {
            if contents.is_err() {
                self.storage.wait(millis);
                contents = self.read(name);
            }
        }
        let contents = contents.unwrap_or_else(|failure| {
            self.warn(name, &format!("cannot be read: {}", failure.cause));
            Contents::Unreadable
        });
        self.records.entry(name.to_owned()).or_insert(Record::new(contents)).given.clone()
    }

    /// The texts of a save's backups, the newest first.
    pub fn backups(&mut self, name: &str) -> Vec<String> {
        let read = |age| Contents::Bytes(self.storage.read(name, Slot::Backup(age)).ok()??).text();
        (1..=copies::BACKUPS).filter_map(read).collect()
    }

    pub fn note_load(&mut self, name: &str, text: &str, grasp: Grasp, extras: Option<&Extras>) {
        if let Some(record) = self.records.get_mut(name) {
            record.note_load(text, grasp, extras);
        }
    }

    /// The game has loaded this backup in place of the save.
    pub fn note_restore(&mut self, name: &str, text: &str, extras: &Extras) {
        let record = self.record(name);
        record.given = Some(text.to_owned());
        record.grasp = Grasp::Restored;
        record.extras = Some(extras.clone());
        self.warn(name, "its newest good backup was loaded in its place");
    }

    pub fn write(&mut self, name: &str, text: &str) {
        self.fetch(name);
        let record = self.record(name);
        record.note_save(text);
        let notice = record.take_notice();
        let waiting =
            Waiting { text: text.to_owned(), fault: SaveFault::Blocked, question: None, is_set_aside: false };
        let was_failing = record.waiting.replace(waiting).is_some();
        self.notices.extend(notice);
        self.store_patiently(name, if was_failing { &[] } else { &SHORT_WAITS });
    }

    /// Tries each failed write again. Returns the name and the text of each save that another copy of the game has
    /// stored since it was last called.
    pub fn poll(&mut self) -> Vec<(String, String)> {
        let mut arrivals = Vec::new();
        for name in self.records.keys().cloned().collect::<Vec<_>>() {
            if self.record(&name).waiting.is_some() {
                self.store_patiently(&name, &[]);
                continue;
            }
            let Ok(stored) = self.read(&name) else { continue };
            let record = self.record(&name);
            if stored != *record.announced.as_ref().unwrap_or(&record.base) && stored.is_json() {
                arrivals.extend(stored.text().map(|text| (name, text)));
                record.announced = Some(stored);
            }
        }
        arrivals
    }

    /// Tries each failed write for a last time.
    pub fn flush(&mut self) {
        for name in self.records.keys().cloned().collect::<Vec<_>>() {
            self.store_patiently(&name, &LONG_WAITS);
        }
    }

    /// Why some save is not stored, if one is not.
    pub fn fault(&self) -> Option<SaveFault> {
        self.records.values().find_map(|record| Some(record.waiting.as_ref()?.fault))
    }

    pub fn is_in_use(&self) -> bool {
        !self.records.is_empty()
    }

    pub fn take_notices(&mut self) -> Vec<SaveNotice> {
        self.notices.extend(self.records.values_mut().filter_map(Record::take_notice));
        std::mem::take(&mut self.notices)
    }

    /// What the player has to be asked before a save is replaced.
    pub fn question(&self) -> Option<SaveNotice> {
        self.records.values().find_map(|record| Some(record.waiting.as_ref()?.question.as_ref()?.0))
    }

    /// Takes the player's answer for all saves with this question, since the saves of a game go together.
    pub fn answer(&mut self, question: SaveNotice, replaces: bool) {
        for record in self.records.values_mut() {
            let Some(waiting) = &mut record.waiting else { continue };
            let Some((_, stored)) = waiting.question.take_if(|(asked, _)| *asked == question) else {
                continue;
            };
            record.may_replace = replaces;
            record.to_keep = Some(stored);
        }
        self.flush();
    }

    /// Forgets all but what the storage could not take, for a game that starts again from what is stored.
    pub fn start_again(&mut self) {
        for (name, record) in std::mem::take(&mut self.records) {
            match &record.waiting {
                // The player has chosen the other save. This one is beside it already, but a later question would replace it.
                Some(Waiting { fault: SaveFault::Conflict, text, .. }) => {
                    let _ = copies::keep(&mut *self.storage, &name, Some(text.as_bytes()));
                }
                Some(_) => _ = self.records.insert(name, record),
                None => {}
            }
        }
    }

    /// The text of every save, with what the storage could not take.
    pub fn all(&mut self) -> BTreeMap<String, String> {
        let mut all = BTreeMap::new();
        for name in self.storage.names() {
            all.extend(self.read(&name).unwrap_or_default().text().map(|text| (name, text)));
        }
        for (name, record) in &self.records {
            if let Some(waiting) =
                record.waiting.as_ref().filter(|waiting| waiting.fault != SaveFault::Conflict)
            {
                all.insert(name.clone(), waiting.text.clone());
            }
        }
        all
    }

    /// Replaces a save with one from elsewhere, and keeps the old one.
    pub fn import(&mut self, name: &str, text: &str) {
        self.records.insert(name.to_owned(), Record { may_replace: true, ..Record::default() });
        self.write(name, text);
    }

    pub fn keep_crash(&mut self, replay: &str) -> Result<String, String> {
        self.storage.keep_crash(replay)
    }

    pub fn prefix(&self) -> String {
        self.storage.prefix()
    }

    fn store_patiently(&mut self, name: &str, waits: &[u64]) {
        let mut outcome = self.store(name);
        for &millis in waits {
            if matches!(outcome, Err(Failure { fault: SaveFault::Blocked, .. })) {
                self.storage.wait(millis);
                outcome = self.store(name);
            }
        }
        let Err(Failure { fault, cause }) = outcome else { return };
        self.warn(name, &format!("cannot be written: {cause}"));
        if let Some(waiting) = &mut self.record(name).waiting {
            waiting.fault = fault;
        }
    }

    /// Writes the text that waits under a name, if one does.
    fn store(&mut self, name: &str) -> Result<(), Failure> {
        let Some(waiting) = &mut self.record(name).waiting else { return Ok(()) };
        waiting.question = None;
        let text = waiting.text.clone();
        let _lock = self.storage.lock()?;
        let stored = match self.read(name) {
            // It could be read before, so it is likely to be again.
            Err(failure) if self.record(name).base != Contents::Unreadable => return Err(failure),
            read => read.unwrap_or(Contents::Unreadable),
        };
        let record = self.record(name);
        let bytes = record.extras.get_or_insert_default().carried_into(&text).into_bytes();

        if stored.bytes() != Some(&bytes) {
            match record.plan(&text, &stored) {
                Plan::Skip => {
                    // The game has just put its own text over the announced one, so that is announced again.
                    (record.waiting, record.announced) = (None, None);
                    return Ok(());
                }
                Plan::Ask(question) => return Err(self.hold_back(name, question, stored, &bytes)),
                Plan::KeepAndWrite => self.keep(name, &stored)?,
                Plan::Write => {}
            }
            self.replace(name, &stored, &bytes)?;
        }
        self.record(name).note_stored(text, bytes);
        Ok(())
    }

    /// Keeps a copy of what is about to be replaced.
    fn keep(&mut self, name: &str, stored: &Contents) -> Result<(), Failure> {
        copies::keep(&mut *self.storage, name, stored.bytes())?;
        if !matches!(self.record(name).grasp, Grasp::Unread | Grasp::Whole) {
            let copy = format!("{name}{}", Slot::Kept(1));
            self.warn(name, &format!("the game did not load all of it, so it is kept as {copy}"));
        }
        Ok(())
    }

    /// Writes the save, and then its backups.
    fn replace(&mut self, name: &str, stored: &Contents, bytes: &[u8]) -> Result<(), Failure> {
        copies::write_making_room(&mut *self.storage, name, Slot::Main, bytes)?;
        if !self.record(name).has_backed_up {
            self.record(name).has_backed_up = true;
            let good_save = stored.bytes().filter(|_| stored.is_json());
            copies::back_up_as_found(&mut *self.storage, name, good_save);
        }
        copies::back_up(&mut *self.storage, name, bytes);
        Ok(())
    }

    /// Leaves the save as it is until the player has answered, and writes the game's text beside it.
    fn hold_back(&mut self, name: &str, question: SaveNotice, stored: Contents, bytes: &[u8]) -> Failure {
        let Record { waiting, to_keep, .. } = self.records.entry(name.to_owned()).or_default();
        if let Some(waiting) = waiting {
            waiting.is_set_aside =
                waiting.is_set_aside || self.storage.write(name, Slot::Unsaved, bytes).is_ok();
            waiting.question = (to_keep.as_ref() != Some(&stored)).then_some((question, stored));
        }
        let cause = match question {
            SaveNotice::Changed => "it has changed since the game read it",
            _ => "the game could not load it",
        };
        Failure { fault: SaveFault::Conflict, cause: format!("{cause}, so the player is asked") }
    }

    fn read(&mut self, name: &str) -> Result<Contents, Failure> {
        Ok(self.storage.read(name, Slot::Main)?.map_or(Contents::Missing, Contents::Bytes))
    }

    fn record(&mut self, name: &str) -> &mut Record {
        self.records.entry(name.to_owned()).or_default()
    }

    fn warn(&mut self, name: &str, cause: &str) {
        self.warnings.add(&one_line(&format!("{}{name}.json: {cause}", self.prefix())));
    }
}
