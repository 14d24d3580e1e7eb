//! The process that has the speakers and the pads. It outlives the builds, so the music has no gap at a reload.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Instant;

use lutin_core::internal::SoundFile;
use lutin_core::internal::shelf::Shelf;
use lutin_core::{Sound, SoundCommand};
use lutin_live::message::Feedback;
use lutin_live::state::{self, Blob};

use super::channel::{self, Channel};
use crate::app::{OpenPads, Speakers};
use crate::console::print_warning;
use crate::play::SoundOutput;
use crate::window::Motors;

pub(super) fn serve(
    channel: &Channel<Feedback>,
    speakers: Option<Box<dyn Speakers>>,
    pads: Option<OpenPads>,
) {
    let mut speakers = speakers.map(SoundOutput::new);
    let mut pads = pads.and_then(|open| open());
    let mut library = Library::new();
    let mut motors = Motors::default();
    let start = Instant::now();
    while let Some(mut feedback) = channel.next() {
        if let Some(speakers) = &mut speakers {
            if feedback.is_reset {
                speakers.reset();
            }
            match library.commands_of(&mut feedback) {
                Ok(commands) => speakers.send(&commands),
                Err(cause) => print_warning(&format!("a sound was not played: {cause}")),
            }
        }
        let mut events = Vec::new();
        if let Some(pads) = &mut pads {
            pads.rumble(&motors.follow(feedback.rumbles, start.elapsed(), !feedback.is_reset));
            pads.poll(&mut |event| events.push(event));
        }
        channel::answer(&events, &[]);
    }
}

/// The sound files that the builds have sent. This process is of the first build, whose own files may be out of date.
struct Library {
    files: Rc<RefCell<BTreeMap<String, Sound>>>,
    shelf: Rc<Shelf>,
}

impl Library {
    fn new() -> Self {
        let files = Rc::default();
        Self { shelf: shelf_of(Rc::clone(&files)), files }
    }

    fn commands_of(&mut self, feedback: &mut Feedback) -> Result<Vec<SoundCommand>, String> {
        for (name, file) in feedback.files.drain(..) {
            self.add(name, &file);
        }
        let Some((tree, shared)) = &feedback.sounds else { return Ok(Vec::new()) };
        self.shelf.lend(|| state::read_exactly(&tree.value()?, shared))
    }

    fn add(&mut self, name: String, file: &Blob) {
        let is_known = self.files.borrow().get(&name).is_some_and(|known| **known.file() == *file.bytes());
        if !is_known {
            let sound = Sound::new(&name, file.bytes());
            self.files.borrow_mut().insert(name, sound);
            // The old shelf remembers the old file.
            self.shelf = shelf_of(self.files.clone());
        }
    }
}

fn shelf_of(files: Rc<RefCell<BTreeMap<String, Sound>>>) -> Rc<Shelf> {
    Shelf::new(move |recipe| {
        let SoundFile(name) = recipe.downcast_ref()?;
        let sound =
            files.borrow().get(&name.path).cloned().ok_or_else(|| format!("{} was never sent", name.path));
        Some(sound.map(|sound| Rc::new(sound) as Rc<dyn Any>))
    })
}
