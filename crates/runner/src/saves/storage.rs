//! Where a player's saves last from one run to the next.

/// A place for the text of each save. Every error is a warning that is ready to print.
pub(super) trait Storage: Send + Sync {
    /// A save's text, or `None` if there is no such save.
    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Replaces a save in one step, or leaves it as it is.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// The same, but it first keeps the old save under another name, and returns a note that says where.
    fn write_over_damaged(&self, name: &str, text: &str) -> Result<String, String>;

    /// Keeps the replay of a crash beside the saves, and says where.
    fn keep_crash(&self, replay: &str) -> Result<String, String>;

    /// What stands before a save's name in a message.
    fn prefix(&self) -> String;
}

/// Keeps nothing, though a player expects better.
pub(super) struct Nowhere {
    pub reason: &'static str,
}

impl Nowhere {
    fn warning(&self) -> String {
        format!("saves will be lost when the game ends: {}", self.reason)
    }
}

impl Storage for Nowhere {
    fn read(&self, _: &str) -> Result<Option<String>, String> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &str) -> Result<(), String> {
        Err(self.warning())
    }

    fn write_over_damaged(&self, _: &str, _: &str) -> Result<String, String> {
        Err(self.warning())
    }

    fn keep_crash(&self, _: &str) -> Result<String, String> {
        Err(self.reason.into())
    }

    fn prefix(&self) -> String {
        String::new()
    }
}
