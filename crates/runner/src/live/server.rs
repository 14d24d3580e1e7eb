//! The answer to each of `lutin dev`'s requests.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use lutin_core::input::Event;
use lutin_core::render::{DrawList, Painter};
use lutin_core::window::WindowCommand;
use lutin_core::{Body, Rect, SoundCommand};
use lutin_formats::Assets;
use lutin_live::message::{
    Answer, Beginning, Drawn, Feedback, Reply, Request, Status, Steps, Viewing, Wants,
};
use lutin_live::state::{self, Blob, Blobs, Path, Value};
use lutin_soft::SoftRenderer;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::carrier::{self, Carrier};
use super::channel::{self, Channel, guarded};
use super::subject::Subject;
use crate::error::Error;
use crate::game;
use crate::replay::header_of;

/// After so long a request for ticks is answered with those that were run, so that the window stays alive.
const LONGEST_STEPPING: Duration = Duration::from_millis(40);

pub(super) struct Built<'a> {
    pub subject: Box<dyn Subject + 'a>,
    pub beginning: Beginning,
    pub has_hud: bool,
}

/// Builds the game from a replay's header, if there is one, and with the player's saves or not.
type Build<'a, 'b> = &'b mut dyn FnMut(Option<&str>, bool) -> Result<Built<'a>, Error>;

struct Server<'a> {
    subject: Box<dyn Subject + 'a>,
    carrier: Option<Carrier>,
    has_hud: bool,
    list: DrawList,
    painter: Painter,
    renderer: SoftRenderer,
    /// The last tick that was run to its end, and what has happened since the last answer.
    status: Status,
    told: Told,
}

/// What `lutin dev` knows already.
#[derive(Default)]
struct Told {
    warnings: usize,
    files: usize,
    header: String,
    sound_files: BTreeSet<String>,
}

pub(super) fn serve<'a>(channel: &Channel<Request>, assets: &Assets, build: Build<'a, '_>) {
    let Some(Request::Begin { header, has_real_saves }) = channel.next() else { return };
    let begun = guarded(|| {
        let Built { subject, beginning, has_hud } = build(header.as_deref(), has_real_saves).map_err(text)?;
        Ok((Server::new(subject, beginning.has_snapshots, has_hud)?, beginning))
    });
    let mut server = match begun {
        Ok((mut server, beginning)) => {
            channel::answer(&Answer { status: server.status(true), reply: Ok(Reply::Began(beginning)) }, &[]);
            server
        }
        // The file that was broken or missing is among these, so mending it brings another try.
        Err(message) => {
            let status = Status { files: Some(files_of(assets)), ..Status::default() };
            return channel::answer(&Answer { status, reply: Err(message) }, &[]);
        }
    };
    while let Some(request) = channel.next() {
        let may_have_loaded = !matches!(request, Request::Draw(_) | Request::Look(_));
        let reply = guarded(|| server.obey(request));
        if reply.is_err() {
            server.list = DrawList::new();
        }
        let answer = Answer { status: server.status(may_have_loaded), reply };
        let has_picture = matches!(answer.reply, Ok(Reply::Drawn(_)));
        channel::answer(&answer, if has_picture { server.renderer.pixels().1.as_flattened() } else { &[] });
    }
}

impl<'a> Server<'a> {
    fn new(subject: Box<dyn Subject + 'a>, has_snapshots: bool, has_hud: bool) -> Result<Self, String> {
        Ok(Self {
            carrier: has_snapshots.then(|| Carrier::new(&*subject)).transpose()?,
            subject,
            has_hud,
            list: DrawList::new(),
            painter: Painter::new(),
            renderer: SoftRenderer::new(),
            status: Status::default(),
            told: Told::default(),
        })
    }

    fn obey(&mut self, request: Request) -> Result<Reply, String> {
        // Only a tick that the author is playing, and the end, may write a real save.
        let saves = self.subject.facts().setup.saves.clone();
        match request {
            Request::Step { wants: Wants { is_live: true, .. }, .. } | Request::Finish => {
                saves.resume_writing()
            }
            _ => saves.pause_writing(),
        }
        let subject = &mut *self.subject;
        let carrier = self.carrier.as_mut().ok_or("the game does not call `App::live_editing`");
        let reply = match request {
            Request::Begin { .. } => return Err("the game has begun already".into()),
            Request::Step { ticks, wants } => Reply::Stepped(self.step(&ticks, &wants)?),
            Request::Draw(viewing) => Reply::Drawn(self.draw(viewing)?),
            Request::Snapshot => Reply::Snapshot(carrier?.snapshot(subject)?),
            Request::Restore(snapshot) => Reply::Restored(carrier?.restore(subject, snapshot)?),
            Request::Look(path) => Reply::Seen(carrier::look(subject, &path)?.as_ref().map(Blob::of)),
            Request::Set(path, value) => carrier?.set(subject, path, value.value()?).map(|()| Reply::Done)?,
            Request::Rewind(tick) => subject.rewind(tick).map(|()| Reply::Done).map_err(text)?,
            Request::Record(path) => subject.record_to(&path).map(|()| Reply::Done).map_err(text)?,
            Request::Finish => subject.finish().map(|()| Reply::Done).map_err(text)?,
            Request::Resound => {
                let sounds = subject.lasting_sounds();
                Reply::Sound(Feedback { is_reset: true, ..self.feedback_of(&sounds)? })
            }
        };
        self.status.tick = self.subject.facts().tick;
        Ok(reply)
    }

    fn step(&mut self, ticks: &[Vec<Event>], wants: &Wants) -> Result<Steps, String> {
        let start = Instant::now();
        let mut steps = Steps::default();
        let (mut sounds, mut rumbles) = (Vec::new(), Vec::new());
        for events in ticks {
            let tick_start = Instant::now();
            self.subject.step(events).map_err(text)?;
            steps.costs.push(tick_start.elapsed());
            if let Some(carrier) = &mut self.carrier {
                carrier.follow(events);
            }
            if wants.marks {
                steps.marks.push(self.mark()?);
            }
            if let Some(path) = &wants.watched {
                steps.watched.push(carrier::look(&*self.subject, path)?.as_ref().map(Blob::of));
            }
            let facts = self.subject.facts();
            self.status.tick = facts.tick;
            sounds.extend(facts.sounds.iter().filter(|_| wants.sound).cloned());
            rumbles.extend(facts.rumbles.iter().filter(|_| wants.is_live));
            for command in facts.window {
                match *command {
                    WindowCommand::Cursor(cursor) => self.status.cursor = Some(cursor),
                    WindowCommand::CursorMode(mode) => self.status.cursor_mode = Some(mode),
                    _ => {}
                }
            }
            // Each tick that the author plays is run, since its input is spent.
            if facts.has_quit || (!wants.is_live && start.elapsed() > LONGEST_STEPPING) {
                break;
            }
        }
        steps.feedback = Feedback { rumbles, ..self.feedback_of(&sounds)? };
        Ok(steps)
    }

    /// A checksum of what the game adds to its own, or else of what it draws.
    fn mark(&mut self) -> Result<u32, String> {
        let state = self.subject.checksum().map_err(text)?;
        let fields: Vec<_> = state.fields.sums().collect();
        if state.sum.is_some() || !fields.is_empty() {
            return Ok(FxBuildHasher.hash_one((state.sum, fields)) as u32);
        }
        self.list.show_collision(None);
        self.subject.draw(&mut self.list, 1.0, None);
        Ok(self.list.digest() as u32)
    }

    fn draw(&mut self, viewing: Viewing) -> Result<Drawn, String> {
        let bodies = viewing.shows_collision.then(|| self.bodies()).transpose()?;
        self.list.show_collision(bodies);
        let start = Instant::now();
        let overlay = game::Status { frame_rate: viewing.frame_rate };
        self.subject.draw(&mut self.list, viewing.progress, self.has_hud.then_some(&overlay));
        let draw = start.elapsed();
        self.list.fit_to_display(viewing.display);
        let stats = self.painter.paint(&self.list, &mut self.renderer).map_err(|error| error.to_string())?;
        Ok(Drawn { size: self.renderer.pixels().0, draw, paint: start.elapsed() - draw, quads: stats.quads })
    }

    /// The box of each `Body` in the game's state.
    fn bodies(&self) -> Result<Vec<Rect>, String> {
        let mut boxes = Vec::new();
        if self.carrier.is_some()
            && let Some(game) = carrier::look(&*self.subject, &Path::default())?
        {
            game.walk(&mut |value| {
                if let Value::Struct("Body", _) = value {
                    boxes.extend(
                        state::read_exactly::<Body>(value, &Blobs::default()).map(|body| body.bounds()),
                    );
                }
            });
        }
        Ok(boxes)
    }

    fn feedback_of(&mut self, sounds: &[SoundCommand]) -> Result<Feedback, String> {
        let mut feedback = Feedback::default();
        for command in sounds {
            if let SoundCommand::Play(_, sound) = command
                && self.told.sound_files.insert(sound.name().to_owned())
            {
                feedback.files.push((sound.name().to_owned(), Blob::new(sound.file())));
            }
        }
        if !sounds.is_empty() {
            let mut shared = Blobs::default();
            let tree = state::write(None, &mut shared, &|writer| sounds.serialize(writer))?;
            feedback.sounds = Some((Blob::of(&tree), shared));
        }
        Ok(feedback)
    }

    fn status(&mut self, may_have_loaded: bool) -> Status {
        let facts = self.subject.facts();
        let told = &mut self.told;
        let has_new_warnings =
            std::mem::replace(&mut told.warnings, facts.warnings.len()) != facts.warnings.len();
        let files = may_have_loaded.then(|| files_of(&facts.setup.assets));
        let header = may_have_loaded.then(|| header_of(facts.setup));
        Status {
            tick: self.status.tick,
            tick_rate: facts.stage.tick_rate,
            canvas: facts.stage.size,
            is_typing: facts.is_typing,
            has_quit: facts.has_quit,
            cursor: self.status.cursor.take(),
            cursor_mode: self.status.cursor_mode.take(),
            save_fault: Some(Event::SaveFault(facts.setup.saves.fault())),
            warnings: has_new_warnings.then(|| facts.warnings.to_vec()),
            files: files.filter(|files| std::mem::replace(&mut told.files, files.len()) != files.len()),
            header: header.filter(|header| std::mem::replace(&mut told.header, header.clone()) != *header),
        }
    }
}

fn files_of(assets: &Assets) -> Vec<std::path::PathBuf> {
    assets.paths().into_iter().map(Into::into).collect()
}

fn text(error: Error) -> String {
    error.to_string()
}
