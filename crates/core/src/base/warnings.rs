//! A list of warnings that a mistake made on every tick cannot flood.

/// Enough to show every kind of mistake in a large game, and few enough to search one by one.
const MOST_WARNINGS: usize = 200;

/// Distinct warnings in the order in which they first came. After the first 200, new ones are dropped.
#[derive(Clone, Debug, Default)]
pub struct Warnings {
    kept: Vec<String>,
}

impl Warnings {
    /// An empty list.
    pub const fn new() -> Self {
        Self { kept: Vec::new() }
    }

    /// Keeps a warning unless it is there already or the list is full. Returns whether it was kept.
    pub fn add(&mut self, warning: &str) -> bool {
        let has_room = self.kept.len() < MOST_WARNINGS;
        let is_kept = has_room && !self.kept.iter().any(|known| known == warning);
        if is_kept {
            self.kept.push(warning.to_owned());
        }
        is_kept
    }

    /// All that were kept, oldest first.
    pub fn all(&self) -> &[String] {
        &self.kept
    }

    /// Empties the list, and returns what it held.
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.kept)
    }

    /// Removes the oldest warning, and returns it.
    pub fn take_oldest(&mut self) -> Option<String> {
        if self.kept.is_empty() { None } else { Some(self.kept.remove(0)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_warning_is_kept_once_and_in_order() {
        let mut warnings = Warnings::new();
        assert!(warnings.add("b"));
        assert!(warnings.add("a"));
        assert!(!warnings.add("b"));
        assert_eq!(warnings.take_oldest().as_deref(), Some("b"));
        assert_eq!(warnings.take(), ["a"]);
        assert_eq!(warnings.take_oldest(), None);
    }

    #[test]
    fn a_flood_keeps_its_first_warnings() {
        let mut warnings = Warnings::new();
        let kept = (0..1000).filter(|number| warnings.add(&number.to_string())).count();
        assert_eq!(kept, 200);
        assert_eq!(warnings.all()[199], "199");
    }
}
