//! The kinds of foe, weapon and boon. Each has the same name in the balance and in the pictures.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mite,
    Bramble,
    Moth,
    Puffcap,
    Boar,
    Stump,
    Stag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Thorns,
    Leaves,
    Acorns,
    Fireflies,
    Sunbeam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boon {
    Boots,
    Heart,
    Might,
    Haste,
    Magnet,
    Bark,
    Clover,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Mite, Self::Bramble, Self::Moth, Self::Puffcap, Self::Boar, Self::Stump, Self::Stag];
}

impl Weapon {
    pub const ALL: [Self; 5] = [Self::Thorns, Self::Leaves, Self::Acorns, Self::Fireflies, Self::Sunbeam];
}

impl Boon {
    pub const ALL: [Self; 7] =
        [Self::Boots, Self::Heart, Self::Might, Self::Haste, Self::Magnet, Self::Bark, Self::Clover];
}

/// How the files spell a kind, a weapon or a boon.
pub fn spelling(name: impl std::fmt::Debug) -> String {
    format!("{name:?}").to_lowercase()
}
