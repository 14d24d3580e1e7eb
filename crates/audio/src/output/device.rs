//! The system's default sound device, through cpal.

use std::any::Any;
use std::sync::Arc;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::native::{Line, Outlet};

pub(super) struct DefaultDevice;

impl Outlet for DefaultDevice {
    fn open(&mut self, line: Arc<Line>) -> Result<Box<dyn Any>, String> {
        hush_this_thread();
        let stream = open_stream(line).map_err(|error| error.to_string().replace('\n', " "))?;
        Ok(Box::new(stream))
    }
}

fn open_stream(line: Arc<Line>) -> Result<cpal::Stream, cpal::Error> {
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let config = device.default_output_config()?.config();
    if config.channels == 0 || config.sample_rate == 0 {
        return Err(ErrorKind::UnsupportedConfig.into());
    }
    let on_error = {
        let line = line.clone();
        move |error: cpal::Error| {
            if !is_harmless(&error) {
                line.cut();
            }
        }
    };
    let mut is_hushed = false;
    let on_demand = move |samples: &mut [f32], _: &_| {
        if !is_hushed {
            hush_this_thread();
            is_hushed = true;
        }
        line.fill(samples, config.channels, config.sample_rate);
    };
    let stream = device.build_output_stream(config, on_demand, on_error, None)?;
    stream.play()?;
    Ok(stream)
}

/// Whether the stream plays on after it.
fn is_harmless(error: &cpal::Error) -> bool {
    matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}

/// ALSA prints a page of complaints when it finds no card. This sends them to a buffer, and frees the one before.
fn hush_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
