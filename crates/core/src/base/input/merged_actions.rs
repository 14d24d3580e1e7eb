//! Bindings that a player saved, in a game whose usual bindings have changed since.

use rustc_hash::FxHashMap;

use super::{Actions, Binding, Key};

impl<A: Copy + PartialEq> Actions<A> {
    /// Brings saved bindings up to date. It adds what the `usual` ones have gained since the save: new actions, and new
    /// buttons for old actions. What the player chose stays. If the player already uses a new action's button, the new
    /// action gets a button that the player gave up.
    ///
    /// ```
    /// # use lutin_core::*;
    /// #[derive(Clone, Copy, PartialEq, serde::Deserialize)]
    /// enum Action { Jump, Dash }
    ///
    /// let usual = Actions::new().with(Action::Jump, Key::Space).with(Action::Dash, Key::C);
    /// // In a game: `setup.saves.load("keys")?.unwrap_or_default()`.
    /// let saved: Actions<Action> = serde_json::from_str(r#"[["Jump", "c"]]"#)?;
    /// let actions = saved.with_usual(&usual);
    /// assert!(actions.buttons(Action::Jump).eq([Key::C.into()]));
    /// assert!(actions.buttons(Action::Dash).eq([Key::Space.into()]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    #[must_use]
    pub fn with_usual(mut self, usual: &Self) -> Self {
        self.keep_to_named_pads(usual);
        let mut merged = self.clone();
        let mut crowded_out = Vec::new();
        for &(action, button) in &usual.0 {
            if self.0.contains(&(action, button)) || self.was_chosen(action, button, usual) {
                continue;
            }
            // The usual bindings may give one button to two actions on purpose.
            let is_taken =
                self.0.iter().any(|binding| binding.1.overlaps(button) && !usual.0.contains(binding));
            if is_taken {
                crowded_out.push((action, button));
            } else {
                merged.0.push((action, button));
            }
        }
        // Actions that shared the taken button share its spare.
        let mut spares: FxHashMap<Binding, Option<Binding>> = FxHashMap::default();
        for (action, button) in crowded_out {
            let is_new = self.bindings(action).next().is_none();
            if is_new && !merged.bindings(action).any(|other| other.is_same_kind(button)) {
                let spare = *spares.entry(button).or_insert_with(|| merged.spare_for(button, usual));
                merged.0.extend(spare.map(|spare| (action, spare)));
            }
        }
        merged
    }

    /// A save that names only the first pad loads as any pad. That is wrong where the game gives each player a pad.
    fn keep_to_named_pads(&mut self, usual: &Self) {
        for (action, binding) in &mut self.0 {
            if usual.names_pad(*action) && !usual.0.contains(&(*action, *binding)) {
                *binding = binding.button().into();
            }
        }
    }

    /// Whether the player has set the action's buttons of this one's kind.
    fn was_chosen(&self, action: A, kind: Binding, usual: &Self) -> bool {
        let saved: Vec<Binding> = self.bindings(action).filter(|&button| button.is_same_kind(kind)).collect();
        let has_unusual_button = saved.iter().any(|&button| !usual.0.contains(&(action, button)));
        if has_unusual_button {
            return true;
        }
        // They may have chosen one of the usual buttons. `rebind` then left only that one, and moved it to the end.
        let [button] = saved[..] else { return false };
        let only_binding = (action, button);
        let usual_index = |binding: &(A, Binding)| usual.0.iter().position(|other| other == binding);
        let mut saved_before_it = self.0.iter().take_while(|&&binding| binding != only_binding);
        saved_before_it.any(|earlier| usual_index(earlier) > usual_index(&only_binding))
    }

    /// A free button to replace one that is taken. The first choice is one that the taking action usually has, then any
    /// other that was given up, and then a letter.
    fn spare_for(&self, taken: Binding, usual: &Self) -> Option<Binding> {
        let takers = self.0.iter().filter(|&&(_, button)| button.overlaps(taken));
        let of_takers = takers.flat_map(|&(taker, _)| usual.bindings(taker));
        let given_up = usual.0.iter().map(|&(_, button)| button);
        let letters = Key::ALL.iter().filter(|key| (Key::A..=Key::Z).contains(key)).map(|&key| key.into());
        let is_free = |spare: &Binding| self.0.iter().all(|(_, button)| !button.overlaps(*spare));
        of_takers.chain(given_up).chain(letters).filter(|&spare| spare.is_same_kind(taken)).find(is_free)
    }
}

impl Actions<&str> {
    /// Does [`with_usual`](Self::with_usual) for actions that are named by strings, of which these are the usual ones. A
    /// `&str` cannot be read from a file, so load them as `Actions<String>`. An action that only the save has is left out.
    ///
    /// ```
    /// # use lutin_core::*;
    /// let usual = Actions::new().with("jump", Key::Space).with("fire", Key::X);
    /// // In a game: `usual.with_saved(setup.saves.load("keys")?)`.
    /// let actions = usual.with_saved(serde_json::from_str(r#"[["jump", "z"]]"#)?);
    /// assert!(actions.buttons("jump").eq([Key::Z.into()]) && actions.buttons("fire").eq([Key::X.into()]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    #[must_use]
    pub fn with_saved(self, saved: Option<Actions<String>>) -> Self {
        let known = |(name, button): &(String, Binding)| {
            self.0.iter().find(|(action, _)| action == name).map(|&(action, _)| (action, *button))
        };
        Self(saved.unwrap_or_default().0.iter().filter_map(known).collect()).with_usual(&self)
    }
}
