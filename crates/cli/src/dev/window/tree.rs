//! The state as rows that open. A click on a name watches its value, and numbers, flags and texts can be edited.

use std::ops::Range;

use eframe::egui::collapsing_header::CollapsingState;
use eframe::egui::{DragValue, RichText, TextEdit, TextWrapMode, Ui};
use lutin_live::state::{Path, Step, Value};

use crate::dev::command::{Command, Mailbox};
use crate::dev::view::View;

/// A longer list is shown in groups.
const MOST_ROWS: usize = 50;
/// A point or a colour has one row.
const MOST_IN_A_ROW: usize = 4;

pub fn show(ui: &mut Ui, state: &Value, view: &View, mailbox: &Mailbox) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.spacing_mut().indent = 14.0;
    let tree = Tree { watched: view.watched.as_ref(), mailbox };
    match child_count(inside(state)) {
        0 => tree.row(ui, "game", state, &Path::default()),
        count => tree.children(ui, inside(state), &Path::default(), 0..count),
    }
}

struct Tree<'a> {
    watched: Option<&'a Path>,
    mailbox: &'a Mailbox,
}

impl Tree<'_> {
    fn row(&self, ui: &mut Ui, name: &str, value: &Value, path: &Path) {
        let inner = inside(value);
        let count = child_count(inner);
        let header = |ui: &mut Ui| {
            if ui.selectable_label(self.watched == Some(path), name).clicked() {
                self.mailbox.send(Command::Watch(Some(path.clone())));
            }
            if !is_editable(value) {
                ui.label(RichText::new(value.to_string()).weak());
                return;
            }
            let mut edited = value.clone();
            if edit(ui, &mut edited) {
                self.mailbox.send(Command::Set(path.clone(), edited));
            }
        };
        if count == 0 {
            ui.push_id(path, |ui| {
                ui.horizontal(|ui| {
                    ui.add_space(ui.spacing().indent);
                    header(ui);
                })
            });
        } else {
            let state = CollapsingState::load_with_default_open(ui.ctx(), ui.make_persistent_id(path), false);
            state.show_header(ui, header).body(|ui| self.children(ui, inner, path, 0..count));
        }
    }

    fn children(&self, ui: &mut Ui, value: &Value, path: &Path, range: Range<usize>) {
        if range.len() > MOST_ROWS {
            let group = MOST_ROWS.pow((range.len() - 1).ilog(MOST_ROWS));
            for first in range.clone().step_by(group) {
                let end = range.end.min(first + group);
                let header = eframe::egui::CollapsingHeader::new(format!("{first} to {}", end - 1));
                header
                    .id_salt((path, first, group))
                    .show(ui, |ui| self.children(ui, value, path, first..end));
            }
            return;
        }
        for index in range {
            let by_index = path.then(Step::Index(index));
            match value {
                Value::Struct(_, fields) => {
                    let (name, field) = &fields[index];
                    self.row(ui, name, field, &path.then(Step::Field(name.to_string())));
                }
                Value::List(items) | Value::Tuple(items) => {
                    self.row(ui, &index.to_string(), &items[index], &by_index)
                }
                Value::Map(entries) => {
                    self.row(ui, &entries[index].0.to_string(), &entries[index].1, &by_index)
                }
                _ => {}
            }
        }
    }
}

/// What a `Some` or a variant holds.
fn inside(value: &Value) -> &Value {
    match value {
        Value::Optional(Some(inner)) | Value::Variant(_, inner) => inside(inner),
        _ => value,
    }
}

/// How many rows it opens to.
fn child_count(value: &Value) -> usize {
    match value {
        _ if is_editable(value) => 0,
        Value::Struct(_, fields) => fields.len(),
        Value::List(items) | Value::Tuple(items) => items.len(),
        Value::Map(entries) => entries.len(),
        _ => 0,
    }
}

fn is_editable(value: &Value) -> bool {
    match inside(value) {
        Value::Tuple(items) => {
            (1..=MOST_IN_A_ROW).contains(&items.len()) && items.iter().all(Value::is_number)
        }
        // A larger one would lose digits in the box.
        Value::Int(number) => number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS,
        inner => matches!(inner, Value::Bool(_) | Value::F32(_) | Value::F64(_) | Value::Text(_)),
    }
}

/// Shows the boxes of an editable value, and says whether the author has changed it.
fn edit(ui: &mut Ui, value: &mut Value) -> bool {
    match value {
        Value::Optional(Some(inner)) => edit(ui, inner),
        Value::Variant(name, inner) => {
            ui.weak(*name);
            edit(ui, inner)
        }
        Value::Tuple(items) => {
            items.iter_mut().map(|item| edit(ui, item)).filter(|&is_changed| is_changed).count() > 0
        }
        Value::Bool(flag) => ui.checkbox(flag, "").changed(),
        Value::Text(text) => ui.add(TextEdit::singleline(text).desired_width(140.0)).changed(),
        Value::Int(_) => drag(ui, value, 0.2, |number| Value::Int(number.round() as i128)),
        Value::F32(_) => drag(ui, value, 0.01, |number| Value::F32((number as f32).to_bits())),
        Value::F64(_) => drag(ui, value, 0.01, |number| Value::F64(number.to_bits())),
        _ => false,
    }
}

/// `step` is the least change for each point of a drag.
fn drag(ui: &mut Ui, value: &mut Value, step: f64, make: fn(f64) -> Value) -> bool {
    let mut number = value.number().unwrap_or_default();
    let speed = step.max(number.abs() / 200.0);
    let decimals = if matches!(value, Value::Int(_)) { 0 } else { 4 };
    let is_touched = ui
        .add(DragValue::new(&mut number).speed(speed).max_decimals(decimals).update_while_editing(false))
        .changed();
    // NaN is never equal to itself, so egui takes it for changed.
    let is_changed =
        is_touched && make(number).number().is_some_and(f64::is_finite) && make(number) != *value;
    if is_changed {
        *value = make(number);
    }
    is_changed
}
