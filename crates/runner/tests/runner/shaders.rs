//! Shaders in a window: the one for the display, and hot reload.

use std::fs;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::*;
use lutin_testing::Harness;
use tempfile::TempDir;

use crate::rig::Rig;

struct Tinted {
    shader: Shader,
    is_for_display: bool,
    ticks: u32,
}

impl Game for Tinted {
    fn update(&mut self, _: &mut Tick) {
        self.ticks += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.is_for_display {
            canvas.set_display_shader(&self.shader);
        } else {
            canvas.post_process(&self.shader.with("level", 1.0));
        }
    }

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }
}

fn write(folder: &TempDir, color: &str) {
    let text = format!(
        "var<uniform> level: f32;\nfn fragment(pixel: Pixel) -> vec4f {{\n    return vec4f({color}, 1.0);\n}}"
    );
    fs::write(folder.path().join("tint.wgsl"), text).unwrap();
}

fn app(folder: &TempDir, is_for_display: bool) -> App<Tinted> {
    let build = move |setup: &Setup| {
        Ok(Tinted { shader: setup.assets.shader("tint.wgsl")?, is_for_display, ticks: 0 })
    };
    App::new(build).assets(Assets::folder(folder.path())).hot_reload().dev_tools()
}

#[test]
fn saving_a_shader_changes_it_in_the_running_game_and_a_mistake_is_shown_over_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "level, 0.0, 0.0");
    let mut rig = Rig::new(app(&folder, false));
    let mut corners_after_saving = |color: &str| {
        let ticks_before = rig.game().ticks;
        write(&folder, color);
        for _ in 0..3 {
            rig.after(200);
        }
        assert_eq!(rig.game().ticks, ticks_before + 30);
        let (_, pixels) = rig.renderer.pixels();
        (pixels[0], pixels[pixels.len() - 1])
    };
    let (green, blue) = ([0, 255, 0, 255], [0, 0, 255, 255]);
    assert_eq!(corners_after_saving("0.0, level, 0.00"), (green, green));
    let (banner, rest) = corners_after_saving("0.0, levle");
    assert!(banner != green && rest == green);
    assert_eq!(corners_after_saving("0.0, 0.0, level"), (blue, blue));
}

#[test]
fn a_mistake_names_its_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "levle");
    let error = backend::Runner::new(app(&folder, false)).unwrap_err().to_string();
    assert!(error.ends_with("tint.wgsl:3:18: no definition in scope for identifier: `levle`"), "{error}");
}

#[test]
fn a_shader_for_the_display_has_the_windows_pixels_and_is_in_no_recording() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "vec3f(floor(pixel.screen.x) % 2.0)");
    let mut rig = Rig::new(app(&folder, true));
    rig.window = uvec2(960, 700);
    rig.after(20);
    let (size, pixels) = rig.renderer.pixels();
    assert_eq!(
        (size, &pixels[size.x as usize * 300..][..2]),
        (uvec2(960, 540), &[[0, 0, 0, 255], [255; 4]][..])
    );

    let mut harness = Harness::new(app(&folder, true));
    assert_eq!(harness.display(uvec2(2, 1)).pixels(), [Color::BLACK, Color::WHITE]);
    assert!(harness.picture() == Image::filled(320, 180, Color::BLACK));
}
