//! The rules of a layer, from the editor's words into the core's.

use std::ops::RangeInclusive;

use lutin_core::internal::{Checker, Noise, Outside, Part, Rule, Rules, Spacing, Test};
use lutin_core::map::Value;
use lutin_core::world::Room;
use lutin_core::{Color, Flip, IRect, IVec2, Tile, UVec2, ivec2};

use super::Project;
use super::schema::{CheckerMode, LayerDef, LayerInstance, LayerType, RuleDef, RuleGroup, TileMode};
use super::tilesets::LoadedTileset;
use super::values::Values;

/// In a pattern, any value but none.
const ANY_VALUE: u64 = 1_000_001;
/// In a pattern, group `n` of the values is `n + 1` times this.
const GROUP_STEP: u64 = 1000;
/// Finer noise than this changes no result.
const MOST_OCTAVES: f64 = 32.0;

pub(super) struct RuleReader<'a> {
    pub project: &'a Project,
    pub room: &'a Room,
    pub def: &'a LayerDef,
    pub tileset: &'a LoadedTileset,
}

impl RuleReader<'_> {
    /// The rules that apply in this level; `None` for a layer that has no values to read.
    pub fn read(&self, layer: &LayerInstance) -> Result<Option<Rules>, String> {
        let source = match (self.def.kind, self.def.auto_source_layer_def_uid) {
            (LayerType::IntGrid, _) => self.def.uid,
            (LayerType::AutoLayer, Some(uid)) => uid,
            _ => return Ok(None),
        };
        let (Some(source_def), Some(values)) = (self.project.layer(source), self.project.values.get(&source))
        else {
            return Err(format!(
                "its rules read the layer {source}, which is no IntGrid layer of the project"
            ));
        };
        let groups = self.def.auto_rule_groups.iter().filter(|group| self.applies(group, layer));
        let active = groups.flat_map(|group| &group.rules).filter(|rule| rule.active);
        let blocker = self.def.auto_tiles_killed_by_other_layer_uid.and_then(|uid| self.project.layer(uid));
        Ok(Some(Rules {
            source: source_def.identifier.clone(),
            blocker: blocker.map(|blocker| blocker.identifier.clone()),
            seed: layer.seed,
            seeds_flips: self.project.version.seeds_flips(),
            list: active.map(|rule| self.rule(rule, values, layer.cell_side)).collect::<Result<_, _>>()?,
        }))
    }

    fn applies(&self, group: &RuleGroup, layer: &LayerInstance) -> bool {
        let field_names = &self.project.levels[self.room.id].field_names;
        let biome_field = self.def.biome_field_uid.and_then(|uid| field_names.get(&uid));
        if let Some(name) = biome_field
            && group.active
            && !group.required_biome_values.is_empty()
        {
            let is_here = |biome: &String| match self.room.properties.get(name) {
                Some(Value::List(biomes)) => biomes.iter().any(|here| here.text() == Some(biome)),
                single => single.and_then(Value::text) == Some(biome),
            };
            let mut required = group.required_biome_values.iter();
            return if group.biome_requirement_mode == 0 {
                required.any(is_here)
            } else {
                required.all(is_here)
            };
        }
        group.active && !group.is_optional || layer.optional_rules.contains(&group.uid)
    }

    fn rule(&self, def: &RuleDef, values: &Values, cell_side: u16) -> Result<Rule, String> {
        let outside = match def.out_of_bounds_value {
            None => Outside::Fails,
            Some(0) => Outside::Holds(None),
            // A value that was deleted is still something, though no test names it.
            Some(number) => Outside::Holds(values.tile(number).or(Some(Tile::new(u32::MAX)))),
        };
        let noise = Noise {
            seed: def.perlin_seed as i64,
            scale: def.perlin_scale,
            octaves: def.perlin_octaves.min(MOST_OCTAVES) as u8,
        };
        Ok(Rule {
            id: def.uid,
            tests: tests(def, values)?,
            outside,
            flips: flips(def),
            lays_every_flip: self.project.version.lays_every_flip() && !def.break_on_match,
            spacing: spacing(def),
            chance: def.chance,
            noise: def.perlin_active.then_some(noise),
            choices: choices(def).iter().map(|ids| self.parts(def, ids, cell_side)).collect(),
            shift_x: shift(def.tile_x_offset, [def.tile_random_x_min, def.tile_random_x_max]),
            shift_y: shift(def.tile_y_offset, [def.tile_random_y_min, def.tile_random_y_max]),
            alpha: Color::WHITE.faded(def.alpha).a,
        })
    }

    /// The tiles of a stamp lie as they do in the tileset, around the rule's pivot.
    fn parts(&self, def: &RuleDef, ids: &[u32], cell_side: u16) -> Vec<Part> {
        let cells = || ids.iter().map(|&id| self.tileset.grid.cell_of(id));
        let first = cells().reduce(UVec2::min).unwrap_or_default();
        let last = cells().reduce(UVec2::max).unwrap_or_default();
        let pivot = [def.pivot_x, def.pivot_y];
        let layer_pivot = [self.def.tile_pivot_x, self.def.tile_pivot_y];
        let offset_of = |cell: UVec2, axis: usize| {
            let from_pivot =
                f64::from(cell[axis] - first[axis]) - pivot[axis] * f64::from(last[axis] - first[axis]);
            ((from_pivot + layer_pivot[axis]) * f64::from(cell_side)) as i32
        };
        let shifts = [def.tile_x_offset, def.tile_random_x_min, def.tile_random_x_max];
        let drops = [def.tile_y_offset, def.tile_random_y_min, def.tile_random_y_max];
        let can_hide_cell = shifts == [0; 3] && drops == [0; 3] && def.alpha >= 1.0;
        let part = |(&id, cell): (&u32, UVec2)| Part {
            tile: self.tileset.tile(id),
            offset: match def.tile_mode {
                TileMode::Stamp => ivec2(offset_of(cell, 0), offset_of(cell, 1)),
                TileMode::Single => IVec2::ZERO,
            },
            is_final: def.break_on_match || can_hide_cell && self.tileset.is_opaque(id),
        };
        ids.iter().zip(cells()).map(part).collect()
    }
}

fn tests(def: &RuleDef, values: &Values) -> Result<Vec<Test>, String> {
    let side = u32::from(def.size);
    if def.pattern.len() != (side * side) as usize {
        return Err(format!(
            "rule {} is {side} cells wide, but has {} in its pattern",
            def.uid,
            def.pattern.len()
        ));
    }
    let offsets = IRect { min: IVec2::splat(-i32::from(def.size / 2)), size: UVec2::splat(side) }.points();
    let test = |(offset, &wanted): (IVec2, &i64)| {
        let values = match wanted.unsigned_abs() {
            0 => return None,
            ANY_VALUE => None,
            group @ GROUP_STEP.. => Some(values.tiles_of_group((group / GROUP_STEP - 1) as i64)),
            number => Some(values.tile(number as u32).into_iter().collect()),
        };
        Some(Test { offset, values, is_wanted: wanted > 0 })
    };
    let mut tests: Vec<Test> = offsets.zip(&def.pattern).filter_map(test).collect();
    // The cell itself rules out most rules, so it is tried first.
    tests.sort_by_key(|test| test.offset != IVec2::ZERO);
    Ok(tests)
}

fn flips(def: &RuleDef) -> Vec<Flip> {
    let all = [(false, false), (true, false), (false, true), (true, true)];
    let allowed = all.into_iter().filter(|&(x, y)| (def.flip_x || !x) && (def.flip_y || !y));
    allowed.map(|(x, y)| Flip { x, y, diagonal: false }).collect()
}

fn spacing(def: &RuleDef) -> Spacing {
    let checker = match def.checker {
        CheckerMode::None => Checker::None,
        CheckerMode::Horizontal => Checker::Rows,
        CheckerMode::Vertical => Checker::Columns,
    };
    Spacing { step: ivec2(def.x_modulo, def.y_modulo), start: ivec2(def.x_offset, def.y_offset), checker }
}

/// The sets of tile ids, of which the rule lays one.
fn choices(def: &RuleDef) -> Vec<Vec<u32>> {
    match (&def.tile_rects_ids, &def.tile_ids) {
        (Some(sets), _) => sets.clone(),
        (None, Some(ids)) if def.tile_mode == TileMode::Stamp && !ids.is_empty() => vec![ids.clone()],
        (None, ids) => ids.iter().flatten().map(|&id| vec![id]).collect(),
    }
}

fn shift(always: i32, at_random: [i32; 2]) -> RangeInclusive<i32> {
    let [one_end, other_end] = at_random.map(|pixels| always.saturating_add(pixels));
    one_end.min(other_end)..=one_end.max(other_end)
}
