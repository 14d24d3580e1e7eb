//! Cutscenes and attack patterns.

use lutin_core::input::Event;
use lutin_core::script::{Script, Task};
use lutin_core::text::Tags;
use lutin_core::ui::{Dialogue, Speech};
use lutin_core::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Act {
    /// Writes this letter in the log, with the tick.
    Mark(char),
    Round,
    Walk(Vec2, f32),
    Fade(u32),
    Say,
    Ask,
    Pick(usize),
}

fn mark(letter: char) -> Script<Act> {
    Script::of(Act::Mark(letter))
}

#[derive(Clone)]
struct Stage {
    script: Script<Act>,
    hero: Body,
    fade: f32,
    dialogue: Dialogue,
    log: Vec<String>,
    warnings: Vec<String>,
    input: Input,
    number: u64,
}

impl Stage {
    fn new(script: Script<Act>) -> Self {
        let mut dialogue = Dialogue::new(Rect::new(0.0, 100.0, 200.0, 50.0), TextStyle::new());
        dialogue.set_speed(0);
        let (log, warnings, input) = Default::default();
        Self { script, hero: Body::default(), fade: 0.0, dialogue, log, warnings, input, number: 0 }
    }

    fn tick(&mut self, events: &[Event]) {
        self.number += 1;
        self.input.advance(events);
        let mut tick = Tick::new(self.number, 60, &self.input);
        let words = |text| Tags::new().parse(text).unwrap();
        self.script.advance(&mut tick, |act, cue, tick| {
            match *act {
                Act::Mark(letter) => self.log.push(format!("{letter}{}", tick.number())),
                Act::Round => self.log.push(format!("#{}", cue.round())),
                Act::Walk(to, speed) => return cue.walk(&mut self.hero, to, speed, tick),
                Act::Fade(ticks) => return cue.over(ticks, |part| self.fade = part),
                Act::Say => return cue.say(&mut self.dialogue, tick, || words("Hello")),
                Act::Ask => {
                    let question = || Speech::new(words("Tea?")).choices([words("Yes"), words("No")]);
                    return cue.say(&mut self.dialogue, tick, question);
                }
                Act::Pick(answer) => return Task::Chose(answer),
            }
            Task::Done
        });
        self.warnings.extend(tick.finish().warnings);
    }

    fn run(&mut self, ticks: u32) -> String {
        (0..ticks).for_each(|_| self.tick(&[]));
        self.log.join(" ")
    }

    fn tap(&mut self, key: Key) {
        self.tick(&[Event::Press(key.into())]);
        self.tick(&[Event::Release(key.into())]);
    }
}

#[track_caller]
fn assert_runs(script: Script<Act>, expected: &str) {
    let mut stage = Stage::new(script);
    assert_eq!(stage.run(30), expected);
    assert!(stage.script.is_finished() && stage.warnings.is_empty(), "{:?}", stage.warnings);
}

#[test]
fn steps_run_in_order_and_only_waits_take_time() {
    assert_runs(mark('a').then(Act::Mark('b')).wait(3).wait(0).effect(Act::Mark('c')), "a1 b1 c4");
    assert_runs(Script::new(), "");
}

#[test]
fn a_loop_keeps_its_period_and_counts_its_rounds() {
    assert_runs(Script::new().repeat(3, mark('a').wait(4)).then(Act::Mark('z')), "a1 a5 a9 z13");
    assert_runs(
        Script::new().repeat(2, Script::of(Act::Round).repeat(2, Script::of(Act::Round))),
        "#0 #0 #1 #1 #0 #1",
    );
    assert_runs(Script::new().repeat(0, mark('a')), "");
}

#[test]
fn together_waits_for_the_last_and_a_race_for_the_first() {
    let lanes = || [mark('a').wait(2).then(Act::Mark('b')), mark('c').wait(5).then(Act::Mark('d'))];
    assert_runs(Script::new().together(lanes()).then(Act::Mark('z')), "a1 c1 b3 d6 z6");
    assert_runs(Script::new().race(lanes()).then(Act::Mark('z')), "a1 c1 b3 z3");
    assert_runs(
        Script::new().race([Script::new().wait(5), Script::new().forever(mark('a').wait(2))]),
        "a1 a3 a5",
    );
    assert_runs(Script::new().together([]).race([]).then(Act::Mark('z')), "z1");
}

#[test]
fn a_walk_keeps_its_speed_round_a_corner() {
    let mut stage =
        Stage::new(Script::of(Act::Walk(vec2(4.0, 0.0), 2.0)).then(Act::Walk(vec2(4.0, 3.0), 2.0)));
    let path = [(); 5].map(|()| {
        stage.run(1);
        stage.hero.position.get().to_array()
    });
    assert_eq!(path, [[2.0, 0.0], [4.0, 0.0], [4.0, 2.0], [4.0, 3.0], [4.0, 3.0]]);
    assert!(stage.script.is_finished() && stage.hero.velocity == Vec2::ZERO);
}

#[test]
fn the_losers_of_a_race_stop_where_they_are_and_close_their_box() {
    let losers =
        Script::new().together([Act::Walk(vec2(99.0, 0.0), 1.0), Act::Fade(10), Act::Say].map(Script::of));
    let mut stage = Stage::new(Script::new().race([Script::new().wait(4), Script::new().repeat(2, losers)]));
    stage.run(9);
    assert_eq!((stage.hero.position.get().x, stage.hero.velocity.x, stage.fade), (4.0, 0.0, 0.4));
    assert!(stage.script.is_finished() && !stage.dialogue.is_open());
}

#[test]
fn a_branch_takes_the_players_choice() {
    let mut stage = Stage::new(Script::new().branch(Act::Ask, [mark('y'), mark('n')]).then(Act::Mark('z')));
    stage.run(2);
    stage.tap(Key::Down);
    stage.tap(Key::Enter);
    assert_eq!(stage.run(0), "n5 z5");
}

#[test]
fn two_speeches_at_once_are_said_in_turn_and_a_box_left_open_can_be_closed() {
    let mut stage = Stage::new(Script::new().together([Script::of(Act::Say), Script::of(Act::Say)]));
    stage.dialogue.say(Tags::new().parse("Left over").unwrap());
    for _ in 0..3 {
        stage.run(3);
        assert!(stage.dialogue.is_open() && !stage.script.is_finished());
        stage.tap(Key::Enter);
    }
    assert!(stage.script.is_finished() && !stage.dialogue.is_open());
}

fn cutscene() -> Script<Act> {
    let entrance = [Script::of(Act::Walk(vec2(9.0, 0.0), 1.0)), Script::of(Act::Fade(12))];
    Script::new()
        .together(entrance)
        .effect(Act::Mark('e'))
        .repeat(2, Script::of(Act::Round).wait(3))
        .branch(Act::Pick(1), [Script::new(), Script::new().wait(2).then(Act::Walk(vec2(9.0, 5.0), 1.0))])
}

#[test]
fn a_skip_at_any_tick_leaves_what_watching_leaves() {
    for watched in 0..26 {
        let mut stage = Stage::new(cutscene());
        stage.run(watched);
        stage.script.skip();
        let log = stage.run(1);
        assert!(stage.script.is_finished());
        assert_eq!(log, if watched > 12 { "e13 #0 #1" } else { "#0 #1" });
        assert_eq!(
            (stage.hero.position.get(), stage.hero.velocity, stage.fade),
            (vec2(9.0, 5.0), Vec2::ZERO, 1.0)
        );
    }
}

#[test]
fn a_skip_closes_a_speech_ends_an_endless_loop_and_stops_at_a_question() {
    let ending = Script::new().wait(5).then(Act::Mark('y'));
    let mut stage = Stage::new(Script::of(Act::Say).forever(mark('a').wait(9)).branch(Act::Ask, [ending]));
    stage.run(2);
    for _ in 0..2 {
        stage.script.skip();
        assert_eq!(stage.run(3), "a3");
        assert!(stage.dialogue.is_open());
    }
    stage.tap(Key::Enter);
    assert_eq!(stage.run(9), "a3 y14");
}

#[test]
fn a_script_that_is_saved_at_any_tick_goes_on_as_it_would_have() {
    for watched in 0..26 {
        let mut stage = Stage::new(cutscene());
        stage.run(watched);
        let script = serde_json::from_str(&serde_json::to_string(&stage.script).unwrap()).unwrap();
        let mut loaded = Stage { script, ..stage.clone() };
        for _ in 0..30 {
            assert_eq!((loaded.run(1), loaded.hero), (stage.run(1), stage.hero));
        }
        assert!(loaded.script.is_finished());
    }
}

#[test]
fn a_loaded_speech_is_said_again() {
    let saved = r#"{"steps":[{"do":"say"}],"cursor":{"step":0,"ticks":40,"round":0,"answer":null,"inner":[]},"is_skipping":false}"#;
    let mut stage = Stage::new(serde_json::from_str(saved).unwrap());
    assert_eq!(serde_json::to_string(&stage.script).unwrap(), saved);
    stage.run(1);
    assert!(stage.dialogue.is_open());
}

#[test]
fn a_script_is_read_from_a_file_and_a_misspelt_step_is_named() {
    let file = r#"{"steps": [
        {"repeat": {"times": 2, "steps": [{"do": {"mark": "a"}}, {"wait": 3}]}},
        {"race": [[{"wait": 1}], [{"forever": [{"effect": {"mark": "b"}}, {"wait": 5}]}]]},
        {"together": [[{"branch": {"on": {"pick": 0}, "answers": [[{"do": {"mark": "c"}}]]}}]]}
    ]}"#;
    assert_runs(serde_json::from_str(file).unwrap(), "a1 a4 b7 c8");
    let error = serde_json::from_str::<Script<Act>>(&file.replace("forever", "for_ever")).unwrap_err();
    assert!(error.to_string().contains("`for_ever`") && error.line() == 3, "{error}");
}

#[test]
fn a_cursor_that_does_not_fit_its_steps_never_panics() {
    let steps = serde_json::to_value(cutscene()).unwrap()["steps"].clone();
    for step in [0, 2, 3, 4, usize::MAX] {
        let inner =
            serde_json::json!({"step": usize::MAX, "ticks": u32::MAX, "round": u32::MAX, "answer": 9});
        let cursor =
            serde_json::json!({"step": step, "ticks": u32::MAX, "answer": 7, "inner": [inner, inner, inner]});
        let script = serde_json::from_value(serde_json::json!({"steps": steps, "cursor": cursor})).unwrap();
        let mut stage = Stage::new(script);
        stage.run(40);
        assert!(stage.script.is_finished());
    }
}

#[test]
fn mistakes_are_named_and_never_hang() {
    let billions = Script::new().repeat(u32::MAX, Script::new().repeat(u32::MAX, Script::new()));
    let cases = [
        (Script::new().forever(Script::new()), "`forever` took no time"),
        (billions, "10000 steps in one tick"),
        (Script::new().branch(Act::Pick(2), [mark('a')]), "has 1 answers, but 2 was chosen"),
        (Script::of(Act::Walk(Vec2::NAN, 1.0)), "[NaN, NaN]"),
        (Script::of(Act::Walk(Vec2::ONE, 0.0)), "a speed above 0"),
        (Script::of(Act::Walk(Vec2::ONE, f32::NAN)), "a speed above 0"),
    ];
    for (script, words) in cases {
        let mut stage = Stage::new(script);
        stage.run(1);
        assert!(matches!(&stage.warnings[..], [warning] if warning.contains(words)), "{:?}", stage.warnings);
    }
    assert_eq!(Stage::new(Script::new().forever(mark('a'))).run(3), "a1 a2 a3");
}

#[test]
fn a_skip_keeps_the_order_of_parallel_scripts_and_the_winner_of_a_race() {
    let after = |ticks, letter| Script::new().wait(ticks).then(Act::Mark(letter));
    let ticking = Script::new().forever(Script::new().wait(3));
    let script = Script::new()
        .together([after(900, 'd'), after(7, 'a').wait(500).then(Act::Mark('c')), after(8, 'b')])
        .race([ticking, after(100_000, 'x'), after(20, 'e')]);
    let letters = |skipped_at: Option<u32>| {
        let mut stage = Stage::new(script.clone());
        if let Some(ticks) = skipped_at {
            stage.run(ticks);
            stage.script.skip();
        }
        let log = stage.run(if skipped_at.is_some() { 1 } else { 1000 });
        assert!(stage.script.is_finished() && stage.warnings.is_empty());
        log.replace(|character: char| !character.is_alphabetic(), "")
    };
    for skipped_at in [None, Some(0), Some(7), Some(8), Some(600), Some(905)] {
        assert_eq!(letters(skipped_at), "abcde", "{skipped_at:?}");
    }
}

#[test]
fn a_question_ends_a_skip_outside_a_branch_too_and_its_time_limit_does_not_run_out() {
    let mut stage =
        Stage::new(Script::new().race([Script::of(Act::Ask), Script::new().wait(600)]).then(Act::Mark('z')));
    stage.script.skip();
    assert_eq!((stage.run(5).as_str(), stage.dialogue.is_open()), ("", true));
    stage.tap(Key::Enter);
    assert_eq!(stage.run(0), "z6");
}

#[test]
fn a_second_script_that_waits_for_the_box_changes_no_answer() {
    for is_asker_first in [true, false] {
        let mut stage = Stage::new(Script::new().branch(Act::Ask, [mark('y'), mark('n')]));
        stage.run(2);
        let mut other = Script::of(());
        for key in [Key::Down, Key::Enter] {
            // The stage's own tick follows with the same number and input, or has just been.
            let events = [Event::Press(key.into())];
            if is_asker_first {
                stage.tick(&events);
            }
            let mut input = Input::default();
            input.advance(&events);
            let tick = &mut Tick::new(stage.number + u64::from(!is_asker_first), 60, &input);
            other.advance(tick, |_, cue, tick| {
                cue.say(&mut stage.dialogue, tick, || text::Markup::plain("Me next"))
            });
            if !is_asker_first {
                stage.tick(&events);
            }
        }
        assert_eq!((stage.run(2).as_str(), stage.dialogue.is_open()), ("n4", true));
    }
}

#[test]
fn a_question_gets_one_answer_whether_the_script_or_its_box_is_replaced() {
    let replacements: [fn(&mut Stage); 2] = [
        |stage| stage.script = serde_json::from_str(&serde_json::to_string(&stage.script).unwrap()).unwrap(),
        |stage| stage.dialogue = Stage::new(Script::new()).dialogue,
    ];
    for replace in replacements {
        let mut stage = Stage::new(Script::new().branch(Act::Ask, [mark('y'), mark('n')]));
        stage.run(2);
        replace(&mut stage);
        stage.run(2);
        stage.tap(Key::Down);
        stage.tap(Key::Enter);
        assert_eq!((stage.run(0).as_str(), stage.dialogue.is_open()), ("n7", false));
    }
}
