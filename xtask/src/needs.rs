//! The system packages that the SDL2 backend, sound, pads and the tests need.

use crate::shell::{self, command};

pub struct Need {
    pub what: &'static str,
    probe: Probe,
    /// Its packages for apt, dnf and pacman.
    pub packages: [&'static str; 3],
}

enum Probe {
    Program(&'static str),
    /// A library that is linked with, by its name for `-l`.
    Linked(&'static str),
    /// A library that is loaded while running.
    Loaded(&'static str),
    /// A library that a build script asks pkg-config for.
    Described(&'static str),
    /// A file, at any of the places where systems keep it.
    File(&'static [&'static str]),
}

const fn need(what: &'static str, probe: Probe, packages: [&'static str; 3]) -> Need {
    Need { what, probe, packages }
}

pub const SDL2: Need = need("SDL2", Probe::Linked("SDL2"), ["libsdl2-dev", "SDL2-devel", "sdl2-compat"]);

pub const CHROMIUM: Need = need("Chromium (the browser test)", Probe::Program("chromium"), ["chromium"; 3]);

/// Only `cargo xtask bench` runs it, so the tests do not need it.
pub const LOVE: Need = need("LÖVE (a peer in the benchmarks)", Probe::Program("love"), ["love"; 3]);

pub const LINUX: &[Need] = &[
    SDL2,
    need("git (installing from a URL, in tests)", Probe::Program("git"), ["git"; 3]),
    need("pkg-config", Probe::Program("pkg-config"), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    need("ALSA (sound)", Probe::Described("alsa"), ["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
    need(
        "udev (pads on macroquad)",
        Probe::Described("libudev"),
        ["libudev-dev", "systemd-devel", "systemd-libs"],
    ),
    need(
        "DejaVu Sans (a TTF font for tests)",
        Probe::File(&[
            "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf",
        ]),
        ["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"],
    ),
    need(
        "Mesa (OpenGL)",
        Probe::Loaded("libGLX_mesa.so.0"),
        ["libgl1 libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"],
    ),
    need("libXi (macroquad)", Probe::Loaded("libXi.so.6"), ["libxi6", "libXi", "libxi"]),
    need(
        "libxkbcommon (macroquad)",
        Probe::Loaded("libxkbcommon.so.0"),
        ["libxkbcommon0", "libxkbcommon", "libxkbcommon"],
    ),
    need(
        "libXcursor (lutin dev)",
        Probe::Loaded("libXcursor.so.1"),
        ["libxcursor1", "libXcursor", "libxcursor"],
    ),
    need("libX11-xcb (lutin dev)", Probe::Loaded("libX11-xcb.so.1"), ["libx11-xcb1", "libX11-xcb", "libx11"]),
    need(
        "libxkbcommon-x11 (lutin dev)",
        Probe::Loaded("libxkbcommon-x11.so.0"),
        ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"],
    ),
    need(
        "Xvfb (a display for tests)",
        Probe::Program("Xvfb"),
        ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"],
    ),
    need("Openbox (a window manager for tests)", Probe::Program("openbox"), ["openbox"; 3]),
    need("xdotool (key presses for tests)", Probe::Program("xdotool"), ["xdotool"; 3]),
    need("xclip (a clipboard for tests)", Probe::Program("xclip"), ["xclip"; 3]),
    need("xset (key repeat in tests)", Probe::Program("xset"), ["x11-xserver-utils", "xset", "xorg-xset"]),
    need("xprop (a window's icon in tests)", Probe::Program("xprop"), ["x11-utils", "xprop", "xorg-xprop"]),
    need("wmctrl (the close button for tests)", Probe::Program("wmctrl"), ["wmctrl"; 3]),
    need(
        "pixman (a peer in the benchmarks)",
        Probe::Linked("pixman-1"),
        ["libpixman-1-dev", "pixman-devel", "pixman"],
    ),
    need("Tiled (tmxrasterizer judges our maps)", Probe::Program("tmxrasterizer"), ["tiled"; 3]),
];

/// For building and running the other platforms' programs on x86-64 Linux.
pub const PLATFORMS: &[Need] = &[
    need(
        "MinGW (a linker for Windows)",
        Probe::Program("x86_64-w64-mingw32-gcc"),
        ["gcc-mingw-w64-x86-64-win32", "mingw64-gcc mingw64-winpthreads-static", "mingw-w64-gcc"],
    ),
    need("Wine", Probe::Program("wine"), ["wine wine64", "wine", "wine"]),
    need(
        "a linker for Arm",
        Probe::Program("aarch64-linux-gnu-gcc"),
        ["gcc-aarch64-linux-gnu libc6-dev-arm64-cross", "gcc-aarch64-linux-gnu", "aarch64-linux-gnu-gcc"],
    ),
    need("QEMU", Probe::Program("qemu-aarch64"), ["qemu-user"; 3]),
    need("wrestool (a program's icon)", Probe::Program("wrestool"), ["icoutils"; 3]),
    need("unzip", Probe::Program("unzip"), ["unzip"; 3]),
];

impl Need {
    pub fn is_met(&self) -> bool {
        match self.probe {
            Probe::Program(name) => shell::is_on_path(name),
            Probe::Linked(name) => links(name),
            Probe::Described(name) => {
                shell::output(&mut command(&format!("pkg-config --exists {name}"))).is_some()
            }
            Probe::File(paths) => paths.iter().any(|path| std::path::Path::new(path).is_file()),
            Probe::Loaded(name) => {
                shell::output(&mut command("/sbin/ldconfig -p")).is_some_and(|known| known.contains(name))
            }
        }
    }
}

/// Whether an empty program links with a library.
fn links(library: &str) -> bool {
    let folder = shell::root().join("target/probe");
    let written = std::fs::create_dir_all(&folder)
        .and_then(|()| std::fs::write(folder.join("probe.rs"), "fn main() {}"));
    written.is_ok()
        && shell::output(command(&format!("rustc probe.rs -l {library}")).current_dir(folder)).is_some()
}
