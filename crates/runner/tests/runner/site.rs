//! A web site's storage, with a tab of a game on it. Each test's thread has a site of its own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use lutin_core::input::SaveFault;
use lutin_runner::backend::{PageStorage, Visit, launch_in_page};
use lutin_runner::{App, Game};

use crate::rig::Rig;

thread_local! {
    static ITEMS: RefCell<BTreeMap<String, String>> = RefCell::default();
    /// The most bytes of text that it stores.
    pub static ROOM: Cell<usize> = const { Cell::new(usize::MAX) };
}

const STORAGE: PageStorage = PageStorage {
    get: |key| ITEMS.with_borrow(|items| items.get(key).cloned()),
    set: |key, text| {
        ITEMS.with_borrow_mut(|items| {
            let others: usize =
                items.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
            if others + text.len() > ROOM.get() {
                return Err(SaveFault::Full);
            }
            items.insert(key.into(), text.into());
            Ok(())
        })
    },
    remove: |key| drop(ITEMS.with_borrow_mut(|items| items.remove(key))),
    keys: || ITEMS.with_borrow(|items| items.keys().cloned().collect()),
};

const PREFIX: &str = "lutin/game/";

pub fn open_tab<G: Game>(app: App<G>) -> Rig<G> {
    let mut visit = Visit::default();
    visit.storage = Some(STORAGE);
    Rig::of(launch_in_page(app.saves("game"), visit, |_| {}).unwrap())
}

/// A file of the game, without white space.
pub fn stored(file: &str) -> String {
    (STORAGE.get)(&format!("{PREFIX}{file}")).unwrap_or_default().split_whitespace().collect()
}

pub fn put(file: &str, text: &str) {
    (STORAGE.set)(&format!("{PREFIX}{file}"), text).unwrap();
}

pub fn files() -> Vec<String> {
    (STORAGE.keys)().iter().map(|key| key.replace(PREFIX, "")).collect()
}

pub fn clear() {
    ITEMS.take();
}
