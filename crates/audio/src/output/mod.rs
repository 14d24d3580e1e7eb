//! Where the mix goes: to a sound device, or to the page in a browser.

#[cfg(not(target_family = "wasm"))]
mod device;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::native::Output;
#[cfg(target_family = "wasm")]
pub(crate) use self::web::Output;
