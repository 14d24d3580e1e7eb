//! A file's frames, decoded by symphonia one packet at a time.

use std::error::Error;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use kira::Frame;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, Track, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::Duration as FrameCount;
use symphonia::default::formats::{OggReader, WavReader};

use crate::{Header, loop_points, wav};

/// Frames a second. A higher rate would starve the mixer.
const HIGHEST_RATE: u32 = 768_000;
/// Full scale is 1. A sample beyond this is damage, and could make the whole mix NaN.
const LOUDEST_SAMPLE: f32 = 65_536.0;
/// No packet has more frames than Vorbis's longest block.
const LONGEST_PACKET: FrameCount = FrameCount::new(8192);

type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Reader {
    pub header: Header,
    format: Box<dyn FormatReader>,
    track: Track,
    decoder: Box<dyn AudioDecoder>,
    place: Place,
    has_ended: bool,
    /// The latest packet's samples. Kept only to save an allocation for each packet.
    interleaved: Vec<f32>,
}

/// Where a reader is in its file. A clone is a bookmark.
#[derive(Clone, Default)]
pub(crate) struct Place {
    /// The latest to be decoded.
    packet: Option<Packet>,
    /// What that decoded to.
    frames: Vec<Frame>,
    /// How many of those have been given out.
    frames_read: usize,
}

impl Reader {
    /// A reader of a file that has at least one frame.
    pub fn open(file: &Arc<[u8]>) -> Result<Self, String> {
        guarded(|| {
            let mut reader = Self::read_header(file)?;
            if !reader.decode_more()? {
                return Err("it has no samples".into());
            }
            Ok(reader)
        })
    }

    /// After the end or a fault it gives `None`.
    pub fn next_frame(&mut self) -> Result<Option<Frame>, String> {
        if !self.has_ended && self.place.frames_read == self.place.frames.len() {
            let has_more = guarded(|| self.decode_more());
            self.has_ended = has_more != Ok(true);
            has_more?;
        }
        if self.has_ended {
            return Ok(None);
        }
        let frame = self.place.frames[self.place.frames_read];
        self.place.frames_read += 1;
        Ok(Some(frame))
    }

    /// symphonia's seek never ends in an Ogg file with several tracks, such as a film.
    pub fn can_go_back(&self) -> bool {
        self.format.tracks().len() == 1
    }

    pub(crate) fn bookmark(&self) -> Place {
        self.place.clone()
    }

    /// Makes the frames that follow the very same as those that followed the bookmark. It decodes one packet, and looks
    /// through little more than 130 KB of the file.
    pub(crate) fn go_back_to(&mut self, bookmark: &Place) -> Result<(), String> {
        guarded(|| {
            let packet = bookmark.packet.as_ref().ok_or("nothing of it was read")?;
            self.seek_past(packet)?;
            // A Vorbis packet overlaps the one before it, and depends on no other.
            self.decoder.reset();
            self.decoder.decode(packet)?;
            self.place = bookmark.clone();
            self.has_ended = false;
            Ok(())
        })
    }

    fn seek_past(&mut self, packet: &Packet) -> Fallible<()> {
        // In a chain of Ogg files the tracks change on the way.
        if !self.can_go_back() {
            return Err("it has several tracks".into());
        }
        // The time of the first packet after a seek is only a guess, so this lands early and walks on.
        let earlier = packet.pts.saturating_sub(LONGEST_PACKET).max(self.track.start_ts);
        self.format.seek(SeekMode::Accurate, SeekTo::Timestamp { ts: earlier, track_id: self.track.id })?;
        while self.format.next_packet()?.is_some_and(|passed| passed.pts < packet.pts) {}
        Ok(())
    }

    fn read_header(file: &Arc<[u8]>) -> Fallible<Self> {
        let is_wav = file.starts_with(b"RIFF");
        let mended = if is_wav { wav::with_true_sizes(file) } else { file.clone() };
        let bytes = MediaSourceStream::new(Box::new(Cursor::new(mended)), Default::default());
        let mut format: Box<dyn FormatReader> = if is_wav {
            wav::check_channels(file)?;
            Box::new(WavReader::try_new(bytes, Default::default())?)
        } else if file.starts_with(b"OggS") {
            Box::new(OggReader::try_new(bytes, Default::default())?)
        } else {
            return Err("it starts as neither does".into());
        };
        let track = format.default_track(TrackType::Audio).ok_or("it has no sound track")?.clone();
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or("it has no codec")?;
        let rate = codec.sample_rate.unwrap_or(0);
        if !(1..=HIGHEST_RATE).contains(&rate) {
            return Err(format!("it claims {rate} samples a second").into());
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
        let loop_points = if is_wav {
            wav::loop_points(file)
        } else {
            loop_points::from_comments(format.metadata().current().map_or(&[], |all| &all.media.tags))
        };
        let length = track.num_frames.and_then(|length| length.try_into().ok());
        Ok(Self {
            header: Header { rate, length, loop_points },
            format,
            track,
            decoder,
            place: Place::default(),
            has_ended: false,
            interleaved: Vec::new(),
        })
    }

    /// Moves on to the next packet that has frames, and says whether there was one.
    fn decode_more(&mut self) -> Fallible<bool> {
        while let Some(packet) = self.format.next_packet()? {
            if packet.track_id != self.track.id {
                continue;
            }
            let decoded = self.decoder.decode(&packet)?;
            let channels = decoded.num_planes();
            if !matches!(channels, 1 | 2) {
                return Err(format!("it has {channels} channels, not 1 or 2").into());
            }
            if decoded.is_empty() {
                continue;
            }
            decoded.copy_to_vec_interleaved(&mut self.interleaved);
            self.place.frames.clear();
            self.place.frames.extend(self.interleaved.chunks_exact(channels).map(stereo));
            self.place.frames_read = 0;
            self.place.packet = Some(packet);
            return Ok(true);
        }
        Ok(false)
    }
}

/// A frame from the samples of one channel or two.
fn stereo(samples: &[f32]) -> Frame {
    let sane = |sample: f32| if sample.abs() <= LOUDEST_SAMPLE { sample } else { 0.0 };
    Frame::new(sane(samples[0]), sane(samples[samples.len() - 1]))
}

/// A last resort, which a browser does not have. Damage to an Ogg file fails its checksums before it is decoded, but
/// symphonia can panic on a header that is wrong and has the right checksum.
fn guarded<T>(work: impl FnOnce() -> Fallible<T>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| "it is damaged")?.map_err(|error| error.to_string())
}
