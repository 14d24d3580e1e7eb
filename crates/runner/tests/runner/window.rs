use lutin_core::*;
use lutin_runner::backend::{Runner, WindowEvent};
use lutin_runner::*;

use crate::rig::*;

/// Where the game sees the mouse, for each pixel of a window.
#[track_caller]
fn assert_maps(scaling: Scaling, window: UVec2, pixels: &[([i32; 2], [i32; 2])]) {
    let mut rig = Rig::new(Probe::app().scaling(scaling));
    rig.window = window;
    rig.after(0);
    for &(pixel, expected) in pixels {
        rig.runner.event(WindowEvent::MouseMove(IVec2::from(pixel).as_vec2()));
        rig.after(20);
        assert_eq!(rig.game().inputs.last().unwrap().mouse().as_ivec2().to_array(), expected, "at {pixel:?}");
    }
}

#[test]
fn the_mouse_is_mapped_through_the_letterbox() {
    let wide_bars =
        [([0, 75], [0, 0]), ([0, 74], [0, -1]), ([800, 524], [319, 179]), ([400, 525], [160, 180])];
    assert_maps(Scaling::Fit, uvec2(801, 601), &wide_bars);
    let thin_bar = [([0, 0], [0, 0]), ([1364, 767], [319, 179]), ([1365, 384], [320, 90])];
    assert_maps(Scaling::Fit, uvec2(1366, 768), &thin_bar);
}

#[test]
fn whole_scaling_keeps_all_pixels_alike() {
    let pixels = [([42, 23], [-1, -1]), ([43, 24], [0, 0]), ([46, 28], [0, 1]), ([1322, 743], [319, 179])];
    assert_maps(Scaling::Whole, uvec2(1366, 768), &pixels);
    assert_maps(Scaling::Whole, uvec2(160, 90), &[([80, 45], [161, 91])]);
}

#[test]
fn the_window_follows_the_canvas_unless_the_player_resized_it() {
    for (window, resize) in
        [(uvec2(1280, 720), Some(uvec2(600, 600))), (uvec2(801, 601), None), (UVec2::ZERO, None)]
    {
        let mut rig = Rig::new(Probe::app());
        rig.window = window;
        rig.press(Key::S);
        assert_eq!(rig.after(20).window, resize.map(window::WindowCommand::Size).as_slice());
        assert_eq!(rig.after(20).window, []);
        assert_eq!(rig.renderer.pixels().0, uvec2(200, 200));
    }
}

#[test]
fn cpu_mode_shows_the_same_picture() {
    let [gpu, cpu] = [RenderMode::Gpu, RenderMode::Cpu].map(|mode| {
        let mut rig = Rig::new(Probe::app().options(options(|options| options.render = mode)));
        rig.after(70);
        rig.renderer.pixels().1.to_vec()
    });
    assert!(gpu == cpu && cpu[10] == [255; 4]);
}

#[test]
fn an_impossible_stage_is_an_error() {
    for (stage, cause) in
        [(Stage::new(0, 8, 60), "a canvas of 0×8"), (Stage::new(8, 8, 0), "a tick rate of 0")]
    {
        assert!(Runner::new(Probe::on(stage)).unwrap_err().to_string().starts_with(cause));
    }
}
