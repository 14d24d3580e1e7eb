//! What a script is made of, in the form in which it is stored.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Step<A> {
    Do(A),
    Effect(A),
    Wait(u32),
    Together(Vec<Steps<A>>),
    Race(Vec<Steps<A>>),
    Repeat { times: u32, steps: Steps<A> },
    Forever(Steps<A>),
    Branch { on: A, answers: Vec<Steps<A>> },
}

/// A list of steps that its clones share.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Steps<A>(Arc<Vec<Step<A>>>);

impl<A: Clone> Steps<A> {
    pub fn push(&mut self, step: Step<A>) {
        Arc::make_mut(&mut self.0).push(step);
    }
}

impl<A> Default for Steps<A> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<A> Deref for Steps<A> {
    type Target = [Step<A>];

    fn deref(&self) -> &[Step<A>] {
        &self.0
    }
}

impl<A: Serialize> Serialize for Steps<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, A: Deserialize<'de>> Deserialize<'de> for Steps<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Arc::new).map(Self)
    }
}
