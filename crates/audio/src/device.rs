//! Opening the sound device.

use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use crate::mixer::Mixer;

/// The cause of a failure is one line.
pub(crate) fn open() -> Result<Mixer<DefaultBackend>, String> {
    let manager = AudioManager::new(settings()).map_err(|error| error.to_string().replace('\n', " "))?;
    Mixer::new(manager)
}

#[cfg(target_os = "linux")]
fn settings() -> AudioManagerSettings<DefaultBackend> {
    use kira::backend::cpal::cpal::{default_host, traits::HostTrait};

    // ALSA prints a page of complaints when it finds no card. This sends those of this thread to a buffer.
    let _ = alsa::Output::local_error_handler();
    let mut settings = AudioManagerSettings::<DefaultBackend>::default();
    // Unless given a device, kira probes the default twice a second, on a thread where ALSA is not hushed.
    settings.backend_settings.device = default_host().default_output_device();
    settings
}

#[cfg(not(target_os = "linux"))]
fn settings() -> AudioManagerSettings<DefaultBackend> {
    AudioManagerSettings::default()
}
