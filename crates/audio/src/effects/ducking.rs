//! Turns a track down while something sounds on another. It is done in the mixer, as only that knows when a sound ends.

use std::sync::mpsc::{self, Receiver, Sender};

use kira::effect::Effect;
use kira::info::Info;
use kira::{Frame, Parameter, Value};
use lutin_core::sound::Duck;

use crate::controls::{glide, progress};
use crate::route::Activity;

pub(crate) struct Ducker {
    rules: Vec<Rule>,
    new_rules: Receiver<Vec<Rule>>,
    /// The one that holds the volume down.
    applied: Option<Duck>,
    volume: Parameter<f32>,
}

pub(crate) struct DuckerRemote(Sender<Vec<Rule>>);

pub(crate) struct Rule {
    duck: Duck,
    trigger: Activity,
    /// The trigger's count a step ago.
    last_count: u32,
}

impl Rule {
    pub fn new(duck: Duck, trigger: Activity) -> Self {
        Self { duck, last_count: trigger.count(), trigger }
    }

    /// Its duck, if the trigger has sounded since this was last called.
    fn poll(&mut self) -> Option<Duck> {
        let count = self.trigger.count();
        (std::mem::replace(&mut self.last_count, count) != count).then_some(self.duck)
    }
}

impl Ducker {
    pub fn new() -> (Self, DuckerRemote) {
        let (sender, new_rules) = mpsc::channel();
        let volume = Parameter::new(Value::Fixed(1.0), 1.0);
        (Self { rules: Vec::new(), new_rules, applied: None, volume }, DuckerRemote(sender))
    }

    fn apply(&mut self, duck: Option<Duck>) {
        let volume_of = |duck: Option<Duck>| duck.map_or(1.0, |duck| duck.volume());
        let millis = match (self.applied, duck) {
            (Some(old), _) if old.volume() < volume_of(duck) => old.up_millis(),
            (_, Some(new)) if new.volume() < volume_of(self.applied) => new.down_millis(),
            _ => return,
        };
        self.volume.set(Value::Fixed(volume_of(duck)), glide(millis));
        self.applied = duck;
    }
}

impl Effect for Ducker {
    fn on_start_processing(&mut self) {
        if let Some(rules) = self.new_rules.try_iter().last() {
            self.rules = rules;
        }
    }

    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, info: &Info) {
        let triggered = self.rules.iter_mut().filter_map(Rule::poll);
        let deepest = triggered.min_by(|a, b| a.volume().total_cmp(&b.volume()));
        self.apply(deepest);
        self.volume.update(frame_seconds * frames.len() as f64, info);
        if self.volume.previous_value() < 1.0 || self.volume.value() < 1.0 {
            for (progress, frame) in progress(frames.len()).zip(frames) {
                *frame *= self.volume.interpolated_value(progress.into());
            }
        }
    }
}

impl DuckerRemote {
    pub fn set(&self, rules: Vec<Rule>) {
        // If the ducker is gone, so is all that it would have turned down.
        let _ = self.0.send(rules);
    }
}
