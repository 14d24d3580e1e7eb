//! The saved form of a sprite. It names its clip, so it plays the clip as its file has it when it is read back.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::animator::SavedAnimator;
use super::stored_sheet::ClipOfSheet;
use crate::base::{Color, Flip, Vec2};
use crate::sprite::{Palette, Pivot, Sheet, Sprite};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sprite")]
struct StoredSprite {
    sheet: Sheet,
    animator: SavedAnimator<ClipOfSheet>,
    flip: Flip,
    tint: Color,
    flash: Color,
    outline: Color,
    palette: Option<Palette>,
    pivot: Pivot,
    scale: Vec2,
    rotation: f32,
    z: i16,
    #[serde(default)]
    unknown_clip: Option<Box<str>>,
}

impl Serialize for Sprite {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            sheet,
            animator,
            flip,
            tint,
            flash,
            outline,
            palette,
            pivot,
            scale,
            rotation,
            z,
            unknown_clip,
        } = self.clone();
        let animator = SavedAnimator::from(animator).map_clip(|clip| ClipOfSheet::new(&clip, &sheet.0.clips));
        StoredSprite {
            sheet,
            animator,
            flip,
            tint,
            flash,
            outline,
            palette,
            pivot,
            scale,
            rotation,
            z,
            unknown_clip,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sprite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSprite {
            sheet,
            animator,
            flip,
            tint,
            flash,
            outline,
            palette,
            pivot,
            scale,
            rotation,
            z,
            unknown_clip,
        } = StoredSprite::deserialize(deserializer)?;
        let animator =
            animator.map_clip(|clip| clip.find_in(&sheet).unwrap_or_else(|| Self::first_clip(&sheet)));
        let animator = animator.fitted_to_clip().try_into().map_err(de::Error::custom)?;
        Ok(Self {
            sheet,
            animator,
            flip,
            tint,
            flash,
            outline,
            palette,
            pivot,
            scale,
            rotation,
            z,
            unknown_clip,
        })
    }
}
